import { host } from "#host";

import { int32, toJson, uint64 } from "./arguments.js";
import { Handle } from "./handle.js";
import { call, callForJson, callForPicture, double, exported, int, ints } from "./native.js";
import type { DrawOptions, Monitor } from "./options.js";
import type { Origin } from "./origin.js";
import type { Pin } from "./recipe.js";
import type { Counts, Picture, Status } from "./reports.js";
import { Result } from "./result.js";

/** @internal */
export const statuses = [
  "running",
  "solved",
  "impossible",
  "gave_up",
  "stopped",
  "cancelled",
] as const;

/** An awaited search lets other tasks run this often, and looks at the clock after this much work. */
const sliceMilliseconds = 12;
const workBetweenLooks = 2000;

/** A search for one seed, which can be watched, paused and steered. */
export class Run extends Handle {
  readonly #origin: Origin;

  /** @internal */
  constructor(address: number, origin: Origin) {
    super(address, "tw_run_free");
    this.#origin = origin;
  }

  get status(): Status {
    return statuses[call("tw_run_status", [this.address], int, double)[0]]!;
  }

  /** The share of the cells that are decided, from 0 to 1. It may fall. */
  get progress(): number {
    return call("tw_run_status", [this.address], int, double)[1];
  }

  /**
   * Goes on for about this much more of `Counts.work`. How a run is cut into steps never changes
   * its cells, and the time between them does not count towards its limit.
   */
  step(work = 1): Status {
    return statuses[call("tw_run_step", [this.address, uint64("work", work)], int)[0]]!;
  }

  /** Goes on to the end without a pause. Whether it is solved is in the result's report. */
  finish(): Result {
    return new Result(call("tw_run_finish", [this.address, null, null], int)[0], this.#origin);
  }

  /** Adds pins, even after the end. It goes on from its cells, and changes those in the way. */
  pin(pins: readonly Pin[]): void {
    call("tw_run_pin", [this.address, toJson(pins)]);
  }

  /** The next step or finish ends the run as "cancelled". */
  cancel(): void {
    exported("tw_run_cancel")(this.address);
  }

  counts(): Counts {
    return callForJson("tw_run_counts", [this.address]);
  }

  /** So far, with `UNDECIDED` among them. */
  cells(): Int32Array<ArrayBuffer> {
    return call("tw_run_cells", [this.address], ints)[0];
  }

  /** So far, with undecided cells blended. */
  picture({ scale = 1 }: DrawOptions = {}): Picture {
    return callForPicture("tw_run_picture", [this.address, int32("scale", scale)]);
  }
}

/** @internal Finishes a run in slices, and frees it. */
export async function awaited(run: Run, { signal, onProgress }: Monitor): Promise<Result> {
  try {
    do {
      // Even the shortest search pauses once, or a loop of them would let nothing be collected.
      await host.pause();
      signal?.throwIfAborted();
      const end = performance.now() + sliceMilliseconds;
      while (run.step(workBetweenLooks) === "running" && performance.now() < end);
      onProgress?.(run.progress);
    } while (run.status === "running");
    return run.finish();
  } finally {
    run.free();
  }
}
