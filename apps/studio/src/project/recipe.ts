// The parts of a recipe that the studio reads or edits. It passes the others through untouched.

/** A tile, a variant, `tag:NAME`, a group, or a list of these. */
export type Names = string | string[];
export type Socket = string | string[];
export type Rows = (string | string[])[];

export interface Tile {
  name: string;
  weight?: number;
  sockets?: Record<string, Socket> | Socket[];
  corners?: string[] | string[][];
}

export interface Sample {
  file?: string;
  rows?: Rows;
  layers?: Rows[];
}

export interface Model {
  type?: string;
  /** The side of a window, or its length along each axis. */
  n?: number | number[];
  symmetry?: number;
  wrap_input?: boolean;
  ground?: boolean;
}

export interface Grid {
  type?: string;
  size?: number[];
  wrap?: boolean | string[];
  divisions?: number;
}

export interface Constraint {
  type: string;
  tiles?: Names;
  through?: Names;
  at?: number[];
  from?: number[];
  to?: number[];
  min_steps?: number;
  [other: string]: unknown;
}

export interface Region {
  mask?: string | { rows?: Rows };
  tiles?: Names;
  height?: unknown;
}

export interface Search {
  /** Text from 2^53 on. */
  seed?: number | string;
  order?: string;
  on_conflict?: string;
}

export interface Recipe {
  version?: number;
  tiles?: Tile[];
  samples?: Sample[];
  model?: Model;
  modules?: unknown;
  grid?: Grid;
  groups?: Record<string, Names>;
  constraints?: Constraint[];
  regions?: Region[];
  frequencies?: string;
  likeness?: number;
  algorithm?: number;
  search?: Search;
  [other: string]: unknown;
}

export function listNames(names: Names | undefined): string {
  return [names ?? []].flat().join(", ");
}

/** Cells count with x fastest. */
export function positionOf(cell: number, size: number[]): number[] {
  return size.map((length) => {
    const along = cell % length;
    cell = Math.floor(cell / length);
    return along;
  });
}

export function cellOf(position: number[], size: number[]): number {
  return size.reduceRight((cell, length, axis) => cell * length + (position[axis] ?? 0), 0);
}

/** A number, unless that would round it or it is none. */
export function seedIn(text: string): number | string {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

/** Text that is not what it should be is passed on, for the engine to say what is wrong. */
export function numberIn(text: string): number {
  return (/^[\d.]+(e[-+]?\d+)?$/.test(text) ? +text : text) as number;
}

/** Of `3` or `3x14`. Without a text it is the engine's default. */
export function windowIn(text: string): Model["n"] {
  if (text.trim() === "") return undefined;
  const lengths = text.split(/[x×]/i).map((length) => numberIn(length.trim()));
  return lengths.length > 1 ? lengths : lengths[0];
}

export function windowText(n: Model["n"]): string {
  return [n ?? []].flat().join("x");
}
