// A change of the map's size. Paint that no longer fits is shelved, and returns when it fits again.
import { areaOf, regionOf, withAreas } from "./paint";
import type { Project } from "./project";
import { cellOf, positionOf, type Constraint, type Region } from "./recipe";
import { withGrid } from "./settings";

export interface Shelf {
  /** Pins and routes, each with its place among the recipe's constraints. */
  constraints: [number, Constraint][];
  /** Painted ones, with masks of any size. */
  regions: Region[];
}

const positionsOf = ({ at, from, to }: Constraint) =>
  [at, from, to].filter((each) => each !== undefined).map((each) => [each].flat());

function withShelved(constraints: Constraint[] = [], shelf?: Shelf): Constraint[] {
  const all = [...constraints];
  for (const [index, constraint] of shelf?.constraints ?? []) all.splice(index, 0, constraint);
  return all;
}

function extentOf({ mask }: Region): number[] {
  const rows = typeof mask === "object" ? (mask.rows ?? []) : [];
  return [rows[0]?.length ?? 0, rows.length];
}

/** By what they allow, the positions in painted regions. */
function paintedIn(regions: Region[]): Map<string, number[][]> {
  const painted = new Map<string, number[][]>();
  for (const region of regions) {
    const extent = extentOf(region);
    for (const { tiles, cells } of areaOf(region, extent)) {
      const positions = cells.map((cell) => positionOf(cell, extent));
      painted.set(tiles, positions.concat(painted.get(tiles) ?? []));
    }
  }
  return painted;
}

export function resized({ recipe, outside }: Project, before: number[], size: number[]) {
  const fits = (position: number[]) => position.every((along, axis) => along < (size[axis] ?? 1));
  const stays = (constraint: Constraint) => positionsOf(constraint).every(fits);
  const constraints = withShelved(recipe.constraints, outside);
  const regions = [
    ...(recipe.regions ?? []).filter((region) => areaOf(region, before).length > 0),
    ...(outside?.regions ?? []),
  ];
  const areas = (inside: boolean, shape: number[]) =>
    Array.from(paintedIn(regions), ([tiles, positions]) => ({
      tiles,
      cells: positions.filter((at) => fits(at) === inside).map((at) => cellOf(at, shape)),
    })).filter(({ cells }) => cells.length > 0);

  const hull = [0, 1].map((axis) => Math.max(...regions.map((each) => extentOf(each)[axis]!)));
  const shelf: Shelf = {
    constraints: [...constraints.entries()].filter(([, constraint]) => !stays(constraint)),
    regions: areas(false, hull).map((area) => regionOf(area, hull)),
  };
  const kept = { ...recipe, constraints: constraints.filter(stays) };
  return {
    recipe: withGrid(withAreas(kept, before, areas(true, size), size), { size }),
    outside: shelf.constraints.length + shelf.regions.length > 0 ? shelf : undefined,
  };
}

/** How much there is of each kind of paint. */
export function tally({ constraints, regions }: Shelf) {
  const routes = constraints.filter(([, { type }]) => type === "route").length;
  const cells = [...paintedIn(regions).values()].reduce((sum, { length }) => sum + length, 0);
  return { pins: constraints.length - routes, routes, cells };
}
