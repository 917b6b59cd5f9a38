import { cellInputs, int32, optionsIn, text, toJson, uint64 } from "./arguments.js";
import { Handle } from "./handle.js";
import {
  borrowedText,
  call,
  callForJson,
  callForPicture,
  callForSize,
  flag,
  int,
  ints,
  long,
  vector,
} from "./native.js";
import {
  optionsJson,
  type CheckOptions,
  type DrawOptions,
  type Monitor,
  type Provenance,
  type SearchOptions,
  type WorldOptions,
} from "./options.js";
import type { Origin, Outputs } from "./origin.js";
import type { Pin } from "./recipe.js";
import type { Check, Grid, Picture, Summary, Variant } from "./reports.js";
import { Result, succeeded } from "./result.js";
import { awaited, Run } from "./run.js";
import { World } from "./world.js";

/** @internal The seed and the options. There are no threads here, which never changes the cells. */
export function searchInputs(search: SearchOptions): [bigint, string] {
  const { seed, ...options } = optionsIn(search);
  const chosen = seed ?? call("tw_draw_seed", [], long)[0];
  return [uint64("seed", chosen), optionsJson({ ...options, threads: 1 })];
}

/** Rules, read and compiled once, from which any number of maps come. `load` makes one. */
export class Generator extends Handle {
  readonly size: number[];
  /** The names that the cells of every result index. */
  readonly tiles: string[];
  /** What you should know about the input, though it can be used. */
  readonly warnings: string[];
  /** @internal */
  readonly origin: Origin;

  /** @internal */
  constructor(address: number, origin: Origin) {
    super(address, "tw_generator_free");
    this.size = callForSize("tw_generator_size", [address]);
    this.tiles = callForJson("tw_generator_tiles", [address]);
    this.warnings = callForJson("tw_generator_warnings", [address]);
    this.origin = origin;
  }

  /** Lets other tasks run while it searches. Rejects with an `UnsolvedError` if it finds no map. */
  async generate(options: SearchOptions & Monitor = {}): Promise<Result> {
    const { signal, onProgress, ...search } = optionsIn(options);
    return succeeded(await awaited(this.start(search), { signal, onProgress }));
  }

  start(options: SearchOptions = {}): Run {
    const [run] = call("tw_run_start", [this.address, ...searchInputs(options)], int);
    return new Run(run, this.origin);
  }

  world(options: WorldOptions = {}): World {
    const [world] = call("tw_world_new", [this.address, ...searchInputs(options)], int);
    return new World(world, this.origin);
  }

  /** A copy whose results keep these cells, and decide only those that are `UNDECIDED`. */
  keeping(cells: ArrayLike<number>): Generator {
    const [kept] = call("tw_generator_keeping", [this.address, ...cellInputs(cells)], int);
    return new Generator(kept, this.origin);
  }

  /** A copy with more pins. */
  pinning(pins: readonly Pin[]): Generator {
    const [pinned] = call("tw_generator_pinning", [this.address, toJson(pins)], int);
    return new Generator(pinned, this.origin);
  }

  /** Verifies cells, made by anyone. */
  check(cells: ArrayLike<number>, made: CheckOptions = {}): Check {
    const inputs = [this.address, ...cellInputs(cells), optionsJson(made)];
    return callForJson("tw_generator_check", inputs);
  }

  /** Makes a result of such cells, to draw or save. It is an `InputError` if they break a rule. */
  adopt(cells: ArrayLike<number>, made: Provenance = {}): Result {
    const inputs = [this.address, ...cellInputs(cells), optionsJson(made)];
    return new Result(call("tw_generator_adopt", inputs, int)[0], this.origin);
  }

  inspect(): Summary {
    return callForJson("tw_generator_inspect", [this.address]);
  }

  grid(): Grid {
    const outputs = [borrowedText, int, flag, vector] as const;
    const [type, axis, even, pitch] = call("tw_generator_grid", [this.address], ...outputs);
    const grid: Grid = { type: type as Grid["type"], pitch };
    if (axis >= 0) grid.shift = { lines: axis ? "rows" : "columns", parity: even ? "even" : "odd" };
    return grid;
  }

  /** By its index in `tiles`. */
  variant(tile: number): Variant {
    const inputs = [this.address, int32("tile", tile)];
    const outputs = [borrowedText, borrowedText, int, flag] as const;
    const [name, base, turns, mirrored] = call("tw_generator_tile", inputs, ...outputs);
    return { name, base, turns, mirrored };
  }

  /** The indices of the tiles that a word means in a recipe: "shore", "shore 2" or "tag:walk". */
  select(word: string): number[] {
    return [...call("tw_generator_select", [this.address, text("word", word)], ints)[0]];
  }

  /** As it is drawn in a map of one cell. */
  tilePicture(tile: number, { scale = 1 }: DrawOptions = {}): Picture {
    const inputs = [this.address, int32("tile", tile), int32("scale", scale)];
    return callForPicture("tw_generator_tile_picture", inputs);
  }

  /** Every variant or pattern, with its name and weight. */
  contactSheet({ scale = 1 }: DrawOptions = {}): Picture {
    return callForPicture("tw_generator_contact_sheet", [this.address, int32("scale", scale)]);
  }

  /** Rules that were learnt or found from art, as a recipe of this name, with what it needs. */
  recipeFiles(name: string): Outputs {
    return this.origin.collect(name, (path) =>
      call("tw_generator_save_rules", [this.address, path, 1]),
    );
  }

  /** The absolute path of every file that was read. Those given in memory start at "/". */
  filesRead(): string[] {
    return this.origin.reading(() => callForJson("tw_generator_files", [this.address]));
  }
}
