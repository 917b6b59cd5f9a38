// Puts on the disk what the engine wrote in the overlay, in the way that the command does.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

import { InputError } from "./errors.js";

/** Unlike `realpath`, it follows a link to a file that is not there yet. */
function endOfLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return endOfLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function inheritAccess(path: string, { uid, gid, mode }: fs.Stats): void {
  for (const change of [
    () => fs.chownSync(path, -1, gid),
    () => fs.chmodSync(path, mode & 0o777),
    () => fs.chownSync(path, uid, -1),
  ]) {
    try {
      change();
    } catch {
      // As far as the user and the file system allow.
    }
  }
}

/** Writes a temporary file, and gives the step that puts it in its place. */
function prepare(path: string, bytes: Uint8Array, temporaries: string[]): () => void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) fs.accessSync(path, fs.constants.W_OK);
  // A pipe or a device cannot be replaced.
  if (old && !old.isFile()) return () => fs.writeFileSync(path, bytes);
  const target = endOfLinks(path);
  const temporary = join(dirname(target), `.tilewright-${randomUUID()}.tmp`);
  temporaries.push(temporary);
  fs.writeFileSync(temporary, bytes, { mode: (old?.mode ?? 0o666) & 0o777 });
  if (old) inheritAccess(temporary, old);
  return () => fs.renameSync(temporary, target);
}

function writing<Value>(path: string, step: () => Value): Value {
  try {
    return step();
  } catch (cause) {
    throw new InputError(`${path}: cannot write the file: ${(cause as Error).message}`, { cause });
  }
}

/** The first file takes its place last, for it names the others. */
export function replaceFiles(files: [path: string, bytes: Uint8Array][]): void {
  const temporaries: string[] = [];
  try {
    const steps = files.map(
      ([path, bytes]) => [path, writing(path, () => prepare(path, bytes, temporaries))] as const,
    );
    for (const [path, step] of steps.reverse()) writing(path, step);
  } finally {
    for (const path of temporaries) if (fs.existsSync(path)) fs.rmSync(path);
  }
}
