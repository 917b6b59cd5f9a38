import { copyFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { drop, expectOpened, inside, written } from "./inputs";
import { command, example, expect, root, test } from "./studio";

test.beforeEach(({ studio }) => studio.solved("example=coast&size=8x6"));

test("a dropped PNG is learnt from, and can be drawn on", async ({ studio, page }) => {
  await drop(studio, [example("samples/brick.png")]);
  await expectOpened(studio, "brick", example("samples/brick.png"));
  await studio.field("Another colour").fill("#12c0de");
  await page.getByRole("application", { name: "Sample" }).press("Enter");
  await studio.button("Tiles").click();
  await expect(studio.field("Weight of #12c0de")).toBeVisible();
});

test("a picture of many shades is learnt in classes of colour", async ({ studio, page }) => {
  const picture = join(root, "tests/cases/many-shades.png");
  await drop(studio, [picture]);
  await expectOpened(studio, "many-shades", picture);
  const report = JSON.parse(command("generate", picture, "--json", "-o", written("texture.png")));
  await expect(page.getByText(`in ${report.colour_classes} classes of colour`)).toBeVisible();
  await expect(studio.field("N, the width of a pattern")).toHaveValue("");

  const before = await studio.cells();
  await studio.button("Select").click();
  await studio.drag([4, 4], [20, 20]);
  await studio.button("Roll again").click();
  const rolled = await studio.cells();
  expect(rolled.slice(21 * 48)).toEqual(before.slice(21 * 48));
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  expect(await studio.cells()).toEqual(rolled);
  expect(await studio.cellsByCommand()).toEqual(rolled);
});

test("levels as text are learnt in a tall window, and exported as text", async ({ studio }) => {
  const levels = [
    written("hills.txt", "..........\n...o......\n..###...#.\n##########\n"),
    written("pits.txt", "..........\r\n.....oo...\r\n..........\r\n###..#####\r\n"),
  ];
  await drop(studio, levels);
  await expectOpened(studio, "hills", ...levels);
  await studio.type("Width", 30);
  await studio.type("Height", 4);
  await studio.field("Model").selectOption("Overlapping");
  await studio.type("N, the width of a pattern", "2x4");
  await studio.reaches("Solved");
  const result = written("result.txt");
  command("generate", ...levels, "-n", "2x4", "--size=30x4", "--seed=5", "-o", result);
  const text = readFileSync(await studio.export("Text"), "utf8");
  expect(text).toMatch(/^\.{30}\n([.o#]{30}\n){3}$/);
  expect(text).toBe(readFileSync(result, "utf8"));
});

test("a recipe opens with its loose art, as an editor on Windows saves it", async ({
  studio,
  page,
}) => {
  const text = readFileSync(example("farms.json"), "utf8");
  const recipe = written("Farms.JSON", `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  const art = Array.from(new Set(text.match(/tiles\/.*?\.png/g)), example);
  await studio.choose([recipe, ...art]);
  await expectOpened(studio, "Farms", example("farms.json"));
  const cells = await studio.cells();
  await page.reload();
  expect(await studio.cells()).toEqual(cells);
});

test("a dropped folder with a tile set in Gumin's format", async ({ studio }) => {
  const set = written(
    "Pond.xml",
    `<set><tiles><tile name="sea" symmetry="X"/><tile name="boat" symmetry="X" weight="0.2"/></tiles>
     <neighbors><neighbor left="sea" right="sea"/><neighbor left="sea" right="boat"/></neighbors></set>`,
  );
  for (const name of ["sea.png", "boat.png"])
    copyFileSync(example(`tiles/terrain/${name}`), written(`Pond/${name}`));
  await drop(studio, [dirname(set)]);
  await expectOpened(studio, "Pond", set);
  await studio.type("Exact weight of boat", 0);
  expect(new Set(await studio.cells())).toEqual(new Set(["sea 0"]));
});

test("a Tiled map that the studio exported is learnt from", async ({ studio }) => {
  const map = await studio.export("Tiled map");
  await drop(studio, inside(dirname(map)));
  await expectOpened(studio, "coast", map);
});

test("voxels", async ({ studio }) => {
  const voxels = written("steps.vox");
  // Not every small model can be grown, so this takes cells that no release changes.
  const fixed = ["--frequencies=weighted", "--seed=2", "--size=8x8x5"];
  command("generate", example("terraces.json"), ...fixed, "-o", voxels);
  await drop(studio, [voxels]);
  await expectOpened(studio, "steps", voxels);
});

test("a folder of glTF modules, and its model as GLB", async ({ studio }) => {
  await studio.choose(example("modules/port"), /^A folder/);
  await expectOpened(studio, "port", example("modules/port"));
  const model = readFileSync(await studio.export("3D model"));
  expect(model.toString("latin1", 0, 4)).toBe("glTF");
  expect(model.readUInt32LE(8)).toBe(model.length);
});

test("a bad file or setting shows the engine's message, and loses no work", async ({
  studio,
  page,
}) => {
  await studio.type("Seed", 77);
  const cells = await studio.cells();
  const bad: [string, RegExp][] = [
    [written("typo.json", '{"tiles": [{"name": "a", "wieght": 2}]}'), /typo\.json.*wieght.*weight/],
    [written("cut.png", readFileSync(example("samples/reef.png")).subarray(0, 60)), /cut\.png/],
    [written("bare.json", readFileSync(example("coast.json"))), /sea\.png/],
    [
      written("huge.json", '{"samples": [{"rows": ["ab", "ba"]}], "grid": {"size": [2000, 2000]}}'),
      /limit/,
    ],
  ];
  for (const [file, message] of bad) {
    await drop(studio, [file]);
    await expect(page.getByRole("alert")).toContainText(message);
    await studio.button("Dismiss").click();
  }
  await studio.type("Seed", "many");
  await expect(page.getByRole("alert")).toContainText("seed");
  await expect(studio.field("Seed")).toHaveValue("77");
  expect(await studio.cells()).toEqual(cells);
  await expect(studio.button("Undo")).toBeEnabled();
  await page.reload();
  expect(await studio.cells()).toEqual(cells);
});

test("a tile named with markup is shown as text", async ({ studio, page }) => {
  const name = "<img src=x onerror=alert(1)><b>bold</b>";
  const tiles = [{ name, colour: "#336699", sockets: ["a", "a", "a", "a"] }];
  await drop(studio, [written("odd.json", JSON.stringify({ tiles, grid: { size: [4, 4] } }))]);
  await expect(page.getByText(name, { exact: true })).toBeVisible();
  await studio.finish();
  await expect(await studio.point(1, 1)).toContainText(name);
  await studio.button("Sockets").click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await expect(page.locator("b, img[src=x]")).toHaveCount(0);
});
