import type { Tree } from "./tree.js";

/** What differs between Node and a browser. The package's "imports" choose one as "#host". */
export interface Host {
  /** Nothing if the loader can fetch them. */
  engineBytes(): Promise<Uint8Array | undefined>;
  /** Lets timers, input and drawing have their turn. */
  pause(): Promise<void>;
  /** The files that are read when none are given. With a `root`, only those, and with no links. */
  disk(root?: string): Tree;
  /** As the engine spells it. */
  pathOf(path: string | URL): string;
  /** Writes all of the files or none, and then removes the `stale` ones. */
  write(files: [path: string, bytes: Uint8Array][], stale: string[]): void;
  /** The reverse of `pathOf`. */
  nameOf(path: string): string;
}
