// The open project, with undo and redo.
import { computed, signal } from "@preact/signals";
import { newId, type KeptMap, type Project } from "../project/project";

export interface History {
  past: Project[];
  present: Project;
  future: Project[];
  /** What made the present. Changes by one gesture, such as a drag, are undone together. */
  gesture?: symbol;
}

const depth = 200;

/** The first project is opened before anything is drawn. */
export const history = signal<History>({
  past: [],
  present: { name: "", recipe: {}, files: {} },
  future: [],
});
export const project = computed(() => history.value.present);
export const recipe = computed(() => project.value.recipe);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

export function begin(present: Project) {
  history.value = { past: [], present, future: [] };
}

export function commit(change: Partial<Project>, gesture?: symbol) {
  const { past, present, gesture: last } = history.value;
  history.value = {
    past: gesture && gesture === last ? past : [...past, present].slice(-depth),
    present: { ...present, id: present.id ?? newId(), revision: newId(), ...change },
    future: [],
    gesture,
  };
}

/** Puts what the engine made of a map in its place, wherever history holds it. */
export function settleMap(before: KeptMap, after: KeptMap) {
  const settle = (each: Project) => (each.map === before ? { ...each, map: after } : each);
  const { past, present, future, gesture } = history.value;
  history.value = { past: past.map(settle), present: settle(present), future, gesture };
}

/** Makes the project of this id another one, wherever history holds it. */
export function relabel(id: string, label: Pick<Project, "id" | "name">) {
  const move = (each: Project) => (each.id === id ? { ...each, ...label } : each);
  const { past, present, future, gesture } = history.value;
  history.value = {
    past: past.map(move),
    present: move(present),
    future: future.map(move),
    gesture,
  };
}

export function undo() {
  const { past, present, future } = history.value;
  const previous = past.at(-1);
  if (!previous) return;
  history.value = { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo() {
  const { past, present, future } = history.value;
  const [next, ...rest] = future;
  if (next) history.value = { past: [...past, present], present: next, future: rest };
}
