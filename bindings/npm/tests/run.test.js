import assert from "node:assert/strict";
import { test } from "node:test";

import { load, UNDECIDED } from "tilewright";

import { coast, namesIn } from "./support.js";

const generator = await load(coast);

test("a run in steps gives the cells of a run in one go", async () => {
  const whole = await generator.generate({ seed: 3 });
  const run = generator.start({ seed: 3 });
  assert.equal(run.step(100), "running");
  assert.ok(run.cells().includes(UNDECIDED));
  assert.ok(run.progress > 0 && run.progress < 1);
  while (run.step(100) === "running");
  assert.equal(run.status, "solved");
  assert.equal(run.counts().choices, whole.report.choices);
  assert.deepEqual(run.cells(), whole.cells);
  assert.deepEqual(run.picture(), whole.picture());
});

test("a pin changes a run that has ended", () => {
  const run = generator.start({ seed: 3 });
  const tiles = namesIn(run.finish())[0] === "water" ? "grass" : "water";
  run.pin([{ at: [0, 0], tiles }]);
  assert.equal(namesIn(run.finish())[0], tiles);
});

test("a cancelled run gives up", () => {
  const run = generator.start();
  run.cancel();
  assert.equal(run.step(), "cancelled");
  assert.equal(run.finish().report.message, "cancelled");
});

test("the parts of a world agree, whichever is asked for first", () => {
  const options = { seed: 9, chunkSize: 8 };
  const world = generator.world(options);
  const chunk = generator.world(options).chunk(-2, 3);
  const around = world.region(-17, 24, 10, 8);
  const inside = around.cells.filter((_, cell) => cell % 10 > 0 && cell % 10 < 9);
  assert.deepEqual(inside, chunk.cells);
  assert.deepEqual([world.chunkSize, world.chunkOf(-9), world.chunkOf(8)], [8, -2, 1]);
});

test("what is made outlives its maker", async () => {
  const maker = await load(coast);
  const run = maker.start({ seed: 3 });
  maker.free();
  const result = run.finish();
  run.free();
  assert.deepEqual(result.picture(), (await generator.generate({ seed: 3 })).picture());
});
