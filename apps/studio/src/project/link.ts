// A link names an example and what was changed in its settings, as in
// #v=2&example=brick&seed=7&size=36x24&wrap=true&weight.sea=2.5
import { loadExample } from "./examples";
import type { Project } from "./project";
import {
  numberIn,
  seedIn,
  windowIn,
  windowText,
  type Constraint,
  type Recipe,
  type Region,
} from "./recipe";
import { withGrid, withModel, withSearch, withTile } from "./settings";

/** A link of version 1 has the same keys, but starts from the example as it was then. */
const version = "2";

interface Setting {
  read(recipe: Recipe): string | number | boolean | undefined;
  write(recipe: Recipe, text: string): Recipe;
}

/** An empty value takes away what the example sets. */
const optional = <Value>(text: string, parse: (text: string) => Value) =>
  text === "" ? undefined : parse(text);
const flag = (text: string) => ({ true: true, false: false })[text];

const settings: Record<string, Setting> = {
  seed: {
    read: (recipe) => recipe.search?.seed,
    write: (recipe, text) => withSearch(recipe, { seed: seedIn(text) }),
  },
  order: {
    read: (recipe) => recipe.search?.order,
    write: (recipe, order) => withSearch(recipe, { order }),
  },
  on_conflict: {
    read: (recipe) => recipe.search?.on_conflict,
    write: (recipe, text) => withSearch(recipe, { on_conflict: text }),
  },
  size: {
    read: (recipe) => recipe.grid?.size?.join("x"),
    write: (recipe, text) => withGrid(recipe, { size: text.split("x").map(numberIn) }),
  },
  divisions: {
    read: (recipe) => recipe.grid?.divisions,
    write: (recipe, text) => withGrid(recipe, { divisions: numberIn(text) }),
  },
  wrap: {
    read: (recipe) => recipe.grid?.wrap?.toString(),
    write: (recipe, text) => withGrid(recipe, { wrap: flag(text) ?? text.split(",") }),
  },
  model: {
    read: (recipe) => recipe.model?.type,
    write: (recipe, type) => withModel(recipe, { type }),
  },
  n: {
    read: (recipe) => windowText(recipe.model?.n),
    write: (recipe, text) => withModel(recipe, { n: windowIn(text) }),
  },
  symmetry: {
    read: (recipe) => recipe.model?.symmetry,
    write: (recipe, text) => withModel(recipe, { symmetry: numberIn(text) }),
  },
  wrap_input: {
    read: (recipe) => recipe.model?.wrap_input,
    write: (recipe, text) => withModel(recipe, { wrap_input: flag(text) }),
  },
  ground: {
    read: (recipe) => recipe.model?.ground,
    write: (recipe, text) => withModel(recipe, { ground: flag(text) }),
  },
  frequencies: {
    read: (recipe) => recipe.frequencies ?? "",
    write: (recipe, text) => ({ ...recipe, frequencies: optional(text, String) }),
  },
  likeness: {
    read: (recipe) => recipe.likeness ?? "",
    write: (recipe, text) => ({ ...recipe, likeness: optional(text, numberIn) }),
  },
  algorithm: {
    read: (recipe) => recipe.algorithm,
    write: (recipe, text) => ({ ...recipe, algorithm: numberIn(text) }),
  },
  constraints: {
    read: (recipe) => JSON.stringify(recipe.constraints ?? []),
    write: (recipe, text) => ({ ...recipe, constraints: JSON.parse(text) as Constraint[] }),
  },
  regions: {
    read: (recipe) => JSON.stringify(recipe.regions ?? []),
    write: (recipe, text) => ({ ...recipe, regions: JSON.parse(text) as Region[] }),
  },
};

const weightPrefix = "weight.";

function describe(recipe: Recipe): Map<string, string> {
  const values = [
    ...Object.entries(settings).map(([key, setting]) => [key, setting.read(recipe)] as const),
    ...(recipe.tiles ?? []).map((tile) => [weightPrefix + tile.name, tile.weight] as const),
  ];
  return new Map(
    values.flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]])),
  );
}

function apply(recipe: Recipe, [key, text]: [string, string]): Recipe {
  if (key.startsWith(weightPrefix)) {
    return withTile(recipe, key.slice(weightPrefix.length), { weight: numberIn(text) });
  }
  const setting = Object.hasOwn(settings, key) ? settings[key] : undefined;
  if (!setting)
    throw new Error(`The link has a setting '${key}', which this studio does not know.`);
  return setting.write(recipe, text);
}

/** The part of the link after the `#`. */
export async function linkTo(example: string, recipe: Recipe): Promise<string> {
  const original = describe((await loadExample(example)).recipe);
  const changed = [...describe(recipe)].filter(
    ([key, text]) => key === "seed" || original.get(key) !== text,
  );
  return new URLSearchParams([["v", version], ["example", example], ...changed]).toString();
}

/** Nothing if it names no example. */
export async function followLink(fragment: string): Promise<Project | undefined> {
  const parameters = new URLSearchParams(fragment);
  const example = parameters.get("example");
  if (example === null) return undefined;
  const made = parameters.get("v") ?? version;
  if (made !== "1" && made !== version) throw new Error("The link was made by a newer studio.");
  parameters.delete("v");
  parameters.delete("example");
  const project = await loadExample(example, made === "1");
  return { ...project, recipe: [...parameters].reduce(apply, project.recipe) };
}
