import type { Recipe, Tile } from "./recipe";
import type { Shelf } from "./resize";

/** By their paths. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export const undecided = -1;
export const maxCells = 2 ** 20;

/** Cells that the user has worked on, which the seed alone would not give. */
export interface KeptMap {
  tiles: readonly string[];
  /** Indexes `tiles`. The engine fills the undecided ones, and changes those that break a rule. */
  cells: Int32Array;
  /** For what the engine fills or changes, in place of the recipe's. */
  seed?: number;
}

/** All of the user's work. It is never changed in place, so history can hold it. */
export interface Project {
  /** Its key in the browser's storage. An example has none until it is changed. */
  id?: string;
  /** Another for each edit. */
  revision?: string;
  name: string;
  /** The example that it began as. */
  example?: string;
  recipe: Recipe;
  files: Files;
  /** Where the recipe's paths start among the files. */
  folder?: string;
  map?: KeptMap;
  /** Paint for which the map is too small. */
  outside?: Shelf;
  /** The art, tags and weights of tiles that have been drawn out of the sample. */
  spareTiles?: Tile[];
  /** From reading the files that it was made of. */
  warnings?: string[];
}

/** Short enough to type again. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

export function newId(): string {
  // randomUUID is missing from pages that are served over plain HTTP.
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
