import { readFileSync } from "node:fs";
import { command, example, expect, namesIn, test } from "./studio";

test("it opens on the coast, solving at once, and ends as the command does", async ({
  studio,
  page,
}) => {
  await studio.open();
  await expect(studio.field("Project name")).toHaveValue("Coast");
  await expect(studio.field("Width")).toHaveValue("40");
  await expect(studio.field("Height")).toHaveValue("28");
  await expect(studio.field("Seed")).toHaveValue("2026");
  await studio.reaches("Solved");

  const result = test.info().outputPath("coast.json");
  const report = JSON.parse(
    command("generate", example("coast.json"), "--seed=2026", "--json", "-o", result),
  );
  const counts = {
    Choices: "choices",
    Forced: "forced",
    Contradictions: "contradictions",
    Undos: "backtracks",
    Restarts: "restarts",
    Repairs: "repairs",
    "Pairs verified": "pairs_checked",
  };
  for (const [label, key] of Object.entries(counts))
    expect(await studio.count(label)).toBe(report[key]);
  const cells = namesIn(result);
  expect(await studio.cells()).toEqual(cells);
  expect(await studio.cellsByCommand()).toEqual(cells);
  await expect((await studio.point(31, 7)).getByRole("listitem")).toHaveText(
    `${cells[7 * 40 + 31]} 100%`,
  );

  const picture = test.info().outputPath("coast.png");
  command("generate", example("coast.json"), "--seed=2026", "-o", picture);
  expect(readFileSync(await studio.export("Picture")).subarray(0, 24)).toEqual(
    readFileSync(picture).subarray(0, 24),
  );
  expect(readFileSync(await studio.export("Tiled map"), "utf8")).toMatch(
    /<map [^>]*width="40" height="28"/,
  );
  expect(page.url()).not.toContain("#");
});

test("a search is stepped, looked into, played slowly and finished", async ({ studio, page }) => {
  await studio.solved("example=coast&size=20x14");
  const cells = await studio.cells();
  await studio.button("Single step").click();
  await studio.reaches("Paused");
  await expect(studio.field("Choices")).toHaveText("1");
  await studio.button("Single step").click();
  await expect(studio.field("Choices")).toHaveText("2");
  await expect(studio.field("Pairs verified")).toHaveText("–");

  const card = await studio.point(10, 13);
  await expect(card).toContainText("tiles left");
  const chances = (await card.locator("li small").allInnerTexts()).map(parseFloat);
  expect(chances.length).toBeGreaterThan(2);
  expect(Math.abs(chances.reduce((sum, each) => sum + each) - 100)).toBeLessThan(3);

  const canvas = page.locator("canvas.picture");
  const picture = () => canvas.evaluate((each: HTMLCanvasElement) => each.toDataURL());
  const blend = await picture();
  await studio.button("Entropy").click();
  await expect.poll(picture).not.toBe(blend);
  await studio.button("Blend").click();
  await expect.poll(picture).toBe(blend);

  await studio.field("Speed").fill("0");
  await expect(studio.field("Speed")).toHaveAttribute("aria-valuetext", "1/64×");
  await studio.button("Play").click();
  await expect.poll(() => studio.count("Choices")).toBeGreaterThan(2);
  await studio.button("Pause").click();
  await studio.reaches("Paused");
  await studio.button("Finish now").click();
  expect(await studio.cells()).toEqual(cells);
});

test("the settings reach the engine, the exported recipe and a link", async ({ studio, page }) => {
  await studio.solved();
  await studio.type("Width", 18);
  await studio.type("Height", 12);
  await studio.type("Seed", "18446744073709551615");
  await studio.button("x").click();
  await studio.field("Order").selectOption("Scanline");
  await studio.field("On conflict").selectOption("Backtrack");
  expect((await studio.cells()).some((name) => name.startsWith("forest"))).toBe(true);
  await studio.field("Weight of forest").fill("0");
  const cells = await studio.cells();
  expect(cells).toHaveLength(18 * 12);
  expect(cells.some((name) => name.startsWith("forest"))).toBe(false);
  // Eighteen more pairs than without wrapping would mean the wrong axis.
  expect(await studio.count("Pairs verified")).toBe(18 * 12 + 18 * 11);
  expect(await studio.cellsByCommand()).toEqual(cells);

  const link = await studio.link();
  expect(link).toContain("order=scanline&on_conflict=backtrack");
  await studio.type("Width", 9);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.goto("about:blank");
  await studio.solved(link);
  expect(await studio.cells()).toEqual(cells);
});

test("the wrapped brick sample is impossible at 40x28, and finishes at 36x24", async ({
  studio,
  page,
}) => {
  await studio.open("example=brick-sample&size=40x28");
  await studio.finish("Impossible");
  await expect(page.getByRole("region", { name: "Explanation" })).toContainText("40x28");
  expect(await studio.pixels("marks", [0xff, 0x2d, 0x55])).toBeGreaterThan(0);
  await studio.type("Width", 36);
  await studio.type("Height", 24);
  expect(await studio.cells()).toHaveLength(36 * 24);
  await expect(page.getByRole("region", { name: "Explanation" })).toBeHidden();
});

test("contradictions are marked where they happen, in a map that is solved too", async ({
  studio,
}) => {
  await studio.solved("example=island&seed=1");
  expect(await studio.count("Contradictions")).toBeGreaterThan(0);
  expect(await studio.pixels("marks", [0xff, 0x2d, 0x55])).toBeGreaterThan(0);
});

test("every example in the gallery has its picture, and is solved", async ({ studio, page }) => {
  await studio.solved();
  await studio.button("Gallery").click();
  const cards = page.locator(".card");
  const titles = await cards.locator("strong").allInnerTexts();
  expect(titles).toEqual(expect.arrayContaining(["Coast", "Hexagons", "Town", "Port"]));
  await expect(cards.locator("img[src]")).toHaveCount(titles.length);
  await studio.button("Close").click();
  for (const [at, title] of titles.entries()) {
    // With no pointer, for the browser would draw the whole gallery each time.
    await studio.button("Gallery").dispatchEvent("click");
    await cards.nth(at).dispatchEvent("click");
    await expect(studio.field("Project name")).toHaveValue(title);
    await studio.finish();
    await expect(page.getByRole("alert")).toBeHidden();
  }
});
