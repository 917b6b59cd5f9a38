// Files to hand to the studio.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { encodePng } from "tilewright";
import { command, expect, namesIn, test, type Studio } from "./studio";

export function written(name: string, contents: string | Uint8Array = ""): string {
  const path = test.info().outputPath("input", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

export const inside = (folder: string) => readdirSync(folder).map((name) => join(folder, name));

/** As from the desktop. */
export async function drop({ page }: Studio, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  }
}

/** The page shows what the command makes of the same input, and of the exported recipe. */
export async function expectOpened(studio: Studio, name: string, ...input: string[]) {
  await expect(studio.field("Project name")).toHaveValue(name);
  await studio.type("Seed", 5);
  await studio.finish();
  const result = test.info().outputPath("direct.json");
  command("generate", ...input, "--seed=5", "-o", result);
  const cells = await studio.cells();
  expect(cells).toEqual(namesIn(result));
  expect(await studio.cellsByCommand()).toEqual(cells);
}

export function png(width: number, height: number, colour: (x: number, y: number) => number[]) {
  const pixels = Array.from({ length: width * height }, (_, at) => [
    ...colour(at % width, Math.floor(at / width)),
    255,
  ]);
  return encodePng({ width, height, data: Uint8Array.from(pixels.flat()) });
}

/** Three by two tiles of 8x8, with a margin of 1 and a spacing of 2. Their rims are all alike. */
export const spacedSheet = () =>
  png(30, 20, (x, y) => {
    const [across, down] = [(x + 9) % 10, (y + 9) % 10];
    if (across > 7 || down > 7) return [255, 0, 255];
    if (across % 7 === 0 || down % 7 === 0) return [20, 90, 20];
    return [100 * Math.floor(x / 10), 200 * Math.floor(y / 10), 90];
  });
