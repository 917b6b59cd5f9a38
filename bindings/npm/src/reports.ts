// What the engine gives back. Keys are those of the command's JSON.

/** A cell that is not decided. Only a map that is not solved has any. */
export const UNDECIDED = -1;
/** A cell outside the map's outline. */
export const ABSENT = -2;

export type Status = "running" | "solved" | "impossible" | "gave_up" | "stopped" | "cancelled";

/** A map as plain data. */
export interface TileMap {
  /** Cells along x, y and any further axes. */
  readonly size: number[];
  readonly tiles: string[];
  /** Indexes `tiles`, x fastest. */
  readonly cells: Int32Array<ArrayBuffer>;
  readonly report: Report;
}

/** Four bytes a pixel, row by row from the top, as in an `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** What a search has done so far. */
export interface Counts {
  /** Cells that were picked, not forced. */
  choices: number;
  contradictions: number;
  backtracks: number;
  restarts: number;
  repairs: number;
  blocks: number;
  /** Blocks that failed, and were left as they were. */
  background_blocks: number;
  /** Steps of propagation: the same on every machine. */
  work: number;
}

export interface Report extends Counts {
  status: Exclude<Status, "running">;
  /** A bigint only past `Number.MAX_SAFE_INTEGER`. */
  seed: number | bigint;
  /** Raised whenever the same input, options and seed come to give other cells. */
  algorithm: number;
  /** Distinct patterns, or variants of tiles. */
  patterns: number;
  cells: number;
  /** Cells that propagation decided. */
  forced: number;
  /** The order and the policy that "auto" came to. */
  order: string;
  scan?: string;
  on_conflict: string;
  /** By the verifier. */
  pairs_checked: number;
  /** For a picture of many shades: the classes of colour in which its windows were verified. */
  colour_classes?: number;
  seconds: number;
  /** Why it is not solved, for people. */
  message?: string;
  /** The same as data, if it is impossible or has given up. */
  explanation?: Explanation;
  /** If it is solved, one for each `reach` and `route`. */
  plays?: PlayThrough[];
}

/** What came of playing a map under one constraint. A list that is empty is left out. */
export interface PlayThrough {
  type: "reach" | "route";
  text: string;
  place: string;
  /** How many cells the player can get to. */
  reached: number;
  /** A whole side counts as one. */
  goals: number;
  /** The length of `way`. */
  moves?: number;
  /** If not, there were too many orders in which to fetch the keys. */
  shortest?: boolean;
  /** If it can be finished: a start, and where each move ends on the way to the nearest goal. */
  way?: number[][];
  /** Where that way picks up a key. */
  keys?: number[][];
  /** How the constraint is broken. */
  faults?: string[];
  /** Goals that are out of reach. */
  missed?: number[][];
  stuck?: number[][];
  /** What is in the way, and doors that can be walked round. */
  blockers?: number[][];
  traps?: number[][];
}

export interface Explanation {
  /** If it is impossible, no map keeps all of these. With none, the rules alone are to blame. */
  clash?: { type: string; text: string; place: string }[];
  /** Whether the rest of `clash` is known to hold once any one is dropped. */
  minimal?: boolean;
  /** The most frequent first. */
  gaps: Gap[];
  /** Where the latest contradictions were, the most frequent first. */
  struggles: { at: number[]; count: number }[];
  /** Likely causes, and things to try. */
  hints: string[];
}

/** A combination of neighbours for which there is no tile. */
export interface Gap {
  /** Where it was first met. */
  at: number[];
  count: number;
  neighbours: { side: string; at: number[]; tiles?: string[]; sockets?: unknown[] }[];
  /** If some tile does fit them: the only ones that this cell allows. */
  allowed?: string[];
  /** In the overlapping model: a pattern that the samples lack, x fastest. Null is any tile. */
  pattern?: (string | null)[];
}

/** What the verifier makes of some cells. */
export interface Check {
  status: "valid" | "invalid";
  violations: number;
  pairs_checked: number;
  /** The first few violations, each with its position. */
  messages: string[];
  /** Never set: a rule that cannot be checked is an `InputError`. */
  skipped?: string;
  /** One for each `reach` and `route`. */
  plays?: PlayThrough[];
}

/** What was learnt from the input, and what is wrong with it. */
export interface Summary {
  model: "tiled" | "overlapping";
  size: number[];
  tiles: string[];
  patterns: number;
  /** Of each pattern or variant. */
  weights: number[];
  /** Those that can never be placed. */
  dead: string[];
  /** How many are allowed in each direction. */
  pairs: Record<string, number>;
  /** Whatever stands on two sides of a cell, some tile fits there. */
  sub_complete: boolean;
  /** If not, an example of why. */
  gap?: string;
  warnings: string[];
}

/**
 * A tile such as "shore 5": `base`, after `turns` anticlockwise, and then perhaps mirrored. A cube
 * whose name ends in 8 or more is first tipped over, which placements take in.
 */
export interface Variant {
  name: string;
  base: string;
  turns: number;
  mirrored: boolean;
}

export interface Grid {
  type: "square" | "hexagon" | "staggered" | "triangle" | "mesh" | "graph";
  /** Which lines are shifted by half a cell, if any. */
  shift?: { lines: "rows" | "columns"; parity: "odd" | "even" };
  /** From one cell to the next along x, y and z, in the units of `Placements`; 0 if none. */
  pitch: number[];
}

/** Where to put a piece for each cell, in glTF's axes, which are also those of three.js. */
export interface Placements {
  /** For each piece, its cell. */
  cells: Int32Array<ArrayBuffer>;
  /** For each piece, its tile, whose `Variant.base` names the model. */
  tiles: Int32Array<ArrayBuffer>;
  /** Sixteen numbers for each piece, column by column, that turn, mirror and move it. */
  matrices: Float32Array<ArrayBuffer>;
  /** To add to them all: where a part of a world lies in it. */
  origin: number[];
}
