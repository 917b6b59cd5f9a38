// A recipe's sample, as the pixel editor sees it.
import { join } from "./paths";
import type { Project } from "./project";
import type { Recipe, Rows, Sample, Tile } from "./recipe";

/** The names of tiles, by row and then column. A picture's tiles are colours, as `#rrggbb`. */
export type Sheet = string[][];

export const maxSide = 128;

export const isColour = (name: string) => /^#([0-9a-f]{6}|[0-9a-f]{8})$/i.test(name);

function colourName(rgba: Uint8ClampedArray): string {
  const channels = rgba[3] === 255 ? rgba.subarray(0, 3) : rgba;
  return `#${Array.from(channels, (value) => value.toString(16).padStart(2, "0")).join("")}`;
}

async function readPicture(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet | undefined> {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(maxSide, maxSide).getContext("2d");
  if (!context || width > maxSide || height > maxSide) return undefined;
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const at = 4 * (y * width + x);
      return colourName(data.subarray(at, at + 4));
    }),
  );
}

export function readRows(rows: Rows): Sheet {
  return rows.map((row) => Array.from(row, String));
}

/** Nothing if the file is not a picture, or is too large to draw on. */
export async function readFile(
  path: string,
  { files, folder = "" }: Pick<Project, "files" | "folder">,
) {
  const bytes = files[join(folder, path)];
  return bytes && /\.png$/i.test(path) ? readPicture(bytes) : undefined;
}

function rowsOf(sheet: Sheet): Rows {
  const asText = sheet.every((row) => row.every((name) => Array.from(name).length === 1));
  return asText ? sheet.map((row) => row.join("")) : sheet;
}

/** A picture that is drawn on becomes rows of colours, so the recipe holds the whole change. */
export function withSheet(project: Project, index: number, layer: number, sheet: Sheet) {
  const { recipe, spareTiles } = project;
  const rows = rowsOf(sheet);
  // The other layers follow a change of size.
  const [width, filler = ""] = [sheet[0]?.length ?? 0, tilesIn(sheet)[0]];
  const fitted = (other: Rows) =>
    rowsOf(resizedSheet(readRows(other), width, sheet.length, filler));
  const change = ({ layers }: Sample) =>
    layers ? { layers: layers.map(fitted).with(layer, rows) } : { rows };
  const samples = recipe.samples?.map((sample, at) => (at === index ? change(sample) : sample));
  return sortTiles({ ...recipe, samples }, spareTiles);
}

/** The engine would take a tile that is in no sample for a misspelling, so it is kept apart. */
function sortTiles(recipe: Recipe, spareTiles: Tile[] = []): Partial<Project> {
  const { samples = [] } = recipe;
  const tiles = [...(recipe.tiles ?? []), ...spareTiles];
  if (tiles.length === 0 || samples.some(({ rows, layers }) => !rows && !layers)) return { recipe };
  const sheets = samples.flatMap(({ rows, layers = [] }) => (rows ? [rows] : layers)).map(readRows);
  const used = new Set(sheets.flat(2).map((name) => name.normalize()));
  const isUsed = ({ name }: Tile) => used.has(`${name}`.normalize());
  return {
    recipe: { ...recipe, tiles: tiles.filter(isUsed) },
    spareTiles: tiles.filter((tile) => !isUsed(tile)),
  };
}

export function drawn(sheet: Sheet, points: [number, number][], name: string): Sheet {
  const copy = sheet.map((row) => [...row]);
  for (const [x, y] of points) {
    const row = copy[y];
    if (row?.[x] !== undefined) row[x] = name;
  }
  return copy;
}

/** The cells that have the same tile as x,y and are joined to it. */
export function patchAt(sheet: Sheet, x: number, y: number): [number, number][] {
  const name = sheet[y]?.[x];
  const patch = new Map<string, [number, number]>([[`${x},${y}`, [x, y]]]);
  for (const [px, py] of patch.values()) {
    for (const [nx, ny] of [
      [px - 1, py],
      [px + 1, py],
      [px, py - 1],
      [px, py + 1],
    ] as const) {
      if (name !== undefined && sheet[ny]?.[nx] === name) patch.set(`${nx},${ny}`, [nx, ny]);
    }
  }
  return [...patch.values()];
}

/** New cells hold `name`. */
export function resizedSheet(sheet: Sheet, width: number, height: number, name: string): Sheet {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => sheet[y]?.[x] ?? name),
  );
}

/** The most common first. */
export function tilesIn(sheet: Sheet): string[] {
  const counts = new Map<string, number>();
  for (const name of sheet.flat()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}
