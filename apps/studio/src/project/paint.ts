// Paint is part of the recipe: a `pin` for each pinned cell, and a region for each kind of area.
import { cellOf, positionOf, type Names, type Recipe, type Region } from "./recipe";

export interface Area {
  tiles: string;
  cells: number[];
}

const inside = "#";
const outside = ".";

export function pinsOf(recipe: Recipe, size: number[]): Map<number, Names> {
  const pins = new Map<number, Names>();
  for (const { type, at, tiles } of recipe.constraints ?? []) {
    if (type === "pin" && at && tiles) pins.set(cellOf([at].flat(), size), tiles);
  }
  return pins;
}

/** Nothing for a region that no brush could have made, which is then left as it is. */
export function areaOf(
  { mask, tiles, ...others }: Region,
  [width = 1, height = 1]: number[],
): Area[] {
  const rows = typeof mask === "object" ? mask.rows : undefined;
  if (typeof tiles !== "string" || Object.keys(others).length > 0) return [];
  const painted = (row: unknown) =>
    typeof row === "string" && row.length === width && /^[#.]+$/.test(row);
  if (rows?.length !== height || !rows.every(painted)) return [];
  const marks = rows.join("");
  const cells = [];
  for (let at = marks.indexOf(inside); at >= 0; at = marks.indexOf(inside, at + 1)) cells.push(at);
  return [{ tiles, cells }];
}

export function regionOf({ tiles, cells }: Area, [width = 1, height = 1]: number[]): Region {
  const marks = Array<string>(width * height).fill(outside);
  for (const cell of cells) marks[cell] = inside;
  const rows = Array.from({ length: height }, (_, y) =>
    marks.slice(y * width, (y + 1) * width).join(""),
  );
  return { mask: { rows }, tiles };
}

export function areasOf(recipe: Recipe, size: number[]): Area[] {
  return (recipe.regions ?? []).flatMap((region) => areaOf(region, size));
}

export function withAreas(recipe: Recipe, before: number[], areas: Area[], size = before): Recipe {
  const regions = [
    ...(recipe.regions ?? []).filter((region) => areaOf(region, before).length === 0),
    ...areas.filter((area) => area.cells.length > 0).map((area) => regionOf(area, size)),
  ];
  return { ...recipe, regions: regions.length > 0 ? regions : undefined };
}

export function erased(recipe: Recipe, size: number[], cells: Set<number>): Recipe {
  const constraints = recipe.constraints?.filter(
    ({ type, at }) => !(type === "pin" && at && cells.has(cellOf([at].flat(), size))),
  );
  const areas = areasOf(recipe, size).map((area) => ({
    ...area,
    cells: area.cells.filter((cell) => !cells.has(cell)),
  }));
  return withAreas({ ...recipe, constraints }, size, areas);
}

/** New paint covers the old. */
export function pinned(recipe: Recipe, size: number[], cells: Set<number>, tiles: string): Recipe {
  const cleared = erased(recipe, size, cells);
  const pins = [...cells].map((cell) => ({ type: "pin", at: positionOf(cell, size), tiles }));
  return { ...cleared, constraints: [...(cleared.constraints ?? []), ...pins] };
}

export function zoned(recipe: Recipe, size: number[], cells: Set<number>, tiles: string): Recipe {
  const cleared = erased(recipe, size, cells);
  const areas = areasOf(cleared, size);
  const same = areas.find((area) => area.tiles === tiles);
  if (same) same.cells = [...same.cells, ...cells];
  else areas.push({ tiles, cells: [...cells] });
  return withAreas(cleared, size, areas);
}
