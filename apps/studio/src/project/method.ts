// How the engine chooses among the tiles that fit. Each edit returns a new recipe.
import type { Recipe } from "./recipe";

/** The engine's algorithm while projects and links were of version 1. */
const earlierAlgorithm = 2;

/** The engine refuses a `likeness` that would have no effect. */
const keysOf = {
  likeness: { algorithm: undefined, frequencies: "match" },
  weighted: { algorithm: undefined, frequencies: "weighted", likeness: undefined },
  earlier: { algorithm: earlierAlgorithm, likeness: undefined },
};

/** The first two are for samples. Under `earlier`, seeds give the cells of version 1. */
export type Method = keyof typeof keysOf;

export function withMethod(recipe: Recipe, method: Method): Recipe {
  return { ...recipe, ...keysOf[method] };
}

export function withCurrentMethod(recipe: Recipe, learnt: boolean): Recipe {
  return learnt ? withMethod(recipe, "likeness") : { ...recipe, algorithm: undefined };
}

export const usesEarlierMethod = (recipe: Recipe) => recipe.algorithm === earlierAlgorithm;
