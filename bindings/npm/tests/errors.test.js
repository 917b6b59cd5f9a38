// Bad input is an error that names the cause, and the module works as before.
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import { encodePng, generate, load } from "tilewright";

import { assertRefused, chequers, coast } from "./support.js";

const generator = await load(chequers);
const result = await generator.generate();
const before = await generate(coast, { seed: 1 });
const file = (name, contents) => () => load(name, { files: { [name]: contents } });
const bytes = (...values) => Uint8Array.from(values);
const png = result.encode("png");

const cases = {
  "no recipe": [() => generate(), /recipe/],
  "a null recipe": [() => generate(null), /recipe/],
  "a number for a recipe": [() => generate(7), /recipe/],
  "an empty list": [() => generate([]), /input|file/],
  "broken JSON": [() => generate('{"tiles": ['), /line 1|1:\d+/],
  "JSON nested without end": [() => generate(`{"tiles": ${"[".repeat(200_000)}`), /deep|nest/],
  "a misspelt key": [() => generate({ ...chequers, gird: {} }), /gird.*grid/],
  "a weight that is no number": [() => generate({ tiles: [{ name: "a", weight: NaN }] }), /weight/],
  "a missing file": [() => generate("nowhere.json"), /nowhere\.json/],
  "a URL on the web": [() => generate(new URL("https://example.invalid/a.json")), /fetch it/],
  "bytes as the source": [() => generate(png), /'files'/],
  "a number as a file": [file("a.png", 5), /a\.png/],
  "a PNG cut short": [file("a.png", png.slice(0, 60)), /a\.png/],
  "a broken JPEG": [file("a.jpg", bytes(255, 216, 255, 224, 0, 2, 255, 217)), /a\.jpg/],
  "a broken Tiled map": [file("a.tmx", "<map"), /a\.tmx/],
  "broken voxels": [file("a.vox", "VOX "), /a\.vox/],
  "a broken GLB": [file("a.glb", "glTF"), /a\.glb/],
  "a misspelt option": [() => generate(chequers, { onConflit: "stop" }), /onConflit.*onConflict/],
  "likeness without samples": [() => generate(chequers, { likeness: 1 }), /applies to samples/],
  "a window without samples": [() => generate(chequers, { n: [2, 3] }), /applies to samples/],
  "an unknown algorithm": [() => generate(chequers, { algorithm: 1 }), /at least 2/],
  "options that are no object": [() => generate(chequers, 7), /options/],
  "a negative seed": [() => generate(chequers, { seed: -1 }), /seed/],
  "a fractional seed": [() => generate(chequers, { seed: 1.5 }), /seed/],
  "a seed that was rounded": [() => generate(chequers, { seed: 2 ** 60 }), /bigint/],
  "an empty size": [() => generate(chequers, { size: [0, 4] }), /size/],
  "a size whose product wraps": [() => generate(chequers, { size: [65536, 65536] }), /cells|size/],
  "too few labels": [() => generate({ size: [3, 3], cells: [1, 2] }), /9|3x3/],
  "a fractional label": [() => generate({ size: [2, 1], cells: [1, 0.5] }), /cells/],
  "too few pixels": [() => generate({ width: 2, height: 2, data: bytes(1) }), /bytes/],
  "pixels whose count wraps": [
    () => encodePng({ width: 32768, height: 32768, data: bytes() }),
    /past the limit/,
  ],
  "too few cells": [() => generator.keeping([0]), /cells/],
  "no cells": [() => generator.check(null), /cells/],
  "a tile past the last": [() => generator.tilePicture(2), /tile/],
  "a negative tile": [() => generator.variant(-1), /tile/],
  "a pin outside the map": [
    () => generator.pinning([{ at: [9, 9], tiles: "white" }]).start(),
    /9,9/,
  ],
  "cells that break a rule": [() => generator.adopt(Array(8).fill(0)), /black/],
  "a scale of nothing": [() => result.picture({ scale: 0 }), /scale/],
  "an unknown format": [() => result.encode("bmp"), /bmp/],
  "a region with no width": [() => generator.world().region(0, 0, 0, 4), /region|width/],
};

afterEach(async () => assert.deepEqual((await generate(coast, { seed: 1 })).cells, before.cells));

for (const [name, [action, message]] of Object.entries(cases)) {
  test(name, () => assertRefused(action, message));
}

test("use after free", async () => {
  const run = generator.start();
  run.free();
  run.free();
  await assertRefused(() => run.step(), /freed/);
});

test("a map that memory cannot hold", async () => {
  await assert.rejects(generate(coast, { size: [16000, 16000], onConflict: "backtrack" }), {
    name: /^(Tilewright|Input)Error$/,
    message: /memory|cells/,
  });
});
