// Projects in the browser's IndexedDB. Each has an id of its own, and only a project that was read
// is written again, so a record that cannot be read stays as it is.
import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import * as v from "valibot";
import { usesEarlierMethod, withMethod } from "./method";
import type { Files, Project } from "./project";

/** Version 1 has the same form, but its recipes assume the earlier method without naming it. */
const version = 2;
const store = createStore("tilewright-studio", "work");

const StoredProject = v.object({
  version: v.picklist([1, version]),
  saved: v.number(),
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
});
const StoredFiles = v.record(v.string(), v.instance(Uint8Array));
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(version)) });
/** What was open last. Version 1 did not say `earlier`, and knew no other method. */
const Current = v.union([
  v.object({ id: v.string() }),
  v.object({ example: v.string(), earlier: v.optional(v.boolean(), true) }),
]);

const projectKey = (id: string) => `project/${id}`;
const filesKey = (id: string) => `files/${id}`;

/** Art may be large and seldom changes, so it is written only when it has. */
let written: { id?: string; files?: Files } = {};

export async function saveProject({ id, name, example, recipe, files, folder, map }: Project) {
  if (id === undefined)
    return set("current", { example, earlier: usesEarlierMethod(recipe) }, store);
  const entries: [string, unknown][] = [
    ["current", { id }],
    [projectKey(id), { version, saved: Date.now(), name, example, recipe, folder, map }],
  ];
  if (written.id !== id || written.files !== files) entries.push([filesKey(id), files]);
  await setMany(entries, store);
  written = { id, files };
}

export async function readProject(id: string): Promise<Project> {
  const [record, files] = await getMany<unknown>([projectKey(id), filesKey(id)], store);
  if (!v.is(StoredProject, record) || !v.is(StoredFiles, files)) {
    const cause = v.is(Newer, record) ? "was saved by a newer studio" : "cannot be read";
    throw new Error(`The saved project ${cause}. It has been left as it is.`);
  }
  const { name, example, folder, map } = record;
  const recipe = record.version === 1 ? withMethod(record.recipe, "earlier") : record.recipe;
  return { id, name, example, recipe, folder, map, files };
}

export async function readCurrent() {
  const current = v.safeParse(Current, await get<unknown>("current", store));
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

export async function deleteProject(id: string) {
  written = {};
  await delMany([projectKey(id), filesKey(id)], store);
}

export const readTheme = () => get<unknown>("theme", store);
export const saveTheme = (theme: string) => set("theme", theme, store);
