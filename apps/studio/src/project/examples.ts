// The gallery. Its recipes and art are taken in from examples/ at build time.
import { parse } from "jsonc-parser";
import { asInVersion1 } from "./formerExamples";
import { stemOf } from "./paths";
import type { Files, Project } from "./project";
import type { Recipe } from "./recipe";
import { withSearch } from "./settings";

/** By the names of their files, without the extension. */
function byStem<Value>(files: Record<string, Value>): Map<string, Value> {
  return new Map(Object.entries(files).map(([path, value]) => [stemOf(path), value]));
}

const recipes = byStem(
  import.meta.glob<string>(["../../../../examples/*.json", "../../examples/*.json"], {
    query: "?raw",
    import: "default",
  }),
);
const assets = import.meta.glob<string>("./*/**/*.{png,vox,glb,gltf,bin,obj,csv,txt}", {
  base: "../../../../examples",
  query: "?url",
  import: "default",
  eager: true,
});
const pictures = byStem(
  import.meta.glob<string>(
    ["../../../../docs/images/*.{png,gif}", "../../examples/*.png", "!**/{studio,solve,*-tiles}*"],
    {
      query: "?url",
      import: "default",
      eager: true,
    },
  ),
);

export interface Example {
  id: string;
  title: string;
  kind: string;
  about: string;
  seed: number;
  picture?: string;
}

const catalogue: Record<string, [id: string, seed: number, about: string][]> = {
  "Tiles and sockets": [
    ["coast", 2026, "Ten tiles, turned and mirrored into 36."],
    ["farms", 1, "Houses and barns that cover several cells."],
    ["island", 2, "Every river runs from a spring to the sea."],
    ["realm", 1, "A coarse map, filled in with detail."],
    ["biomes", 1, "Noise lays out seas, deserts and snow."],
  ],
  "Learnt from a sample": [
    ["sketch", 1, "Three colours, ready to draw on."],
    ["brick-sample", 1, "Wrapped, it fits 36x24 and never 40x28."],
    ["brick", 1, "A texture that wraps at multiples of 8."],
    ["reef", 1, "Everything grows from the sea bed."],
    ["circuit", 1, "Learnt in all eight orientations."],
    ["isles", 1, "Cliffs keep facing the viewer."],
    ["village", 2, "Roads join up with no sockets."],
    ["dungeon", 1, "Connected, with a long way to the stairs."],
    ["level", 1, "The middle of a half-drawn level."],
  ],
  "Hexagonal, irregular and other grids": [
    ["hexagons", 2, "Coasts and rivers on hexagons."],
    ["town", 3, "A harbour on irregular quads."],
    ["maze", 1, "A perfect maze on triangles."],
    ["sudoku", 1, "A graph, with the clues as pins."],
  ],
  "3D": [
    ["port", 6, "A kit of glTF modules, fitted by their shapes."],
    ["terraces", 2, "Model synthesis from one stepped block."],
    ["buildings", 1, "Walls and roofs, learnt from voxels."],
    ["planet", 6, "The coast's tiles on a sphere."],
    ["uplift", 1, "Terrain with time as a fourth axis."],
  ],
};

export const examples: Example[] = Object.entries(catalogue).flatMap(([kind, entries]) =>
  entries.map(([id, seed, about]) => ({
    id,
    title: id.charAt(0).toUpperCase() + id.slice(1).replace("-", " "),
    kind,
    about,
    seed,
    picture: pictures.get(id),
  })),
);

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Those that the recipe names, or that lie in a folder that it names. */
async function fetchFiles(recipe: Recipe): Promise<Files> {
  const texts = [...new Set(textsIn(recipe))];
  const named = Object.entries(assets)
    .map(([path, url]) => [path.slice("./".length), url] as const)
    .filter(([path]) => texts.some((text) => path === text || path.startsWith(`${text}/`)));
  const fetched = named.map(async ([path, url]) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The example's file ${path} could not be loaded.`);
    return [path, new Uint8Array(await response.arrayBuffer())] as const;
  });
  return Object.fromEntries(await Promise.all(fetched));
}

/** With `earlier`, as it was in version 1, and made by the method of that time. */
export async function loadExample(id: string, earlier = false): Promise<Project> {
  const example = examples.find((each) => each.id === id);
  const read = recipes.get(id);
  if (!example || !read) throw new Error(`There is no example '${id}'.`);
  const current = withSearch(parse(await read()) as Recipe, { seed: example.seed });
  const recipe = earlier ? asInVersion1(id, current) : current;
  return { name: example.title, example: id, recipe, files: await fetchFiles(recipe) };
}
