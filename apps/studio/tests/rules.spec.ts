import { join } from "node:path";
import { command, expect, namesIn, root, test } from "./studio";

function sketchByCommand(...options: string[]): string[] {
  const [sketch, result] = [
    join(root, "apps/studio/examples/sketch.json"),
    test.info().outputPath("sketch.json"),
  ];
  command("generate", sketch, "--size=24x24", "--seed=1", ...options, "-o", result);
  return namesIn(result);
}

test("the method and the likeness reach the engine and a link", async ({ studio, page }) => {
  await studio.solved("example=sketch&size=24x24");
  await expect(studio.field("Likeness")).toHaveAttribute("aria-valuetext", "0.5");
  expect(await studio.cells()).toEqual(sketchByCommand());
  await studio.field("Likeness").fill("18");
  const faithful = sketchByCommand("--likeness=0.9");
  expect(faithful).not.toEqual(sketchByCommand());
  expect(await studio.cells()).toEqual(faithful);
  const link = await studio.link();

  await studio.field("Method").selectOption("Plain weights");
  await expect(studio.field("Likeness")).toBeHidden();
  expect(await studio.cells()).toEqual(sketchByCommand("--frequencies=weighted"));
  await studio.field("Method").selectOption("Like the sample");
  expect(await studio.cells()).toEqual(sketchByCommand());

  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.goto("about:blank");
  await studio.solved(link);
  expect(await studio.cells()).toEqual(faithful);
});

test("a window that is not square reaches the engine and a link", async ({ studio }) => {
  await studio.solved("example=sketch&size=24x24&symmetry=2");
  await studio.type("N, the width of a pattern", "2x4");
  expect(await studio.cells()).toEqual(sketchByCommand("--symmetry=2", "-n", "2x4"));
  expect(await studio.link()).toContain("&n=2x4");
});

test("the ground reaches the engine and a link", async ({ studio }) => {
  await studio.solved("example=sketch&size=24x24&symmetry=2");
  await studio.field("Keep the ground low").click();
  await expect(studio.field("Keep the ground low")).toBeChecked();
  const grounded = sketchByCommand("--symmetry=2", "--ground");
  expect(grounded).not.toEqual(sketchByCommand("--symmetry=2"));
  expect(await studio.cells()).toEqual(grounded);
  expect(await studio.link()).toContain("&ground=true");
});

test("drawing on a sample changes its patterns and the output", async ({ studio, page }) => {
  await studio.solved("example=sketch&size=24x24&symmetry=1");
  const counts = page.getByRole("region", { name: "Patterns" }).locator("li small");
  const total = async () => (await counts.allInnerTexts()).reduce((sum, text) => sum + +text, 0);
  await studio.type("N, the width of a pattern", 2);
  await expect.poll(() => counts.count()).toBeLessThan(40);
  // The sample wraps, so there is a window for each of its 12x12 pixels.
  expect(await total()).toBe(144);
  const before = await counts.count();

  await studio.field("Another colour").fill("#12c0de");
  const editor = page.getByRole("application", { name: "Sample" });
  const { width, height } = (await editor.boundingBox())!;
  await editor.click({ position: { x: (9.5 * width) / 12, y: (9.5 * height) / 12 } });
  await expect(counts).toHaveCount(before + 4);
  const cells = await studio.cells();
  expect(cells).toContain("#12c0de");
  expect(await studio.pixels("picture", [0x12, 0xc0, 0xde])).toBeGreaterThan(0);
  expect(await studio.cellsByCommand()).toEqual(cells);

  await studio.field("Symmetry").selectOption("2");
  await expect.poll(total).toBe(2 * 144);
  await studio.field("The sample wraps").click();
  await expect.poll(total).toBe(2 * 11 * 11);
});

test("a colour can be drawn out of a sample altogether", async ({ studio, page }) => {
  await studio.solved("example=sketch&size=24x24");
  await studio.button("Fill").click();
  await studio.button("#").click();
  const editor = page.getByRole("application", { name: "Sample" });
  const { width, height } = (await editor.boundingBox())!;
  await editor.click({ position: { x: (3.5 * width) / 12, y: (3.5 * height) / 12 } });
  await expect(studio.button("Undo")).toBeEnabled();
  expect(await studio.cells()).not.toContain("o");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a tile's legal neighbours follow its sockets", async ({ studio, page }) => {
  await studio.solved("example=coast&size=12x8");
  await studio.button("Sockets").click();
  await studio.button("cottage").click();
  const above = (name: string) =>
    studio.field("Neighbours at -y").getByLabel(name, { exact: true });
  await expect(studio.field("Socket at -y")).toHaveValue("grass, grass");
  await expect(above("meadow 0")).toBeVisible();
  await expect(above("sea 0")).toBeHidden();
  await studio.type("Socket at -y", "sea, sea");
  await expect(above("sea 0")).toBeVisible();
  await expect(above("meadow 0")).toBeHidden();
  await studio.type("Socket at -y", "lava");
  await expect(page.getByText("Nothing fits on this side.")).toBeVisible();
  const cells = await studio.cells();
  expect(await studio.cellsByCommand()).toEqual(cells);
});
