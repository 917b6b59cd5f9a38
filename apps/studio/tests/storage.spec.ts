import { fixture, reloadWith } from "./records";
import { expect, test } from "./studio";

const sample = () => fixture("stored-1.json");

test("a project stored in version 1 opens, and is kept when another is opened", async ({
  studio,
  page,
}) => {
  const cells = ["water", "water", "sand", "sand", "water", "sand"];
  await reloadWith(studio, sample());
  expect(await studio.cells()).toEqual(cells);
  await expect(studio.field("Seed")).toHaveValue("12");
  await expect(studio.button("Remove 1 pin")).toBeVisible();
  await expect(studio.button("Remove region of sand")).toBeVisible();

  for (const name of [/^Brick sample/, /^Lagoon/]) {
    await studio.button("Gallery").click();
    await page.getByRole("button", { name }).click();
    await expect(studio.field("Project name")).toHaveValue(name);
  }
  expect(await studio.cells()).toEqual(cells);
});

test("a project from a newer studio is refused, and left alone", async ({ studio, page }) => {
  const stored = sample();
  stored["project/1-1"].version = 3;
  await reloadWith(studio, stored);
  await expect(page.getByRole("alert")).toContainText("newer studio");
  await expect(studio.field("Project name")).toHaveValue("Coast");
  await studio.button("Gallery").click();
  await expect(page.getByRole("button", { name: /^Unreadable project/ })).toBeVisible();
});

test("a bad link says why, and the studio still opens", async ({ studio, page }) => {
  await studio.open("example=coast&order=sideways");
  await expect(page.getByRole("alert")).toContainText("sideways");
  await studio.finish();
});
