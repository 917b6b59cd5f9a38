// Prints how long a user waits, as rows of Markdown. docs/internals/speed.md describes them.
import { test } from "../tests/studio";

declare global {
  var clock: { longestGap: number; touched: number; drawn: number };
}

/** Runs in the page. A timer that comes late shows how long the page was blocked. */
function startClock() {
  globalThis.clock = { longestGap: 0, touched: 0, drawn: 0 };
  let last = performance.now();
  setInterval(() => {
    clock.longestGap = Math.max(clock.longestGap, performance.now() - last);
    last = performance.now();
  }, 4);
  addEventListener("pointerdown", () => (clock.touched = performance.now()), true);
  const { drawImage } = CanvasRenderingContext2D.prototype;
  const seen = new WeakSet();
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    drawImage.call(this, image, ...place);
    if (image instanceof ImageBitmap && !seen.has(image)) clock.drawn = performance.now();
    seen.add(image);
  };
}

test.beforeEach(({ page }) => page.addInitScript(startClock));

for (const example of ["coast", "sketch"]) {
  test(`solving ${example}`, async ({ studio, page }) => {
    await studio.solved(`example=${example}&size=256x256`);
    await page.evaluate(() => (clock.longestGap = 0));
    await page.keyboard.press("n");
    await page.waitForTimeout(500);
    await studio.reaches("Solved");
    const gap = await page.evaluate(() => clock.longestGap);
    console.log(`| Longest block, playing ${example} at 256x256 | ${gap.toFixed(0)} ms |`);
  });

  test(`painting on ${example}`, async ({ studio, page }) => {
    await studio.solved(`example=${example}&size=128x128`);
    await studio.button("Paint a region").click();
    const waits = [];
    for (let dab = 0; dab < 15; dab++) {
      await page.mouse.move(...(await studio.locate(8 + 8 * dab, 10 + ((37 * dab) % 100))));
      await page.waitForTimeout(200);
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(600);
      await studio.reaches("Solved");
      waits.push(await page.evaluate(() => clock.drawn - clock.touched));
    }
    waits.sort((a, b) => a - b);
    const [median, most] = [waits[7], waits[14]].map((wait) => wait.toFixed(0));
    console.log(
      `| Brush to healed picture, ${example} at 128x128 | ${median} ms, at most ${most} |`,
    );
  });
}
