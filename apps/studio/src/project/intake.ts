// The bytes of the files that the user hands over.
import { unzipSync } from "fflate";
import { folderOf, join } from "./paths";
import type { Files } from "./project";

export type Picked = [path: string, file: File];

const maxMegabytes = 256;
const isClutter = (path: string) => /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/.test(path);
const isArchive = (path: string) => /\.zip$/i.test(path);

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

/** An archive is unpacked, unless it only lies among the other files of a folder. */
export async function contentsOf(picked: Picked[]): Promise<Files> {
  let total = 0;
  const admit = (path: string, bytes: number) => {
    total += bytes;
    if (total <= maxMegabytes * 2 ** 20) return true;
    throw new Error(`${path}: the studio opens up to ${maxMegabytes} MB at once.`);
  };
  const files = new Map<string, Files[string]>();
  const add = (path: string, bytes: Files[string]) => {
    const other = files.get(path);
    if (other && indexedDB.cmp(other, bytes) !== 0) {
      throw new Error(`Two of the files are named ${path}. Rename one, or open their folders.`);
    }
    files.set(path, bytes);
  };
  // Archivers write "./a/b" and "a\b" too.
  const pathOf = (name: string) => join("", name.replaceAll("\\", "/"));
  // What was picked by name is wanted, even if it is hidden.
  const wanted = picked.filter(([path]) => !isClutter(path.replace(/^[^/]*/, "")));
  const allArchives = wanted.every(([path]) => isArchive(path));
  for (const [path, file] of wanted.filter(([path, file]) => admit(path, file.size))) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!isArchive(path) || (folderOf(path) && !allArchives)) {
      add(path, bytes);
      continue;
    }
    const unpacked = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        !/[/\\]$/.test(name) && !isClutter(pathOf(name)) && admit(name, originalSize),
    });
    for (const [name, contents] of Object.entries(unpacked)) add(pathOf(name), contents);
  }
  return Object.fromEntries(files);
}
