// Each edit that the engine accepts is saved in the browser, and other tabs take it up.
import { batch, computed, effect, signal } from "@preact/signals";
import { newId, type Project } from "../project/project";
import { deleteProject, readProject, saveCurrent, saveProject } from "../project/storage";
import { coalesced } from "./coalesced";
import { commit, project, relabel } from "./history";
import { complain, inform } from "./notice";
import { isApproved } from "./playback";
import { until } from "./until";

/** By id, the revision that this tab last read or wrote. */
const seen = signal<Record<string, string | undefined>>({});
/** The last revision that could not be saved, or whose record has gone. */
const lost = signal<Project>();
/** Carries the id of a project whose record has changed. */
const tabs = new BroadcastChannel("tilewright-studio");

const isEdited = ({ id, revision }: Project) => id !== undefined && revision !== seen.value[id];
const isSame = (one: Project, other?: Project) =>
  one.id === other?.id && one.revision === other?.revision;

export const saveState = computed(() => {
  if (project.value.id === undefined) return "Example";
  if (isSame(project.value, lost.value)) return "Not saved";
  return isEdited(project.value) ? "Saving" : "Saved";
});

/** For a project as the storage has it. */
export function noteStored({ id, revision }: Project) {
  if (id !== undefined) seen.value = { ...seen.value, [id]: revision };
}

/** Takes up another tab's work, as a step that can be undone. */
async function follow(id: string, shown: Project) {
  const theirs = await readProject(id);
  if (!isSame(shown, project.value)) return;
  batch(() => {
    noteStored(theirs);
    commit({ ...blank, ...theirs, files: shown.files });
  });
}

const blank = { map: undefined, outside: undefined, spareTiles: undefined, warnings: undefined };

function keepAsCopy(id: string, { name }: Project) {
  const copy = `${name} (copy)`;
  relabel(id, { id: newId(), name: copy });
  inform(
    "Another tab changed this project at the same time",
    `Both are kept. Its work is “${name}” in the Gallery, and this is “${copy}”.`,
  );
}

async function store() {
  if (!isApproved.value) return;
  const saving = project.value;
  const { id } = saving;
  if (id === undefined) return saveCurrent(saving);
  const edited = isEdited(saving);
  const [conflict] = await Promise.all([
    saveProject(id, saving, seen.value[id]),
    saveCurrent(saving),
  ]);
  if (conflict === "changed") return edited ? keepAsCopy(id, saving) : follow(id, saving);
  if (conflict === "deleted") {
    if (isSame(saving, lost.value)) return;
    lost.value = saving;
    return inform("Another tab deleted this project", "Any change to it here saves it again.");
  }
  batch(() => {
    noteStored(saving);
    lost.value = undefined;
  });
  if (edited) tabs.postMessage(id);
}

const storeSoon = coalesced(store, (error) => {
  if (!isEdited(project.value)) return;
  lost.value = project.value;
  complain("This browser cannot save your work. Export the recipe to keep it.", error);
});

/** Waits for the open project to be saved. If it cannot be, the user says whether to give it up. */
export async function mayLeave(): Promise<boolean> {
  await until(() => saveState.value !== "Saving");
  return !isEdited(project.value) || confirm(`“${project.value.name}” is not saved. Leave it?`);
}

export async function deleteSaved(id: string) {
  await deleteProject(id);
  tabs.postMessage(id);
}

export function startSaving() {
  effect(() => {
    void [project.value, isApproved.value];
    storeSoon();
  });
  tabs.onmessage = ({ data }) => data === project.value.id && storeSoon();
  // A tab that the browser has frozen may have missed messages.
  addEventListener("focus", storeSoon);
  addEventListener("beforeunload", (event) => {
    if (isEdited(project.value)) event.preventDefault();
  });
}
