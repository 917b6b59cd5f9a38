// All that is in version-1/ was made by the studio of commit 990acef, with its own engine.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { fixture, reloadWith } from "./records";
import { command, expect, namesIn, test, type Studio } from "./studio";

/** `projects` and `links` give the digest of the cells that each one showed. */
const { projects, links, records } = fixture("version-1/browser.json");
const exported = join(import.meta.dirname, "version-1/exported");

async function digest(studio: Studio): Promise<string> {
  await studio.finish();
  const cells = await studio.cells();
  return createHash("sha256").update(cells.join("\n")).digest("hex").slice(0, 16);
}

test("stored projects open with their cells, also once they are stored again", async ({
  studio,
  page,
}) => {
  await reloadWith(studio, records);
  expect(await digest(studio)).toBe(projects.Picture);
  for (const name of ["Matched", "Blank", "Healed"]) {
    await studio.openSaved(name);
    expect(await digest(studio), name).toBe(projects[name]);
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    await page.reload();
    expect(await digest(studio), name).toBe(projects[name]);
    expect(await studio.cellsByCommand()).toEqual(await studio.cells());
  }
  await expect(studio.button("Remove 2 pins")).toBeVisible();
});

test("a project that was stored without its example's files opens", async ({ studio }) => {
  const whole = ([key]: [string, unknown]) => !key.startsWith("files/");
  await reloadWith(studio, Object.fromEntries(Object.entries(records).filter(whole)));
  await studio.openSaved("Healed");
  expect(await digest(studio)).toBe(projects.Healed);
});

test("one action moves a project to the current method, and it stays there", async ({
  studio,
  page,
}) => {
  const result = test.info().outputPath("result.json");
  command("generate", join(exported, "picture.json"), "-o", result);
  await reloadWith(studio, records);
  await expect(studio.field("Likeness")).toBeHidden();
  await studio.button("Use the current method").click();
  await expect(studio.field("Likeness")).toBeVisible();
  expect(await studio.cells()).toEqual(namesIn(result));
  await studio.button("Undo").click();
  expect(await digest(studio)).toBe(projects.Picture);

  await studio.button("Redo").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  expect(await studio.cells()).toEqual(namesIn(result));
  await expect(studio.button("Use the current method")).toBeHidden();
});

for (const link of Object.keys(links)) {
  test(`the link ${link} gives its cells, and so does a new link to it`, async ({ studio }) => {
    await studio.open(link);
    expect(await digest(studio)).toBe(links[link]);
    const renewed = await studio.link();
    expect(renewed).toMatch(/^v=2&.*&algorithm=2/);
    await studio.page.goto("about:blank");
    await studio.open(renewed);
    expect(await digest(studio)).toBe(links[link]);
  });
}

test("an exported recipe gives its cells under the earlier method", async ({ studio }) => {
  await studio.solved("example=coast&size=4x4");
  await studio.choose(exported, /^A folder/);
  await expect(studio.field("Project name")).toHaveValue("picture");
  await studio.field("Method").selectOption("Earlier method");
  expect(await digest(studio)).toBe(projects.Picture);
});
