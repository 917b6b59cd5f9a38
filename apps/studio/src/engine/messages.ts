// What passes between the page and the worker.
import type { InputOptions } from "tilewright";
import type { Description, RunReport } from "tilewright/editing";
import type { Project } from "../project/project";

export type Input = Pick<Project, "recipe" | "files" | "folder">;

/** How a picture is cut into tiles. */
export type Cut = Pick<InputOptions, "tileSize" | "margin" | "spacing" | "sheet">;

/** `files` is left out if it is the same as in the last job that was accepted. */
export type Job = Pick<Project, "recipe" | "folder" | "map"> & Partial<Pick<Project, "files">>;

export interface Rules extends Description {
  /** Another for each time that rules are compiled. */
  id: number;
  /** Another whenever a tile may look different. */
  artId: number;
  warnings: string[];
}

/** Where the cells lie in the picture, in pixels. */
export interface Geometry {
  width: number;
  height: number;
  /** Of each cell. A solid has none. */
  corners: number;
  points: Float32Array;
}

export interface Compiled {
  rules: Rules;
  geometry: Geometry;
}

export interface Progress {
  report: RunReport;
  /** Of the cells that are decided. */
  share: number;
  cells: Int32Array;
  /** How often each cell has run out of tiles. */
  contradictions: Map<number, number>;
  /** For the cells of a clash, the index of their cause in the explanation. */
  clash: Map<number, number>;
  /** After healing, how many cells have another tile. */
  changed?: number;
}

export type Shading = "blend" | "entropy";

/** A part of the picture, drawn at one pixel for each square of `shrink`. */
export interface Window {
  x: number;
  y: number;
  width: number;
  height: number;
  shrink: number;
}

export interface Frame extends Window {
  bitmap: ImageBitmap;
}

export interface Point {
  x: number;
  y: number;
}

/** A world is drawn in chunks, which lie this many pixels apart. */
export interface Chunking {
  cells: number;
  width: number;
  height: number;
}

export type Format = "png" | "json" | "txt" | "tmx" | "glb" | "obj" | "recipe";
