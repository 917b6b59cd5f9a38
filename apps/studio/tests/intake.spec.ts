// Whatever the user hands over is used, or named.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { zipSync } from "fflate";
import { drop, expectOpened, inside, png, spacedSheet, written } from "./inputs";
import { example, expect, test } from "./studio";

test.beforeEach(({ studio }) => studio.solved("example=coast&size=8x6"));

test("a folder of modules is taken with all its subfolders", async ({ studio }) => {
  const copies = inside(example("modules/port")).map((path, index) =>
    written(`kit/${["low", "high/er"][index % 2]}/${basename(path)}`, readFileSync(path)),
  );
  const kit = dirname(dirname(copies[0]));
  await studio.choose(kit, /^A folder/);
  await expectOpened(studio, "kit", kit);
});

test("the corpus's hexagons are 20 modules", async ({ studio, page }) => {
  const corpus = process.env.TILEWRIGHT_CORPUS;
  test.skip(!corpus, "TILEWRIGHT_CORPUS is not set");
  await studio.choose(join(corpus!, "gltf/hex"), /^A folder/);
  await expect(studio.field("Project name")).toHaveValue("hex");
  await expect(page.getByLabel(/^Exact weight of hex_/)).toHaveCount(20);
});

test("pictures of tiles are taken from all subfolders", async ({ studio, page }) => {
  const tile = (shade: number) => png(3, 3, (x, y) => [x === 1 && y === 1 ? shade : 0, 0, 0]);
  written("art/land/grass.png", await tile(100));
  written("art/land/rock.png", await tile(150));
  const art = dirname(dirname(written("art/sea/deep.png", await tile(200))));
  await drop(studio, [art]);
  await expect(studio.field("Project name")).toHaveValue("art");
  await expect(page.getByLabel(/^Exact weight of/)).toHaveCount(3);
});

test("several tables are all learnt from, also out of an archive", async ({ studio }) => {
  const tables = [written("one.csv", "a,b\nb,a\n"), written("two.csv", "a,c\nc,a\n")];
  const archive = zipSync({
    "./one.csv": readFileSync(tables[0]),
    "more\\two.csv": readFileSync(tables[1]),
    "__MACOSX/._one.csv": new Uint8Array(4),
  });
  await drop(studio, [written("tables.zip", archive)]);
  await expectOpened(studio, "one", ...tables);
  await expect(studio.page.getByText(/^Not used/)).toBeHidden();
});

test("unused files and the engine's warnings are shown, also after a reload", async ({
  studio,
  page,
}) => {
  const map = `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="set" tilewidth="8" tileheight="8" margin="1" spacing="2">
    <image source="sheet.png" width="30" height="20"/></tileset>
    <imagelayer name="Sky"><image source="sky.png"/></imagelayer>
    <layer name="Ground" width="2" height="2"><data encoding="csv">1,2,2,1</data></layer></map>`;
  const sheet = written("sheet.png", await spacedSheet());
  await drop(studio, [written("level.tmx", map), sheet, written("notes.md", "To do")]);
  await expect(studio.field("Project name")).toHaveValue("level");
  await studio.saved();
  await page.reload();
  await expect(studio.warnings.getByText(/sky\.png/)).toBeVisible();
  await expect(studio.warnings.getByText("Not used: notes.md")).toBeVisible();
  await studio.button("Clear").click();
  await expect(page.getByText("Not used")).toBeHidden();
});

test("two files of one name are refused", async ({ studio, page }) => {
  const archive = zipSync({ "level.txt": Buffer.from("cd\ndc\n") });
  await drop(studio, [written("level.txt", "ab\nba\n"), written("more.zip", archive)]);
  await expect(page.getByRole("alert")).toContainText("Two of the files are named level.txt");
});

test("a sheet is cut with a margin and spacing, once the engine asks", async ({ studio, page }) => {
  const sheet = written("sheet.png", await spacedSheet());
  await studio.button("Open").click();
  await studio.type("Tile size in pixels", 11);
  await studio.field("What the picture shows").selectOption("A sheet of tiles");
  await page.keyboard.press("Escape");
  await studio.choose(sheet, /^A picture made of tiles/);

  const notice = page.locator(".notice");
  await expect(notice).toContainText(/sheet\.png.*--tile-size/);
  await notice.getByLabel("Tile size in pixels").fill("8x8");
  await notice.getByLabel("Margin in pixels").fill("1");
  await notice.getByLabel("Spacing in pixels").fill("2");
  await studio.button("Cut it like this").click();
  await expect(page.getByLabel(/^Exact weight of/)).toHaveCount(6);
  await expectOpened(studio, "sheet", sheet, "--tile-size=8", "--margin=1", "--spacing=2");
  await expect(notice).toBeHidden();
});

test("a region's mask is still found after another project was refused", async ({
  studio,
  page,
}) => {
  const tiles = ["a", "b"].map((name) => ({ name, sockets: ["s", "s", "s", "s"] }));
  const recipe = { tiles, grid: { size: [4, 4] }, regions: [{ mask: "left.png", tiles: "b" }] };
  const mask = written("left.png", await png(2, 1, (x) => Array(3).fill(x === 0 ? 255 : 0)));
  await drop(studio, [written("half.json", JSON.stringify(recipe)), mask]);
  await expect(studio.field("Project name")).toHaveValue("half");
  await studio.saved();
  await page.evaluate(() => (location.hash = "example=coast&order=sideways"));
  await expect(page.getByRole("alert")).toContainText("sideways");
  await expectOpened(studio, "half", join(dirname(mask), "half.json"));
});
