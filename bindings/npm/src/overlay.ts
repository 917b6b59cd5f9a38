// The file system that the engine sees. It reads through to a tree, and keeps what is written.
import type { FileNode } from "./engine.js";
import { engine } from "./native.js";
import { pathThrough, type Entry, type Tree } from "./tree.js";

const folderMode = 0o040777;
const fileMode = 0o100666;
const linkMode = 0o120777;
/** Of the files whose numbers come from their identities. */
const diskDevice = 2;
const errno = { noAccess: 2, noEntry: 44 };

/** Any other exception would pass through the engine without its knowing. */
function orErrno<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new engine.FS.ErrnoError(errno.noAccess);
  }
}

export class Overlay {
  /** The absolute paths of the tree's files that the engine has removed. */
  readonly removed: string[] = [];
  readonly #tree: Tree;
  readonly #read = new Set<FileNode>();
  readonly #inodes = new Map<string, number>();

  /** It takes the place of the one before, so that no call sees another's files. */
  constructor(tree: Tree) {
    const { FS, MEMFS } = engine;
    Object.assign(FS, { root: null, nameTable: new Array(1024), currentPath: tree.start });
    this.#tree = tree;
    this.#connect(FS.mount(MEMFS, {}, "/"), [], tree.find("/") ?? { names: () => [] });
  }

  /** Whether the engine has written this file, or left the tree's as it is. */
  isWritten(path: string): boolean {
    return !this.#read.has(engine.FS.lookupPath(path, { follow: true }).node);
  }

  #connect(node: FileNode, steps: string[], entry: Entry): void {
    const usual = node.node_ops;
    if ("link" in entry) {
      node.link = entry.link;
    } else if ("names" in entry) {
      const find = (name: string) => orErrno(() => this.#tree.find(pathThrough([...steps, name])));
      node.node_ops = {
        ...usual,
        lookup: (parent, name) => this.#add(parent, [...steps, name], find(name)),
        // One name that cannot be looked up, such as a pipe's, would fail the whole listing.
        readdir: () => [".", "..", ...orErrno(() => entry.names()).filter(find)],
        unlink: (parent, name) => {
          if (find(name)) this.removed.push(pathThrough([...steps, name]));
          usual.unlink?.(parent, name);
        },
      };
    } else {
      // Listing a folder looks up all of its files, of which few may be read.
      let bytes: Uint8Array | undefined;
      Object.defineProperty(node, "contents", {
        get: () => (bytes ??= orErrno(() => entry.bytes())),
      });
      node.usedBytes = entry.size;
      this.#read.add(node);
      if (entry.identity === undefined) return;
      // By this the engine knows an input under another name, or in other letter case.
      const ino = this.#inodes.get(entry.identity) ?? this.#inodes.size + 1;
      this.#inodes.set(entry.identity, ino);
      node.node_ops = {
        ...usual,
        getattr: () => ({ ...usual.getattr(node), dev: diskDevice, ino }),
      };
    }
  }

  #add(parent: FileNode, steps: string[], entry: Entry | undefined): FileNode {
    if (!entry) throw new engine.FS.ErrnoError(errno.noEntry);
    const mode = "names" in entry ? folderMode : "link" in entry ? linkMode : fileMode;
    const node = engine.MEMFS.createNode(parent, steps.at(-1)!, mode, 0);
    this.#connect(node, steps, entry);
    return node;
  }
}
