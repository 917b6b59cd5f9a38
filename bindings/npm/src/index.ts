import { optionsIn, pixelInputs } from "./arguments.js";
import { borrow } from "./handle.js";
import { load } from "./load.js";
import { buffer, call, exported, startEngine, textAt } from "./native.js";
import type { InputOptions, Monitor, SearchOptions } from "./options.js";
import type { PixelSample, Source } from "./recipe.js";
import type { TileMap } from "./reports.js";
import { dataOf } from "./result.js";

export * from "./errors.js";
export { Generator } from "./generator.js";
export { load, type LoadOptions } from "./load.js";
export type {
  CheckOptions,
  DrawOptions,
  Files,
  InputOptions,
  Monitor,
  Provenance,
  SearchOptions,
  Seed,
  WorldOptions,
} from "./options.js";
export type { Outputs } from "./origin.js";
export type * from "./recipe.js";
export * from "./reports.js";
export { Result } from "./result.js";
export { Run } from "./run.js";
export { World } from "./world.js";

export type GenerateOptions = InputOptions & SearchOptions & Monitor;

/**
 * Makes one map, as plain data. Rejects with an `InputError`, an `ImpossibleError` or a
 * `GaveUpError`. For many maps of the same rules, or for pictures and files, use `load`.
 */
export async function generate(source: Source, options: GenerateOptions = {}): Promise<TileMap> {
  const { seed, signal, onProgress, ...rest } = optionsIn(options);
  const generator = await load(source, rest);
  try {
    return borrow(await generator.generate({ seed, signal, onProgress }), dataOf);
  } finally {
    generator.free();
  }
}

/** A PNG file's bytes, with every pixel exact, which a canvas does not promise. */
export async function encodePng(picture: PixelSample): Promise<Uint8Array<ArrayBuffer>> {
  await startEngine();
  return new Uint8Array(call("tw_encode_png", pixelInputs(picture), buffer)[0]);
}

/** The engine's release, and the number that is raised whenever a seed comes to give other cells. */
export async function version(): Promise<{ release: string; algorithm: number }> {
  await startEngine();
  return { release: textAt(exported("tw_version")()), algorithm: exported("tw_algorithm")() };
}
