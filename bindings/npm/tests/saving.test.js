// The engine decides what may be replaced, and sees the disk only through the overlay.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { load } from "tilewright";

import { assertRefused, example, scratchFolder, textOf } from "./support.js";

const sample = "a,b\nb,a\n";
const recipe = JSON.stringify({ samples: [{ file: "level.csv" }], model: { type: "tiled" } });

const resultOf = async (source, options) => (await load(source, options)).generate({ seed: 1 });
const coast = await resultOf(example("coast.json"), { size: [6, 4] });

/** Gives the path of a name in a new folder that holds these files. */
function folderWith(context, files = {}) {
  const folder = scratchFolder(context);
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
  return (name = "") => join(folder, name);
}

const namesOf = (paths) => paths.map((path) => basename(path)).sort();

test("no file that was read is replaced, under any of its names", async (context) => {
  const at = folderWith(context, { "level.csv": sample, "level.json": recipe });
  fs.symlinkSync("level.csv", at("soft.csv"));
  fs.linkSync(at("level.csv"), at("hard.csv"));
  fs.symlinkSync(at(), at("here"));
  const result = await resultOf(at("level.json"));
  for (const name of ["level.json", "level.csv", "soft.csv", "hard.csv", "here/level.csv"]) {
    await assertRefused(() => result.save(at(name)), /also an input/);
  }
  assert.deepEqual([textOf(at("level.csv")), textOf(at("level.json"))], [sample, recipe]);
});

test("a file that was given in memory is spared, and its namesake is not", async (context) => {
  const files = { "level.csv": sample, "level.json": recipe };
  const result = await resultOf("level.json", { files });
  await assertRefused(() => result.save(folderWith(context, files)("level.csv")), /also an input/);
  const path = folderWith(context)("level.csv");
  for (let time = 0; time < 2; time++) assert.deepEqual(await result.save(path), [path]);
});

const inMemory = async () => {
  const paths = (await load(example("coast.json"))).filesRead();
  const files = Object.fromEntries(paths.map((path) => [path, fs.readFileSync(path)]));
  return resultOf(example("coast.json"), { files, size: [6, 4] });
};

for (const [origin, result] of Object.entries({ disk: coast, memory: await inMemory() })) {
  test(`from ${origin}, companions spare other files, and are listed`, async (context) => {
    const theirs = { "map.mtl": "mine", "map.tiles.png": "mine too" };
    const at = folderWith(context, theirs);
    const save = async () => [
      ...(await result.save(at("map.obj"))),
      ...(await result.save(at("map.tmx"))),
    ];
    const listed = await save();
    assert.equal(listed[0], at("map.obj"));
    assert.deepEqual(await save(), listed);
    assert.deepEqual(fs.readdirSync(at()).sort(), namesOf([...listed, ...Object.keys(theirs)]));
    for (const [name, text] of Object.entries(theirs)) assert.equal(textOf(at(name)), text);
  });
}

test("an output's own companions are replaced, or removed if it has no use for them", async (context) => {
  const at = folderWith(context, { "level.csv": sample });
  assert.ok((await coast.save(at("map.obj"))).length > 2);
  const listed = await (await resultOf(at("level.csv"), { size: [2, 2] })).save(at("map.obj"));
  assert.ok(listed.includes(at("map.mtl")));
  assert.deepEqual(fs.readdirSync(at()).sort(), namesOf([...listed, "level.csv"]));
});

test("permissions are kept, and a symbolic link is followed", async (context) => {
  const at = folderWith(context, { "old.json": "" });
  fs.chmodSync(at("old.json"), 0o660);
  for (const target of ["old.json", "new.json"]) {
    fs.symlinkSync(target, at(`to-${target}`));
    await coast.save(at(`to-${target}`));
    assert.equal(fs.readlinkSync(at(`to-${target}`)), target);
    assert.deepEqual(JSON.parse(textOf(at(target))).cells, [...coast.cells]);
  }
  assert.equal(fs.statSync(at("old.json")).mode & 0o777, 0o660);
});

test("a Tiled map that is saved through a linked folder finds its tile set", async (context) => {
  const at = folderWith(context);
  await coast.save(at("first.tmx"));
  fs.mkdirSync(at("far/away"), { recursive: true });
  fs.symlinkSync("far/away", at("out"));
  await (await resultOf(at("first.tmx"), { size: [3, 3] })).save(at("out/second.tmx"));
  assert.match(textOf(at("far/away/second.tmx")), /source="\.\.\/\.\.\/first\.tiles\.png"/);
});
