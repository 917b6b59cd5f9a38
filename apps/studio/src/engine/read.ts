import { parse } from "jsonc-parser";
import { load, type Generator } from "tilewright";
import { exportRecipe } from "tilewright/editing";
import { inputsAmong } from "../project/inputs";
import { folderOf, freeStem, stemOf } from "../project/paths";
import { drawSeed, type Files, type Project } from "../project/project";
import type { Recipe } from "../project/recipe";
import { withSearch } from "../project/settings";
import type { Cut, Input } from "./messages";

const namesShown = 12;

function recipeIn(bytes: Uint8Array | undefined): Recipe {
  return parse(new TextDecoder().decode(bytes)) as Recipe;
}

/** Tiled also saves its maps and tile sets as .json. */
function isRecipe(path: string, files: Files): boolean {
  return /\.json$/i.test(path) && !("tilewidth" in recipeIn(files[path]));
}

function inputOf(generator: Generator, path: string, files: Files): Input {
  if (isRecipe(path, files)) {
    const recipe = recipeIn(files[path]);
    const seed = recipe.search?.seed ?? drawSeed();
    return { recipe: withSearch(recipe, { seed }), files, folder: `/${folderOf(path)}` };
  }
  const name = `${freeStem("input", files)}.json`;
  const { [name]: recipe, ...others } = exportRecipe(generator, name, { seed: drawSeed() });
  return { recipe: recipeIn(recipe), files: others };
}

/** A file may have been put in several places, so it is known by its bytes. */
function unusedAmong(given: Files, files: Files, generator: Generator): string[] {
  const used = new Set(generator.filesRead().map((path) => files[path.slice(1)]));
  const unused = Object.keys(given).filter((path) => !used.has(given[path]));
  if (unused.length === 0) return [];
  const more = unused.length > namesShown ? ` and ${unused.length - namesShown} more` : "";
  return [`Not used: ${unused.sort().slice(0, namesShown).join(", ")}${more}`];
}

/** Whatever the engine reads, as a recipe and its files. */
export async function read(given: Files, cut?: Cut): Promise<Project> {
  const { paths, files } = inputsAmong(given);
  const [first = ""] = paths;
  const generator = await load(paths, { files, ...cut });
  try {
    // A recipe gives its warnings whenever it is compiled. Other files are read only this once.
    const warnings = [
      ...(isRecipe(first, files) ? [] : generator.warnings),
      ...unusedAmong(given, files, generator),
    ];
    return { name: stemOf(first) || "Untitled", warnings, ...inputOf(generator, first, files) };
  } finally {
    generator.free();
  }
}
