import { readFileSync } from "node:fs";
import { drop, written } from "./inputs";
import { expect, test, type Studio } from "./studio";

const outside = (studio: Studio) => studio.field("Outside the map");

test("the dungeon has its stairs again when it is wide enough, even after a reload", async ({
  studio,
  page,
}) => {
  await studio.solved("example=dungeon");
  const before = await studio.cells();
  await studio.type("Width", 40);
  await expect(outside(studio)).toContainText("1 pin and 1 route");
  await studio.saved();
  await page.reload();
  await expect(outside(studio)).toContainText("1 pin and 1 route");
  await studio.type("Width", 52);
  await expect(outside(studio)).toBeHidden();
  await studio.finish();
  const after = await studio.cells();
  expect(after[30 * 52 + 46]).toBe(">");
  expect(after).toEqual(before);
});

test("pins and regions return bit by bit, until they are discarded", async ({ studio }) => {
  const tiles = ["a", "b", "c"].map((name) => ({
    name,
    weight: name === "a" ? 1 : 1e-4,
    sockets: ["s", "s", "s", "s"],
  }));
  const recipe = {
    tiles,
    grid: { size: [4, 3] },
    constraints: [{ type: "pin", at: [3, 2], tiles: "c" }],
    regions: [{ mask: { rows: [".###", "....", "#..."] }, tiles: "b" }],
    search: { seed: 1 },
  };
  await studio.solved("example=coast&size=4x4");
  await drop(studio, [written("marks.json", JSON.stringify(recipe))]);
  await expect(studio.field("Project name")).toHaveValue("marks");
  await studio.finish();
  const resize = async (side: string, length: number) => {
    await studio.type(side, length);
    return (await studio.cells()).join("");
  };
  expect(await resize("Width", 2)).toBe("abaaba");
  expect(await resize("Height", 1)).toBe("ab");
  await expect(outside(studio)).toContainText("1 pin and 3 cells of regions");
  expect(await resize("Width", 5)).toBe("abbba");
  expect(await resize("Height", 3)).toBe("abbbaaaaaabaaca");
  await expect(outside(studio)).toBeHidden();

  await resize("Width", 3);
  await studio.button("Discard it").click();
  expect(await resize("Width", 4)).toBe("abbaaaaabaaa");
});

test("a tile that is drawn out of the sample keeps its settings", async ({ studio, page }) => {
  const tiles = [{ name: "o", colour: "#123456", weight: 3 }];
  const recipe = { tiles, samples: [{ rows: ["..x.", "x..o"] }], model: { type: "tiled" } };
  await studio.solved("example=coast&size=4x4");
  await drop(studio, [written("dots.json", JSON.stringify(recipe))]);
  await expect(studio.field("Project name")).toHaveValue("dots");
  await studio.type("Sample width", 3);
  await studio.saved();
  await page.reload();
  await studio.field("Ink").getByRole("button", { name: "o", exact: true }).click();
  await page.getByRole("application", { name: "Sample" }).press("Enter");
  const exported = JSON.parse(readFileSync(await studio.export("Recipe"), "utf8"));
  expect(exported.tiles).toContainEqual(expect.objectContaining(tiles[0]));
});
