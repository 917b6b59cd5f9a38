import { host } from "#host";

import { text } from "./arguments.js";
import { callForJson, engine } from "./native.js";
import type { Files } from "./options.js";
import { Overlay } from "./overlay.js";
import { pathThrough, stepsOf, treeOf, type Entry, type Tree } from "./tree.js";

/** The contents of files, by their paths from the folder of the one that was asked for. */
export type Outputs = Record<string, Uint8Array<ArrayBuffer>>;

export function pathOf(name: string, path: string | URL): string {
  return host.pathOf(path instanceof URL ? path : text(name, path));
}

/** The files of the engine's latest save: the one that was asked for, and then its companions. */
const savedFiles = () => callForJson<string[]>("tw_saved_files", []);

function haveSameBytes(one?: Entry, other?: Entry): boolean {
  if (!one || !other || !("bytes" in one) || !("bytes" in other)) return false;
  const bytes = other.bytes();
  return one.size === other.size && one.bytes().every((byte, at) => byte === bytes[at]);
}

/** Where a generator's files are. Outputs need this too, since a Tiled map refers to its art. */
export class Origin {
  readonly #tree: Tree;
  readonly #onDisk: boolean;

  constructor(files?: Files) {
    this.#tree = files ? treeOf(files) : host.disk();
    this.#onDisk = !files;
  }

  reading<Value>(read: () => Value): Value {
    new Overlay(this.#tree);
    return read();
  }

  /** What `write` would put at this path and beside it. */
  collect(path: string | URL, write: (path: string) => void): Outputs {
    const target = pathOf("path", path);
    const depth = stepsOf(target, this.#tree.start).length - 1;
    this.reading(() => write(target));
    const nameOf = (file: string) => stepsOf(file, this.#tree.start).slice(depth).join("/");
    return Object.fromEntries(savedFiles().map((file) => [nameOf(file), engine.FS.readFile(file)]));
  }

  /** Puts those files on the disk, and gives their absolute paths. */
  save(path: string | URL, write: (path: string) => void): string[] {
    const steps = stepsOf(pathOf("path", path), host.disk().start);
    // Files that were given in memory are taken to lie in the output's folder.
    const root = this.#onDisk ? "" : pathThrough(steps.slice(0, -1));
    const target = pathThrough(this.#onDisk ? steps : steps.slice(-1));
    const overlay = new Overlay(this.#onDisk ? this.#tree : this.#folder(root, target));
    write(target);
    const saved = savedFiles();
    const written = saved.filter((file) => overlay.isWritten(file));
    host.write(
      written.map((file) => [root + file, engine.FS.readFile(file)]),
      overlay.removed.map((file) => root + file),
    );
    return saved.map((file) => host.nameOf(root + file));
  }

  /** Without a file at `target` that has only its name in common with one in memory. */
  #folder(root: string, target: string): Tree {
    const disk = host.disk(root);
    const given = this.#tree.find(target);
    if (!given || haveSameBytes(given, disk.find(target))) return disk;
    return { ...disk, find: (path) => (path === target ? undefined : disk.find(path)) };
  }
}
