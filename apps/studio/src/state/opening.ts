// Opening examples, links, saved projects and the user's files.
import { batch, effect, signal } from "@preact/signals";
import { startEngine } from "../engine/client";
import { loadExample } from "../project/examples";
import { contentsOf, inputsAmong, placed, type Picked } from "../project/intake";
import { followLink } from "../project/link";
import { stemOf } from "../project/paths";
import { newId, type Project } from "../project/project";
import { readCurrent, readProject } from "../project/storage";
import { begin, project } from "./history";
import { attempt, complain, notice } from "./notice";
import { ifRefused, pace } from "./playback";
import { accepted } from "./shown";
import { tool } from "./tools";
import { dialog, movedCamera, tab, view } from "./view";

const firstExample = "coast";

/** The name of what is being read. */
export const reading = signal<string>();
export let stopReading = () => {};

/** If the engine refuses it, the project before it stays open. */
function open(opened: Project, failure: string) {
  ifRefused((error) => {
    complain(failure, error);
    if (!accepted.value) openFirstExample();
  });
  batch(() => {
    begin(opened);
    pace.value = "playing";
    tool.value = "pan";
    tab.value = undefined;
    view.value = "map";
    dialog.value = undefined;
    movedCamera.value = undefined;
  });
}

function opening(failure: string, read: () => Promise<Project>) {
  notice.value = undefined;
  attempt(failure, async () => open(await read(), failure));
}

function openFirstExample() {
  const failure = "The first example could not be opened";
  attempt(failure, async () => {
    ifRefused((error) => complain(failure, error));
    begin(await loadExample(firstExample));
  });
}

export function openExample(id: string) {
  opening("The example could not be opened", () => loadExample(id));
}

export function openSaved(id: string) {
  opening("The project could not be opened", () => readProject(id));
}

async function readFiles(picked: Picked[], tileSize?: number): Promise<Project> {
  const files = await contentsOf(picked);
  const inputs = inputsAmong(files);
  const name = stemOf(inputs[0] ?? "") || "Untitled";
  // A worker of its own, so that the open map goes on whatever these files do.
  const { read, stop } = startEngine();
  const stopped = new Promise<never>((_, reject) => {
    stopReading = () => reject(new Error("You stopped it."));
  });
  reading.value = name;
  try {
    const input = await Promise.race([read(inputs, placed(files, inputs), tileSize), stopped]);
    return { id: newId(), name, ...input };
  } finally {
    reading.value = undefined;
    stop();
  }
}

/** `tileSize` cuts a picture into tiles. */
export function openFiles(picked: Picked[] | Promise<Picked[]>, tileSize?: number) {
  opening("That could not be opened", async () => readFiles(await picked, tileSize));
}

let linked: Project | undefined;

async function openLink() {
  const failure = "The link could not be followed";
  try {
    linked = await followLink(location.hash.slice(1));
    if (linked) open(linked, failure);
  } catch (error) {
    complain(failure, error);
  }
}

async function openLatest() {
  const failure = "Your last project could not be opened";
  try {
    const current = (await readCurrent()) ?? { example: firstExample, earlier: false };
    open(
      "id" in current
        ? await readProject(current.id)
        : await loadExample(current.example, current.earlier),
      failure,
    );
    if ("id" in current) pace.value = "rushing";
  } catch (error) {
    complain(failure, error);
    openFirstExample();
  }
}

export async function openAtStart() {
  await openLink();
  if (!linked) await openLatest();
  addEventListener("hashchange", () => void openLink());
  // The link stays in the address only until the first edit, which a reload would otherwise lose.
  effect(() => {
    if (project.value === linked || !location.hash) return;
    history.replaceState(null, "", location.pathname + location.search);
  });
}
