// Files that the user hands over: which of them is the input, and where the others belong.
import { unzipSync } from "fflate";
import { folderOf, nameOf, resolve, stemOf } from "./paths";
import type { Files } from "./project";

export type Picked = [path: string, file: File];

const maxMegabytes = 256;
const isClutter = (path: string) => /(^|\/)(\.|__MACOSX\/)/.test(path);

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return found;
    for (const each of some) if (!isClutter(each.name)) found.push(...(await walk(each)));
  }
}

export function chosen(files: Iterable<File>): Picked[] {
  return Array.from(files, (file) => [file.webkitRelativePath || file.name, file]);
}

/** With all that is in any folders. */
export async function dropped({ items }: DataTransfer): Promise<Picked[]> {
  const found = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? walk(entry) : chosen(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

/** Archives are unpacked. */
export async function contentsOf(picked: Picked[]): Promise<Files> {
  let total = 0;
  const admit = (path: string, bytes: number) => {
    if (isClutter(path)) return false;
    total += bytes;
    if (total <= maxMegabytes * 2 ** 20) return true;
    throw new Error(`${path}: the studio opens up to ${maxMegabytes} MB at once.`);
  };
  const entries: [string, Uint8Array<ArrayBuffer>][] = [];
  for (const [path, file] of picked.filter(([path, file]) => admit(path, file.size))) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!/\.zip$/i.test(path)) {
      entries.push([path, bytes]);
      continue;
    }
    const unpacked = unzipSync(bytes, {
      filter: ({ name, originalSize }) => !name.endsWith("/") && admit(name, originalSize),
    });
    entries.push(...Object.entries(unpacked));
  }
  return Object.fromEntries(entries);
}

/** Those that refer to others come first. */
const kinds = [
  { names: /\.json$/i },
  { names: /\.(tmx|tmj)$/i, several: true },
  { names: /(?<!(^|\/)samples)\.xml$/i },
  { names: /\.(tsx|tsj)$/i },
  { names: /\.(gltf|glb|vox)$/i, several: true, folder: true },
  { names: /\.(png|jpe?g)$/i, several: true, folder: true },
  { names: /\.(csv|tsv)$/i },
  { names: /\.txt$/i, several: true },
  { names: /./ },
];

const depthOf = (path: string) => path.split("/").length;

/** What the command would be given. */
export function inputsAmong(files: Files): string[] {
  const all = Object.keys(files).sort((a, b) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1));
  const referred = new Set(all.flatMap((path) => referencesOf(path, files)).map(nameOf));
  const free = all.filter((path) => !referred.has(nameOf(path)));
  const paths = free.length > 0 ? free : all;
  for (const { names, several, folder } of kinds) {
    const found = paths.filter((path) => names.test(path));
    const [first] = found;
    if (first === undefined) continue;
    if (folder && folderOf(first) && found.length > 1) return [folderOf(first)];
    return several ? found.filter((path) => folderOf(path) === folderOf(first)) : [first];
  }
  throw new Error("There are no files in that.");
}

/** The paths that a recipe, a file of Tiled's or a glTF model mentions. */
function referencesOf(path: string, files: Files): string[] {
  if (!/\.(json|xml|tm[xj]|ts[xj]|gltf)$/i.test(path)) return [];
  const quoted = new TextDecoder().decode(files[path]).matchAll(/"([^"\n]{1,255}\.[a-z]{3,4})"/gi);
  return Array.from(quoted, ([, name = ""]) =>
    resolve(folderOf(path), name.replaceAll("\\/", "/")),
  );
}

/** A file chooser gives no folders, so loose files are also put where the inputs look for them. */
export function placed(files: Files, inputs: string[]): Files {
  const loose = new Map(Object.entries(files).filter(([path]) => !folderOf(path)));
  const all = { ...files };
  const visited = new Set(inputs);
  for (const path of visited) {
    for (const wanted of referencesOf(path, all)) {
      const bytes = all[wanted] ?? loose.get(nameOf(wanted));
      if (!bytes) continue;
      all[wanted] = bytes;
      visited.add(wanted);
    }
  }
  // The art of a tile set in Gumin's format lies in a folder of the set's name.
  for (const set of inputs.filter((path) => /\.xml$/i.test(path))) {
    for (const [name, bytes] of loose) {
      if (/\.png$/i.test(name)) all[resolve(folderOf(set), `${stemOf(set)}/${name}`)] ??= bytes;
    }
  }
  return all;
}
