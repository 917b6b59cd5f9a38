import { InputError } from "./errors.js";
import type { Files } from "./options.js";

export type Entry =
  | { names(): string[] }
  | { link: string }
  /** Two names of one file have the same `identity`. */
  | { size: number; bytes(): Uint8Array; identity?: string };

/** Folders and files that the engine may read. */
export interface Tree {
  /** The folder where relative paths start. */
  start: string;
  /** By an absolute path with no "." or "..". */
  find(path: string): Entry | undefined;
}

/** The names from the root down to where a path leads from `start`. */
export function stepsOf(path: string, start = "/"): string[] {
  const steps: string[] = [];
  for (const step of (path.startsWith("/") ? path : `${start}/${path}`).split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps;
}

export function pathThrough(steps: string[]): string {
  return `/${steps.join("/")}`;
}

function bytesOf(path: string, contents: Files[string]): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) {
    return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
  }
  throw new InputError(`${path}: a file is given as a Uint8Array, an ArrayBuffer or text`);
}

export function treeOf(files: Files): Tree {
  const entries = new Map<string, Entry>();
  const folders = new Map<string, Set<string>>();
  for (const [path, contents] of Object.entries(files)) {
    const bytes = bytesOf(path, contents);
    const steps = stepsOf(path);
    entries.set(pathThrough(steps), { size: bytes.length, bytes: () => bytes });
    steps.forEach((step, depth) => {
      const folder = pathThrough(steps.slice(0, depth));
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(step));
    });
  }
  for (const [path, names] of folders) entries.set(path, { names: () => [...names] });
  return { start: "/", find: (path) => entries.get(path) };
}
