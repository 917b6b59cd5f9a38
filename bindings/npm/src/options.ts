import { toJson } from "./arguments.js";
import type { Recipe } from "./recipe.js";

/** A whole number from 0 to 2^64 - 1. */
export type Seed = number | bigint;

/** The contents of files, by their paths. */
export type Files = Readonly<Record<string, Uint8Array | ArrayBuffer | string>>;

/** Where the input is, and what overrides a recipe or the defaults of a bare file. */
export interface InputOptions {
  /** The files that paths name. Without this, Node reads the disk. */
  files?: Files;
  /** Where the paths start in a recipe that is not a file. */
  folder?: string | URL;
  /** With samples in memory: the rest of a recipe, such as tags and constraints. */
  recipe?: Recipe | string;
  /** Cells along each axis; for the overlapping model, pixels of output. */
  size?: readonly number[];
  /** The output's opposite edges meet. */
  wrap?: boolean;
  model?: "tiled" | "overlapping";
  /** The side of a pattern, or its length along each axis. */
  n?: number | readonly number[];
  /** How many of the sample's eight turns and mirror images are learnt from. */
  symmetry?: number;
  wrapInput?: boolean;
  /** The sample's ground lies along the output's bottom, and nowhere else. */
  ground?: boolean;
  /** A subset of a tile set in Gumin's format, or a Wang set of Tiled's. */
  subset?: string;
  /** Cuts a picture into tiles of this many pixels. */
  tileSize?: number | readonly number[];
  margin?: number;
  spacing?: number;
  /** With `tileSize`: whether the picture is a sheet of tiles, and not a level made of them. */
  sheet?: boolean;
  /** How far the edges of two pictures or models may differ and still fit, from 0 to 1. */
  tolerance?: number;
  /** Reduces the samples to this many colours. */
  colours?: number;
  /** The path of a partial result, whose decided cells are kept. */
  complete?: string;
  /** The parts of `complete` to roll again: each `[x, y, width, height]`, or a mask's path. */
  reroll?: readonly (readonly number[] | string)[] | string;
  /** The path of a picture that gives the output its outline. */
  mask?: string;
  frequencies?: "weighted" | "match";
  /** For results that are learnt from samples: from more new (0) to more faithful (1). */
  likeness?: number;
  /** Gives the cells that a seed gave under this number in a report. */
  algorithm?: number;
  /** What blocks and worlds start from: a tile, or the path of a small result that wraps. */
  background?: string;
}

export interface SearchOptions {
  /** Without it one is drawn, which the report gives. */
  seed?: Seed;
  /** Which cell is settled next. */
  order?: "auto" | "entropy" | "fewest" | "scanline" | "ring";
  scan?: "x" | "-x" | "y" | "-y" | "z" | "-z" | "w" | "-w";
  /** What follows a contradiction. */
  onConflict?: "auto" | "repair" | "backtrack" | "restart" | "blocks" | "nested" | "stop";
  block?: number | readonly number[];
  overlap?: number;
  /** In seconds. Without it, a budget of counted work applies. */
  timeLimit?: number;
  /** Stops, unfinished, after this many choices. */
  maxChoices?: number;
}

export interface WorldOptions extends SearchOptions {
  /** Cells along x and y of a chunk. It never changes the cells of the world. */
  chunkSize?: number;
  /** The most that is kept of finished work, so that neighbouring chunks share it. */
  cacheBytes?: number;
}

/** For a search that is awaited. */
export interface Monitor {
  /** Ends the search, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called now and then with the share of the cells that are decided, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface DrawOptions {
  /** Enlarges a picture, from 1 to 256 times. */
  scale?: number;
}

/** How some cells were made. Noise and generated coarse maps follow the seed. */
export interface Provenance {
  seed?: Seed;
  /** For a part of a world: "X,Y,WxH". */
  region?: string;
}

export interface CheckOptions extends Provenance {
  /** Any tile may stand beside any other. */
  constraintsOnly?: boolean;
}

/** @internal The engine spells keys in snake_case, and refuses those that it does not know. */
export function optionsJson(options: object): string {
  const snake = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const entries = Object.entries(options).map(([key, value]) => [snake(key), value as unknown]);
  return toJson(Object.fromEntries(entries));
}
