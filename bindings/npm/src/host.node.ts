import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { normalize, sep } from "node:path";
import { cwd } from "node:process";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { InputError } from "./errors.js";
import type { Host } from "./host.js";
import { replaceFiles } from "./replace.node.js";
import type { Entry } from "./tree.js";

// The engine has one root, so on Windows it sees C:\maps as /C:/maps.
const windows = sep === "\\";
const inside = (path: string) =>
  windows ? path.replaceAll(sep, "/").replace(/^[a-z]:/i, "/$&") : path;
const outside = (path: string) => (windows ? path.replace(/^\/([a-z]:)\/?/i, "$1/") : path);

function entryAt(path: string, stat: typeof statSync): Entry | undefined {
  const found = stat(path, { bigint: true, throwIfNoEntry: false });
  if (found?.isDirectory()) return { names: () => readdirSync(path) };
  if (found?.isSymbolicLink()) return { link: inside(readlinkSync(path)) };
  if (!found?.isFile()) return undefined;
  const identity = found.ino ? `${found.dev} ${found.ino}` : undefined;
  return { size: Number(found.size), bytes: () => readFileSync(path), identity };
}

export const host: Host = {
  engineBytes: () => readFile(new URL("engine.wasm", import.meta.url)),

  pause: () => setImmediate(),

  disk: (root) =>
    root === undefined
      ? { start: inside(cwd()), find: (path) => entryAt(outside(path), lstatSync) }
      : { start: "/", find: (path) => entryAt(outside(root + path), statSync) },

  pathOf(path) {
    if (typeof path === "string") return inside(path);
    if (path.protocol === "file:") return inside(fileURLToPath(path));
    throw new InputError(`${path.href}: fetch it first, and give its bytes in the option 'files'`);
  },

  nameOf: (path) => normalize(outside(path)),

  write(files, stale) {
    replaceFiles(files.map(([path, bytes]) => [outside(path), bytes]));
    for (const path of stale) rmSync(outside(path), { force: true });
  },
};
