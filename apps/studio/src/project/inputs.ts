// Which of the user's files the command would be given, and where the others belong.
import { folderOf, join, nameOf, stemOf } from "./paths";
import type { Files } from "./project";
import { referencesOf, withReferred } from "./references";

export interface Inputs {
  paths: string[];
  files: Files;
}

const pictures = /\.(png|jpe?g)$/i;

/** Tiled also saves its maps and tile sets as .json. */
const isTiledMap = (bytes?: Uint8Array) => /"tilesets"\s*:/.test(new TextDecoder().decode(bytes));

const first = (found: string[]) => found.slice(0, 1);
const all = (found: string[]) => found;
/** The engine finds models at any depth of a folder. */
const outermost = (found: string[]) =>
  found.length > 1 ? [...new Set(found.map((path) => path.split("/")[0]!))] : found;

function recipeOrMaps(found: string[], files: Files): string[] {
  const maps = found.filter((path) => isTiledMap(files[path]));
  return maps[0] === found[0] ? maps : first(found);
}

/** Loose pictures are samples, and those of a folder are tiles. */
function samplesOrTiles(found: string[]): string[] {
  const loose = found.filter((path) => !folderOf(path));
  if (loose.length > 0 || found.length === 1) return loose.length > 0 ? loose : found;
  let folder = folderOf(found[0]!);
  while (folder && !found.every((path) => path.startsWith(`${folder}/`))) folder = folderOf(folder);
  return [folder || "tiles"];
}

/** Those that refer to others come first. */
const kinds: [RegExp, (found: string[], files: Files) => string[]][] = [
  [/\.world$/i, first],
  [/\.json$/i, recipeOrMaps],
  [/\.(tmx|tmj)$/i, all],
  [/(?<!(^|\/)samples)\.xml$/i, first],
  [/\.(tsx|tsj)$/i, first],
  [/\.(gltf|glb|vox)$/i, outermost],
  // Or the texture of such a model would be taken for a sample.
  [/\.obj$/i, all],
  [pictures, samplesOrTiles],
  [/\.(csv|tsv)$/i, all],
  [/\.txt$/i, all],
  [/./, first],
];

const depthOf = (path: string) => path.split("/").length;

function pathsAmong(files: Files): string[] {
  const given = Object.keys(files).sort((a, b) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1));
  const others = (path: string) =>
    referencesOf(path, files[path]).filter((named) => nameOf(named) !== nameOf(path));
  const referred = new Set(given.flatMap(others).map(nameOf));
  const free = given.filter((path) => !referred.has(nameOf(path)));
  for (const [names, choose] of kinds) {
    const found = (free.length > 0 ? free : given).filter((path) => names.test(path));
    if (found.length > 0) return choose(found, files);
  }
  throw new Error("There are no files in that.");
}

/** The pictures of a folder's subfolders, as its own, if it has none itself. */
function gathered(folder: string, files: Files): Files {
  const found = Object.entries(files).filter(([path]) => pictures.test(path));
  if (found.some(([path]) => folderOf(path) === folder)) return {};
  const within = (path: string) => (path.startsWith(`${folder}/`) ? folder.length + 1 : 0);
  return Object.fromEntries(
    found.map(([path, bytes]) => [
      `${folder}/${path.slice(within(path)).replaceAll("/", "-")}`,
      bytes,
    ]),
  );
}

/** A file chooser gives no folders, so loose files are also put where the inputs look for them. */
function placed(paths: string[], files: Files): Files {
  const loose = new Map(Object.entries(files).filter(([path]) => !folderOf(path)));
  const isInput = (path: string) => paths.some((each) => `${path}/`.startsWith(`${each}/`));
  const inputs = Object.fromEntries(Object.entries(files).filter(([path]) => isInput(path)));
  const find = (path: string) => files[path.replace(/^(\.\.\/)+/, "")] ?? loose.get(nameOf(path));
  const found = { ...files, ...withReferred(inputs, find) };
  // The art of a tile set in Gumin's format lies in a folder of the set's name.
  for (const set of paths.filter((path) => /\.xml$/i.test(path))) {
    for (const [name, bytes] of loose) {
      if (!/\.(png|vox)$/i.test(name)) continue;
      found[join(folderOf(set), `${stemOf(set)}/${name}`)] ??= bytes;
    }
  }
  const [only = ""] = paths;
  const hasOnlyPictures = !Object.keys(inputs).some((path) => /\.(gltf|glb|vox)$/i.test(path));
  return !files[only] && hasOnlyPictures ? { ...found, ...gathered(only, files) } : found;
}

export function inputsAmong(given: Files): Inputs {
  const paths = pathsAmong(given);
  const files = Object.entries(placed(paths, given));
  // All is moved down as many folders as any path climbs, so that "../art" has somewhere to lead.
  const climbs = files.reduce((most, [path]) => Math.max(most, path.split("../").length - 1), 0);
  const lowered = (path: string) => join("files/".repeat(climbs), path);
  return {
    paths: paths.map(lowered),
    files: Object.fromEntries(files.map(([path, bytes]) => [lowered(path), bytes])),
  };
}
