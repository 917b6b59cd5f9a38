// Edits of a recipe. Each returns a new one.
import type { Constraint, Grid, Model, Recipe, Search, Socket, Tile } from "./recipe";

export function withGrid(recipe: Recipe, change: Grid): Recipe {
  return { ...recipe, grid: { ...recipe.grid, ...change } };
}

export function withModel(recipe: Recipe, change: Model): Recipe {
  return { ...recipe, model: { ...recipe.model, ...change } };
}

export function withSearch(recipe: Recipe, change: Search): Recipe {
  return { ...recipe, search: { ...recipe.search, ...change } };
}

/** The engine gives names in normal form C, however the recipe spells them. */
const isNamed = (tile: Tile, name: string) => `${tile.name}`.normalize() === name.normalize();

export function findTile(recipe: Recipe, name: string): Tile | undefined {
  return recipe.tiles?.find((tile) => isNamed(tile, name));
}

/** A tile that was learnt, or read from a model, gets its entry when it is first changed. */
export function withTile(recipe: Recipe, name: string, change: Partial<Tile>): Recipe {
  const listed = recipe.tiles ?? [];
  const tiles = findTile(recipe, name) ? listed : [...listed, { name }];
  return {
    ...recipe,
    tiles: tiles.map((tile) => (isNamed(tile, name) ? { ...tile, ...change } : tile)),
  };
}

/** By side, in whichever form the recipe gives them. */
export function socketsOf(tile: Tile | undefined, sides: readonly string[]): Map<string, Socket> {
  const sockets = tile?.sockets ?? {};
  return new Map(
    Array.isArray(sockets)
      ? sockets.map((socket, side) => [sides[side] ?? "", socket])
      : Object.entries(sockets),
  );
}

/** Replaces a constraint. Without `old` it adds one, and without `constraint` it removes one. */
export function withConstraint(
  recipe: Recipe,
  old: Constraint | undefined,
  constraint: Constraint | undefined,
): Recipe {
  const all = recipe.constraints ?? [];
  const changed = old
    ? all.map((each) => (each === old ? constraint : each))
    : [...all, constraint];
  return { ...recipe, constraints: changed.filter((each) => each !== undefined) };
}

export function findConstraint(recipe: Recipe, type: string): Constraint | undefined {
  return recipe.constraints?.find((constraint) => constraint.type === type);
}

/** Without what needs a map with edges. */
export function unbounded(recipe: Recipe): Recipe {
  const regions = recipe.regions?.filter(({ mask, height }) => !mask && !height);
  const bounded = {
    constraints: undefined,
    complete: undefined,
    mask: undefined,
    coarse: undefined,
  };
  return { ...recipe, ...bounded, regions };
}
