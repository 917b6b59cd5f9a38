// Which files name which others.
import { folderOf, join } from "./paths";
import type { Files } from "./project";

const entities: Record<string, string> = { amp: "&", apos: "'", gt: ">", lt: "<", quot: '"' };

/** As it may be meant in JSON, in XML or in a URI. */
function readingsOf(name: string): string[] {
  const decoders = [
    () => JSON.parse(`"${name}"`) as string,
    () => name.replace(/&(\w+);/g, (whole, word: string) => entities[word] ?? whole),
    () => decodeURIComponent(name),
  ];
  const readings = decoders.flatMap((decode) => {
    try {
      return [decode().replaceAll("\\", "/")];
    } catch {
      return [];
    }
  });
  return [...new Set(readings)];
}

/** The paths that a recipe, a file of Tiled's or a glTF model mentions. They may start with "..". */
export function referencesOf(path: string, bytes: Uint8Array | undefined): string[] {
  if (!/\.(json|xml|tm[xj]|ts[xj]|t[xj]|world|gltf|glb)$/i.test(path)) return [];
  const quoted = new TextDecoder().decode(bytes).matchAll(/"([^"\n]{1,255}\.[a-z]\w{1,4})"/gi);
  return Array.from(quoted, ([, name = ""]) => readingsOf(name))
    .flat()
    .map((name) => join(folderOf(path), name));
}

/** These files, those that they name, and so on, as far as `find` has them. */
export function withReferred(files: Files, find: (path: string) => Files[string] | undefined) {
  const all = new Map(Object.entries(files));
  for (const [path, bytes] of all) {
    for (const wanted of referencesOf(path, bytes).filter((each) => !all.has(each))) {
      const found = find(wanted);
      if (found) all.set(wanted, found);
    }
  }
  return Object.fromEntries(all);
}
