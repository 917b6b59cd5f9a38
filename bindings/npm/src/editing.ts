// `tilewright/editing`: watching a run, pointing at cells, reading the rules, healing and exporting.
import { cellInputs, finite, int32, oneOf, toJson, uint64 } from "./arguments.js";
import { Generator, searchInputs } from "./generator.js";
import { Handle } from "./handle.js";
import { buffer, call, callForJson, callForPicture, int, ints, utf8 } from "./native.js";
import type { DrawOptions, SearchOptions } from "./options.js";
import type { Outputs } from "./origin.js";
import type { Recipe } from "./recipe.js";
import type { Grid, Picture, Report, Status } from "./reports.js";
import { parseReport } from "./result.js";
import { Run, statuses } from "./run.js";

export type RunReport = Omit<Report, "status"> & { status: Status };

export interface Chance {
  tile: number;
  probability: number;
}

/** A part of a `Layout`, to draw. */
export interface Viewport {
  /** Its top left corner in the layout. */
  x?: number;
  y?: number;
  /** Of the picture, each of whose pixels stands for a square of `shrink` pixels of the layout. */
  width: number;
  height: number;
  shrink?: number;
  /** Undecided cells show the blend of their tiles, or from yellow to violet how open they are. */
  shading?: "blend" | "entropy";
}

/** The settings in force and the tiles, whatever the input's format. */
export interface Description {
  model: {
    type: "tiled" | "overlapping";
    /** The width of a pattern. */
    n: number;
    /** The size of a pattern along each axis. */
    window: number[];
    symmetry: number;
    wrap_input: boolean;
    ground: boolean;
  };
  /** Whether the rules come from samples. */
  learnt: boolean;
  frequencies: "weighted" | "match";
  /** A number wherever it has an effect. */
  likeness: number | null;
  algorithm: number;
  grid: { type: Grid["type"]; size: number[]; wrap: string[] };
  sides: string[];
  tiles: {
    name: string;
    base: string;
    /** What a recipe would give the base. */
    weight: number;
    tags: string[];
    sockets?: Record<string, string[]>;
  }[];
}

export type Steering = Pick<Recipe, "constraints" | "regions">;

/**
 * Makes so many choices, each with all that follows from it. Where the map is solved in blocks, a
 * block counts as one choice. Like `Run.step`, it never changes the cells.
 */
export function choose(run: Run, choices = 1): Status {
  return statuses[call("tw_run_choose", [run.address, uint64("choices", choices)], int)[0]]!;
}

/** So far. */
export function report(run: Run): RunReport {
  return parseReport(call("tw_run_report", [run.address], utf8)[0]);
}

/** What a cell may still hold, the likeliest first. */
export function chances(run: Run, cell: number): Chance[] {
  return callForJson("tw_run_chances", [run.address, int32("cell", cell)]);
}

function pairsOf<Pair>(numbers: Int32Array, pair: (one: number, other: number) => Pair): Pair[] {
  return Array.from({ length: numbers.length / 2 }, (_, index) =>
    pair(numbers[2 * index]!, numbers[2 * index + 1]!),
  );
}

/** Each cell that has ever run out of tiles, and how often. */
export function contradictions(run: Run): { cell: number; count: number }[] {
  const [numbers] = call("tw_run_contradictions", [run.address], ints);
  return pairsOf(numbers, (cell, count) => ({ cell, count }));
}

/** The cells that an impossible run's clash speaks of. `cause` indexes `Explanation.clash`. */
export function clash(run: Run): { cell: number; cause: number }[] {
  const [numbers] = call("tw_run_clash", [run.address], ints);
  return pairsOf(numbers, (cell, cause) => ({ cell, cause }));
}

/** What lies outside the map is transparent. */
export function view(run: Run, viewport: Viewport): Picture {
  const { x = 0, y = 0, width, height, shrink = 1, shading = "blend" } = viewport;
  const box = Object.entries({ x, y, width, height, shrink }).map((entry) => int32(...entry));
  const inputs = [run.address, oneOf("shading", shading, ["blend", "entropy"]), ...box];
  return { width, height, data: new Uint8ClampedArray(call("tw_run_view", inputs, buffer)[0]) };
}

/** Where a generator's cells lie in a `view`, in pixels. */
export class Layout extends Handle {
  readonly width: number;
  readonly height: number;

  constructor(generator: Generator) {
    super(call("tw_layout_new", [generator.address], int)[0], "tw_layout_free");
    [this.width, this.height] = call("tw_layout_size", [this.address], int, int);
  }

  /** For each cell, so many corners, clockwise, each as x and y. A solid has no corners. */
  outlines(): { corners: number; points: Float32Array<ArrayBuffer> } {
    const [points, corners] = call("tw_layout_outlines", [this.address], buffer, int);
    return { corners, points: new Float32Array(points) };
  }

  /** The cell that holds the point, if one does, and then those with middles within `radius`. */
  cellsAt(x: number, y: number, radius = 0): Int32Array<ArrayBuffer> {
    const brush = [finite("x", x), finite("y", y), finite("radius", radius)];
    return call("tw_layout_cells_at", [this.address, ...brush], ints)[0];
  }
}

export function describe(generator: Generator): Description {
  return callForJson("tw_generator_describe", [generator.address]);
}

/** The tiles that may stand on that side of this one. `side` indexes `Description.sides`. */
export function neighbours(generator: Generator, tile: number, side: number): number[] {
  const inputs = [generator.address, int32("tile", tile), int32("side", side)];
  return [...call("tw_generator_neighbours", inputs, ints)[0]];
}

/** `pattern` indexes `Summary.weights`. */
export function patternPicture(
  generator: Generator,
  pattern: number,
  { scale = 1 }: DrawOptions = {},
): Picture {
  const inputs = [generator.address, int32("pattern", pattern), int32("scale", scale)];
  return callForPicture("tw_generator_pattern_picture", inputs);
}

/** A copy with more demands, after those that it has. No rule is compiled again. */
export function steered(generator: Generator, steering: Steering): Generator {
  const inputs = [generator.address, toJson(steering)];
  // A region may name the file of its mask.
  const [copy] = generator.origin.reading(() => call("tw_generator_steered", inputs, int));
  return new Generator(copy, generator.origin);
}

/**
 * As `Generator.start`, but the result differs from `cells` in as few places as can be found.
 * Those that are `UNDECIDED` are filled freely.
 */
export function heal(
  generator: Generator,
  cells: ArrayLike<number>,
  options: SearchOptions = {},
): Run {
  const inputs = [generator.address, ...cellInputs(cells), ...searchInputs(options)];
  return new Run(call("tw_run_heal", inputs, int)[0], generator.origin);
}

/** The cells to which healing has given another tile. */
export function changed(run: Run): Int32Array<ArrayBuffer> {
  return call("tw_run_changed", [run.address], ints)[0];
}

/**
 * A recipe of this name, and the files that it needs, from which `tilewright generate` makes the
 * same map as this generator does with these options. It keeps any `cells` that are given.
 */
export function exportRecipe(
  generator: Generator,
  name: string,
  { cells = [], ...search }: SearchOptions & { cells?: ArrayLike<number> } = {},
): Outputs {
  const rest = [...searchInputs(search), ...cellInputs(cells)];
  return generator.origin.collect(name, (path) =>
    call("tw_generator_save_recipe", [generator.address, path, ...rest]),
  );
}
