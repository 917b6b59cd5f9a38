import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { GaveUpError, generate, ImpossibleError, load, UNDECIDED, version } from "tilewright";

import { chequers, coast, golden, inCheckout, namesIn, textOf } from "./support.js";

test("a recipe gives plain data", async () => {
  const constraints = [{ type: "pin", at: [0, 0], tiles: "white" }];
  const map = await generate({ ...chequers, constraints }, { seed: 5 });
  assert.deepEqual(Object.keys(map), ["size", "tiles", "cells", "report"]);
  assert.deepEqual(map.size, [4, 2]);
  assert.deepEqual(map.tiles, ["black", "white"]);
  assert.deepEqual(map.cells, Int32Array.of(1, 0, 1, 0, 0, 1, 0, 1));
  assert.equal(map.report.status, "solved");
  assert.equal(map.report.seed, 5);
  assert.equal(map.report.pairs_checked, 10);
});

test("the report's seed gives the same map again", async () => {
  for (const seed of [undefined, 2n ** 64n - 1n]) {
    const first = await generate(coast, { seed });
    const again = await generate(coast, { seed: first.report.seed });
    assert.deepEqual(again.cells, first.cells);
    if (seed) assert.equal(first.report.seed, seed);
  }
});

test("searches that overlap in time do not disturb each other", async () => {
  const make = (seed) => generate(coast, { seed, size: [90, 90] });
  const together = await Promise.all([make(1), make(2)]);
  assert.deepEqual(together[0].cells, (await make(1)).cells);
  assert.deepEqual(together[1].cells, (await make(2)).cells);
  assert.notDeepEqual(together[0].cells, together[1].cells);
});

test("an impossible map is an error with its explanation", async () => {
  const pin = (x) => ({ type: "pin", at: [x, 0], tiles: "white" });
  await assert.rejects(generate({ ...chequers, constraints: [pin(0), pin(3)] }), (error) => {
    assert.ok(error instanceof ImpossibleError);
    assert.equal(error.report.status, "impossible");
    assert.equal(error.explanation.clash.length, 2);
    assert.match(error.message, /0,0[^]*3,0/);
    return true;
  });
});

test("giving up is another error, with the cells so far", async () => {
  const options = { seed: 1, size: [60, 60], onConflict: "stop" };
  await assert.rejects(generate(golden("colours.json"), { ...options, wrap: true }), (error) => {
    assert.ok(error instanceof GaveUpError);
    assert.ok(error.partial.cells.includes(UNDECIDED));
    assert.ok(error.partial.cells.some((tile) => tile >= 0));
    return true;
  });
});

test("other tasks run during a search, and one of them can end it", async () => {
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => {
    shares.push(share);
    void setImmediate().then(() => controller.abort(new Error("enough")));
  };
  const search = generate(coast, { size: [1000, 1000], signal: controller.signal, onProgress });
  await assert.rejects(search, /enough/);
  assert.ok(shares.length > 0 && shares.every((share) => share >= 0 && share < 1));
});

test("labels in memory are learnt from", async () => {
  const sample = { size: [3, 1], cells: [0, 1, 2], tiles: ["a", "b", "c"] };
  const recipe = { constraints: [{ type: "pin", at: [0, 0], tiles: "b" }] };
  const map = await generate(sample, { recipe, size: [7, 2], n: 2, symmetry: 1 });
  assert.equal(namesIn(map).join(""), "bcabcab".repeat(2));
});

test("pixels in memory are learnt from, and drawn again", async () => {
  const [red, blue] = [
    [255, 0, 0, 255],
    [0, 0, 255, 128],
  ];
  const sample = { width: 2, height: 1, data: new Uint8ClampedArray([...red, ...blue]) };
  const generator = await load(sample, { size: [4, 2], n: 2, symmetry: 1 });
  const result = await generator.pinning([{ at: [0, 0], tiles: "#ff0000" }]).generate();
  assert.deepEqual(new Set(result.tiles), new Set(["#ff0000", "#0000ff80"]));
  const data = new Uint8ClampedArray(Array(4).fill([red, blue]).flat(2));
  assert.deepEqual(result.picture(), { width: 4, height: 2, data });
});

test("cells are kept, checked and counted", async () => {
  const generator = await load(chequers);
  const result = await generator.keeping([...Array(7).fill(UNDECIDED), 0]).generate();
  assert.deepEqual([...result.cells], [0, 1, 0, 1, 1, 0, 1, 0]);
  assert.equal(generator.check(result.cells).status, "valid");
  assert.equal(generator.check(Array(8).fill(0)).violations, 10);
  assert.deepEqual((await generator.generate()).countSolutions(10), { count: 2, exact: true });
});

test("a generator describes its tiles", async () => {
  const generator = await load(coast);
  const [tile] = generator.select("shore 3");
  const shore = { name: "shore 3", base: "shore", turns: 3, mirrored: false };
  assert.deepEqual(generator.variant(tile), shore);
  assert.deepEqual(namesIn({ ...generator, cells: generator.select("tag:land") }), [
    "grass",
    "forêt",
  ]);
  assert.equal(generator.inspect().patterns, 15);
  assert.equal((await load(golden("hexagons.json"))).grid().type, "hexagon");
});

test("the engine is of the project's release", async () => {
  const { release, algorithm } = await version();
  assert.ok(textOf(inCheckout("CMakeLists.txt")).includes(`VERSION ${release} `));
  assert.equal(algorithm, (await generate(chequers)).report.algorithm);
});

test("a level is played", async () => {
  const constraints = [{ type: "route", tiles: ["black", "white"], from: [0, 0], to: [3, 0] }];
  const generator = await load({ ...chequers, constraints });
  const map = await generator.generate({ seed: 1 });
  assert.equal(map.report.plays[0].moves, 3);
  assert.ok(map.playPicture().height > map.picture().height);
  const plain = new Int32Array(8);
  assert.equal(generator.check(plain).status, "invalid");
  assert.equal(generator.check(plain, { constraintsOnly: true }).status, "valid");
});
