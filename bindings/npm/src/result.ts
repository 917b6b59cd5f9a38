import { int32, text, uint64 } from "./arguments.js";
import { GaveUpError, ImpossibleError } from "./errors.js";
import { Handle } from "./handle.js";
import {
  buffer,
  call,
  callForJson,
  callForPicture,
  callForSize,
  copyOut,
  flag,
  int,
  ints,
  long,
  utf8,
  vector,
} from "./native.js";
import type { DrawOptions } from "./options.js";
import type { Origin, Outputs } from "./origin.js";
import type { Picture, Placements, Report, TileMap } from "./reports.js";

const gltfAxes = 0;

/** @internal */
export function parseReport(json: string): Report {
  const report = JSON.parse(json) as Report;
  // JSON.parse rounds a large seed.
  if (!Number.isSafeInteger(report.seed)) report.seed = BigInt(/"seed":(\d+)/.exec(json)![1]!);
  return report;
}

/** A search that has ended. If it is solved, it has passed the verifier. */
export class Result extends Handle implements TileMap {
  readonly size: number[];
  readonly tiles: string[];
  readonly cells: Int32Array<ArrayBuffer>;
  readonly report: Report;
  readonly #origin: Origin;

  /** @internal */
  constructor(address: number, origin: Origin) {
    super(address, "tw_result_free");
    const [cells, count] = call("tw_result_cells", [address], int, int);
    this.size = callForSize("tw_result_size", [address]);
    this.tiles = callForJson("tw_result_tiles", [address]);
    this.cells = new Int32Array(copyOut(cells, count * Int32Array.BYTES_PER_ELEMENT));
    this.report = parseReport(call("tw_result_report", [address], utf8)[0]);
    this.#origin = origin;
  }

  /** Flat in 2D, with undecided cells blended, and isometric in 3D. */
  picture({ scale = 1 }: DrawOptions = {}): Picture {
    return callForPicture("tw_result_picture", [this.address, int32("scale", scale)]);
  }

  /** The picture, marked with where and why it failed. */
  explanationPicture({ scale = 1 }: DrawOptions = {}): Picture {
    return callForPicture("tw_result_explanation_picture", [this.address, int32("scale", scale)]);
  }

  /** The map with the reached cells shaded and the way drawn, for each `reach` and `route`. */
  playPicture({ scale = 1 }: DrawOptions = {}): Picture {
    return callForPicture("tw_result_play_picture", [this.address, int32("scale", scale)]);
  }

  placements(): Placements {
    const inputs = [this.address, gltfAxes];
    const [pairs, matrices, origin] = call("tw_result_placements", inputs, ints, buffer, vector);
    return {
      cells: pairs.filter((_, index) => index % 2 === 0),
      tiles: pairs.filter((_, index) => index % 2 === 1),
      matrices: new Float32Array(matrices),
      origin,
    };
  }

  /** The bytes of a format that is one file. */
  encode(
    format: "png" | "json" | "csv" | "txt" | "glb" | "vox",
    { scale = 1 }: DrawOptions = {},
  ): Uint8Array<ArrayBuffer> {
    const inputs = [this.address, text("format", format), int32("scale", scale)];
    return new Uint8Array(call("tw_result_encode", inputs, buffer)[0]);
  }

  /**
   * The file of this name, whose extension picks the format, and those that go beside it: the sheet
   * of a Tiled map, or the materials of an OBJ. Nothing is written to the disk.
   */
  files(name: string, options: DrawOptions = {}): Outputs {
    return this.#origin.collect(name, this.#writer(options));
  }

  /**
   * In Node, writes those files, all or none, and gives their absolute paths. It replaces no file
   * that was read, and nobody else's file beside the one that is named.
   */
  save(path: string | URL, options: DrawOptions = {}): Promise<string[]> {
    return new Promise((resolve) => resolve(this.#origin.save(path, this.#writer(options))));
  }

  /** Counts the distinct results of the same input, up to `limit`. If `exact`, there are no more. */
  countSolutions(limit: number): { count: number; exact: boolean } {
    const inputs = [this.address, uint64("limit", limit), null, null];
    const [count, exact] = call("tw_result_count_solutions", inputs, long, flag);
    return { count: Number(count), exact };
  }

  #writer({ scale = 1 }: DrawOptions): (path: string) => void {
    return (path) => call("tw_result_save", [this.address, path, int32("scale", scale)]);
  }
}

/** @internal */
export function dataOf({ size, tiles, cells, report }: TileMap): TileMap {
  return { size, tiles, cells, report };
}

/** @internal The same result, unless it has failed. */
export function succeeded(result: Result): Result {
  const { status, explanation } = result.report;
  if (!explanation) return result;
  result.free();
  throw new (status === "impossible" ? ImpossibleError : GaveUpError)(dataOf(result), explanation);
}
