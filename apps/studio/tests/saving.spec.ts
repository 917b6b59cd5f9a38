import { expect, Studio, test } from "./studio";

async function pin(studio: Studio, from: [number, number], to = from) {
  await studio.page.bringToFront();
  await studio.button("Pin tiles").click();
  await studio.drag(from, to);
}

async function secondTab({ page }: Studio): Promise<Studio> {
  const tab = new Studio(await page.context().newPage());
  await tab.solved();
  return tab;
}

/** As when tabs are edited at the same moment, or one of them is frozen. */
const deafen = ({ page }: Studio) =>
  page.context().addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation());
  });

async function begin(studio: Studio) {
  await studio.solved("example=coast&size=12x8");
  await studio.type("Project name", "Bay");
  await studio.saved();
}

async function deleteBay(studio: Studio) {
  await studio.button("Gallery").click();
  await studio.page.getByRole("button", { name: /^Sketch/ }).click();
  await expect(studio.field("Project name")).toHaveValue("Sketch");
  await studio.button("Gallery").click();
  studio.page.once("dialog", (question) => question.accept());
  await studio.button("Delete Bay").click();
  await expect(studio.button("Delete Bay")).toBeHidden();
}

test("two tabs on one project add to each other's work", async ({ studio }) => {
  await begin(studio);
  const other = await secondTab(studio);
  await pin(studio, [1, 1], [10, 1]);
  await expect(other.button("Remove 10 pins")).toBeVisible();
  await pin(other, [5, 6]);
  for (const tab of [other, studio]) {
    await expect(tab.button("Remove 11 pins")).toBeVisible();
    await tab.saved();
  }
  const cells = await other.cells();
  await studio.page.reload();
  await expect(studio.button("Remove 11 pins")).toBeVisible();
  expect(await studio.cells()).toEqual(cells);
  await studio.button("Gallery").click();
  await expect(studio.page.locator(".saved li")).toHaveCount(1);
});

test("edits that cross are both kept, and each tab reloads its own", async ({ studio }) => {
  await deafen(studio);
  await begin(studio);
  const other = await secondTab(studio);
  await pin(studio, [1, 1], [10, 1]);
  await expect(studio.button("Remove 10 pins")).toBeVisible();
  await studio.saved();
  await pin(other, [5, 6]);
  await expect(other.page.getByText("Another tab changed this project")).toBeVisible();
  await other.saved();

  await studio.page.reload();
  await expect(studio.button("Remove 10 pins")).toBeVisible();
  await studio.openSaved("Bay (copy)");
  await expect(studio.button("Remove 1 pin")).toBeVisible();
});

for (const told of [true, false]) {
  test(`a project that another tab deleted ${told ? "openly" : "unheard"} is saved whole`, async ({
    studio,
    page,
  }) => {
    if (!told) await deafen(studio);
    await begin(studio);
    await deleteBay(await secondTab(studio));
    if (told) {
      await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
      await studio.button("Dismiss").click();
    }
    await pin(studio, [5, 6]);
    await expect(studio.button("Remove 1 pin")).toBeVisible();
    const cells = await studio.cells();
    await studio.saved();
    await page.reload();
    await expect(studio.field("Project name")).toHaveValue("Bay");
    expect(await studio.cells()).toEqual(cells);
  });
}

test("work that cannot be saved says so, and is not left unasked", async ({ studio, page }) => {
  await begin(studio);
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await studio.type("Seed", 31);
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("The disk is full.");

  await studio.button("Gallery").click();
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  await page.getByRole("button", { name: /^Sketch/ }).click();
  await asked;
  await studio.button("Close").click();
  await expect(studio.field("Seed")).toHaveValue("31");

  await page.evaluate((works) => void (IDBObjectStore.prototype.put = works), put);
  await studio.type("Seed", 32);
  await studio.saved();
});

/** Holds back the page's messages to the engine, as if that were busy, until the result is called. */
async function holdEngine({ page }: Studio) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (...message: [unknown]) {
      held.push(() => postMessage.apply(this, message));
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => release.evaluate((run) => run());
}

test("an edit that the engine has yet to take is saved before another project opens", async ({
  studio,
  page,
}) => {
  await begin(studio);
  const release = await holdEngine(studio);
  await studio.type("Seed", 31);
  await studio.button("Gallery").click();
  await page.getByRole("button", { name: /^Sketch/ }).click();
  await page.waitForLoadState("networkidle");
  await release();
  await expect(studio.field("Project name")).toHaveValue("Sketch");
  await studio.openSaved("Bay");
  await expect(studio.field("Seed")).toHaveValue("31");
});

test("a refused edit takes no other edit back with it", async ({ studio, page }) => {
  await begin(studio);
  await studio.type("Seed", "many");
  await expect(page.getByRole("alert")).toContainText("seed");
  await expect(studio.field("Project name")).toHaveValue("Bay");

  const release = await holdEngine(studio);
  await studio.type("Width", 11);
  await studio.type("Height", 7);
  await studio.type("Seed", "many");
  await release();
  await expect(studio.field("Seed")).toHaveValue("2026");
  expect(await studio.cells()).toHaveLength(11 * 7);
});

test("watching again says that it gives up the cells that were worked on", async ({
  studio,
  page,
}) => {
  await begin(studio);
  await pin(studio, [5, 6]);
  await expect(studio.button("Remove 1 pin")).toBeVisible();
  const healed = await studio.cells();
  await studio.button("Watch again").click();
  await expect(page.getByText("Undo brings back")).toBeVisible();
  await studio.button("Undo").click();
  expect(await studio.cells()).toEqual(healed);
});
