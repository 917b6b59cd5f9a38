// A download holds all that it needs.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { drop, png, spacedSheet, written } from "./inputs";
import { expect, test, type Studio } from "./studio";

test.beforeEach(({ studio }) => studio.solved("example=coast&size=8x6"));

/** Its size, and a digest of its pixels. */
const pixelsOf = ({ page }: Studio, path: string) =>
  page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
      const { width, height } = bitmap;
      const context = new OffscreenCanvas(width, height).getContext("2d")!;
      context.drawImage(bitmap, 0, 0);
      const digest = await crypto.subtle.digest(
        "SHA-1",
        context.getImageData(0, 0, width, height).data,
      );
      return [width, height, ...new Uint32Array(digest)];
    },
    readFileSync(path, "base64"),
  );

/** tmxrasterizer succeeds even if it finds no tile set, so only the pixels tell. */
async function expectDrawnByTiled(studio: Studio, name: string) {
  await expect(studio.field("Project name")).toHaveValue(name);
  await studio.finish();
  const [map, drawn] = [await studio.export("Tiled map"), test.info().outputPath("drawn.png")];
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  execFileSync("tmxrasterizer", ["--no-smoothing", map, drawn], { env, stdio: "pipe" });
  expect(await pixelsOf(studio, drawn)).toEqual(
    await pixelsOf(studio, await studio.export("Picture")),
  );
}

/** A map, its tile set and its sheet, each in a folder of its own. */
async function tiledProject(): Promise<string[]> {
  const map = `<map version="1.8" orientation="orthogonal" width="4" height="3" tilewidth="8"
    tileheight="8"><tileset firstgid="1" source="../sets/dunes.tsx"/>
    <layer id="1" name="Ground" width="4" height="3">
    <data encoding="csv">1,1,2,3,1,5,1,1,6,1,1,4</data></layer></map>`;
  const set = `<tileset name="dunes" tilewidth="8" tileheight="8" margin="1" spacing="2"
    tilecount="6" columns="3"><image source="../art/sand &amp; é.png" width="30" height="20"/>
    </tileset>`;
  return [
    written("game/maps/oasis.tmx", map),
    written("game/sets/dunes.tsx", set),
    written("game/art/sand & é.png", await spacedSheet()),
  ];
}

test("a Tiled map from loose files is drawn by Tiled, also after a reload", async ({ studio }) => {
  await studio.choose(await tiledProject());
  await expect(studio.field("Project name")).toHaveValue("oasis");
  await studio.saved();
  await studio.page.reload();
  await expectDrawnByTiled(studio, "oasis");
  expect(await studio.cellsByCommand()).toEqual(await studio.cells());
});

test("a Tiled map from a recipe in a folder is drawn by Tiled", async ({ studio }) => {
  await tiledProject();
  const recipe = { samples: [{ file: "maps/oasis.tmx" }], model: { type: "tiled" } };
  await drop(studio, [dirname(written("game/sands.json", JSON.stringify(recipe)))]);
  await expectDrawnByTiled(studio, "sands");
});

test("a Tiled map of other rules is drawn by Tiled", ({ studio }) =>
  expectDrawnByTiled(studio, "Coast"));

test("a Tiled map from the corpus's desert is drawn by Tiled", async ({ studio }) => {
  const corpus = process.env.TILEWRIGHT_CORPUS;
  test.skip(!corpus, "TILEWRIGHT_CORPUS is not set");
  const names = ["desert.tmx", "desert.tsx", "tmw_desert_spacing.png"];
  await studio.choose(names.map((name) => join(corpus!, "tiled/maps", name)));
  await expectDrawnByTiled(studio, "desert");
});

test("an OBJ comes with its materials and their textures", async ({ studio }) => {
  const model = await studio.export("OBJ model");
  const named = (path: string, word: string) =>
    Array.from(readFileSync(path, "utf8").matchAll(new RegExp(`^${word} (.+)`, "gm")), ([, name]) =>
      join(dirname(path), name),
    );
  const textures = named(model, "mtllib").flatMap((path) => named(path, "map_Kd"));
  expect(textures.length).toBeGreaterThan(0);
  expect(textures.filter((path) => !existsSync(path))).toEqual([]);
});

test("an export is not named like a file that the project reads", async ({ studio }) => {
  const recipe = { samples: [{ file: "dots.png" }], grid: { size: [6, 6] } };
  const sample = await png(4, 4, (x, y) => [x + y === 0 ? 255 : 0, 0, 0]);
  await drop(studio, [written("dots.json", JSON.stringify(recipe)), written("dots.png", sample)]);
  await expect(studio.field("Project name")).toHaveValue("dots");
  await studio.finish();
  expect(basename(await studio.export("Picture"))).toBe("dots-new.png");
  expect(await studio.cellsByCommand()).toEqual(await studio.cells());
});

test("a Tiled map from a world is drawn by Tiled", async ({ studio }) => {
  await tiledProject();
  const maps = [0, 32].map((x) => ({ fileName: "maps/oasis.tmx", x, y: 0 }));
  await drop(studio, [
    dirname(written("game/land.world", JSON.stringify({ maps, type: "world" }))),
  ]);
  await expectDrawnByTiled(studio, "land");
});
