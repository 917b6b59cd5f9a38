// Projects in the browser's IndexedDB, which all tabs share. A record is replaced only by a tab that
// has seen it, so neither another tab's work nor a record that cannot be read is written over.
import { createStore, delMany, get, getMany, keys, promisifyRequest, set } from "idb-keyval";
import * as v from "valibot";
import { loadExample } from "./examples";
import { usesEarlierMethod, withMethod } from "./method";
import type { Project } from "./project";
import type { Constraint, Region, Tile } from "./recipe";

/** Version 1 has the same form, but its recipes assume the earlier method without naming it. */
const version = 2;
const store = createStore("tilewright-studio", "work");

const listOf = <Item>() => v.custom<Item[]>(Array.isArray);
const StoredProject = v.object({
  version: v.picklist([1, version]),
  saved: v.number(),
  revision: v.optional(v.string()),
  name: v.string(),
  example: v.optional(v.string()),
  folder: v.optional(v.string()),
  recipe: v.record(v.string(), v.unknown()),
  map: v.optional(
    v.object({
      tiles: v.array(v.string()),
      cells: v.instance(Int32Array),
      seed: v.optional(v.number()),
    }),
  ),
  outside: v.optional(
    v.object({ constraints: listOf<[number, Constraint]>(), regions: listOf<Region>() }),
  ),
  spareTiles: v.optional(listOf<Tile>()),
  warnings: v.optional(v.array(v.string())),
});
const StoredFiles = v.optional(v.record(v.string(), v.instance(Uint8Array)));
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(version)) });
/** What was open last. Version 1 did not say `earlier`, and knew no other method. */
const Current = v.union([
  v.object({ id: v.string() }),
  v.object({ example: v.string(), earlier: v.optional(v.boolean(), true) }),
]);

const projectKey = (id: string) => `project/${id}`;
const filesKey = (id: string) => `files/${id}`;

/** A record without one is known by when it was saved. */
function revisionOf(record: unknown): string {
  return v.is(StoredProject, record) ? (record.revision ?? `${record.saved}`) : "unreadable";
}

/** What another tab has done to a record since this one saw it. */
export type Conflict = "changed" | "deleted";

/**
 * `seen` is the revision that this tab last read or wrote. Nothing is written if there is a
 * conflict, but a project that was deleted is written anew once it has been changed.
 */
export function saveProject(id: string, project: Project, seen?: string) {
  const { files, ...record } = project;
  return store("readwrite", async (work): Promise<Conflict | undefined> => {
    const [before, fileRecords] = await Promise.all([
      promisifyRequest<unknown>(work.get(projectKey(id))),
      promisifyRequest(work.count(filesKey(id))),
    ]);
    if (before === undefined && project.revision === seen) return "deleted";
    if (before !== undefined && revisionOf(before) !== seen) return "changed";
    // Art may be large, and no edit changes it.
    if (fileRecords === 0) work.put(files, filesKey(id));
    work.put({ ...record, version, saved: Date.now() }, projectKey(id));
    await promisifyRequest(work.transaction);
    return undefined;
  });
}

export async function readProject(id: string): Promise<Project> {
  const [record, kept] = await getMany<unknown>([projectKey(id), filesKey(id)], store);
  if (record === undefined) throw new Error("It has been deleted.");
  if (!v.is(StoredProject, record) || !v.is(StoredFiles, kept)) {
    const cause = v.is(Newer, record) ? "was saved by a newer studio" : "cannot be read";
    throw new Error(`The saved project ${cause}. It has been left as it is.`);
  }
  const work = v.parse(v.omit(StoredProject, ["version", "saved"]), record);
  const recipe = record.version === 1 ? withMethod(work.recipe, "earlier") : work.recipe;
  // A studio of version 1 could store a project without its files.
  const files = kept ?? (work.example ? (await loadExample(work.example, true)).files : {});
  return { ...work, id, revision: revisionOf(record), recipe, files };
}

/** The page's entry in the browser's history has it too, so that a reload keeps to its own tab's. */
export function saveCurrent({ id, example, recipe }: Project) {
  const current = id === undefined ? { example, earlier: usesEarlierMethod(recipe) } : { id };
  if (JSON.stringify(history.state) !== JSON.stringify(current)) history.replaceState(current, "");
  return set("current", current, store);
}

export async function readCurrent() {
  const current = v.safeParse(Current, history.state ?? (await get<unknown>("current", store)));
  return current.success ? current.output : undefined;
}

export interface Saved {
  id: string;
  name: string;
  /** When, in milliseconds. It is 0 if the record cannot be read. */
  saved: number;
}

/** The latest first. */
export async function listProjects(): Promise<Saved[]> {
  const found = (await keys<string>(store)).filter((key) => key.startsWith(projectKey("")));
  const records = await getMany<unknown>(found, store);
  const summary = (record: unknown) =>
    v.is(StoredProject, record)
      ? { name: record.name, saved: record.saved }
      : { name: "Unreadable project", saved: 0 };
  return found
    .map((key, at) => ({ id: key.slice(projectKey("").length), ...summary(records[at]) }))
    .sort((a, b) => b.saved - a.saved);
}

export const deleteProject = (id: string) => delMany([projectKey(id), filesKey(id)], store);

export const readTheme = () => get<unknown>("theme", store);
export const saveTheme = (theme: string) => set("theme", theme, store);
