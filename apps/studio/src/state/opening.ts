// Opening examples, links, saved projects and the user's files.
import { batch, effect, signal } from "@preact/signals";
import { startEngine } from "../engine/client";
import type { Cut } from "../engine/messages";
import { loadExample } from "../project/examples";
import { contentsOf, type Picked } from "../project/intake";
import { followLink } from "../project/link";
import { newId, type Project } from "../project/project";
import { numberIn, windowIn } from "../project/recipe";
import { readCurrent, readProject } from "../project/storage";
import { begin, project } from "./history";
import { attempt, complain, messageOf, notice } from "./notice";
import { ifRefused, pace } from "./playback";
import { mayLeave, noteStored } from "./saving";
import { accepted } from "./shown";
import { tool } from "./tools";
import { dialog, movedCamera, tab, view } from "./view";

const firstExample = "coast";

/** The name of what is being read. */
export const reading = signal<string>();
export let stopReading = () => {};

/** If the engine refuses it, the project before it stays open. */
async function open(opened: Project, failure: string) {
  if (!(await mayLeave())) return;
  ifRefused((error) => {
    complain(failure, error);
    if (!accepted.value) openFirstExample();
  });
  batch(() => {
    // Only what comes from the storage has a revision yet.
    noteStored(opened);
    begin(opened.id && !opened.revision ? { ...opened, revision: newId() } : opened);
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

/** How a picture is to be cut into tiles, as it was typed. */
export const cutting = signal({ tileSize: "16", margin: "", spacing: "", sheet: "" });

function cutAsTyped(): Cut {
  const { tileSize, margin, spacing, sheet } = cutting.value;
  return {
    tileSize: windowIn(tileSize),
    margin: margin ? numberIn(margin) : undefined,
    spacing: spacing ? numberIn(spacing) : undefined,
    sheet: sheet ? sheet === "true" : undefined,
  };
}

async function readFiles(picked: Picked[], cut?: Cut): Promise<Project> {
  const files = await contentsOf(picked);
  // A worker of its own, so that the open map goes on whatever these files do.
  const { read, stop } = startEngine();
  const stopped = new Promise<never>((_, reject) => {
    stopReading = () => reject(new Error("You stopped it."));
  });
  reading.value = picked[0]?.[0].split("/")[0] ?? "";
  try {
    return { ...(await Promise.race([read(files, cut), stopped])), id: newId() };
  } finally {
    reading.value = undefined;
    stop();
  }
}

const asksHowToCut = (message: string) => /--(tile-size|margin|spacing|(no-)?sheet)/.test(message);

/** With `cut`, a picture is cut into tiles as `cutting` says. */
export function openFiles(picked: Picked[] | Promise<Picked[]>, cut = false) {
  const title = "That could not be opened";
  const recut = () => openFiles(picked, true);
  notice.value = undefined;
  const read = async () => {
    const opened = await readFiles(await picked, cut ? cutAsTyped() : undefined);
    await open(opened, title);
    const text = opened.warnings?.find(asksHowToCut);
    if (text) notice.value = { kind: "info", title: "Check how the picture is cut", text, recut };
  };
  read().catch((error: unknown) => {
    const text = messageOf(error);
    notice.value = { kind: "error", title, text, ...((cut || asksHowToCut(text)) && { recut }) };
  });
}

let linked: Project | undefined;

async function openLink() {
  const failure = "The link could not be followed";
  try {
    linked = await followLink(location.hash.slice(1));
    if (linked) await open(linked, failure);
  } catch (error) {
    complain(failure, error);
  }
}

async function openLatest() {
  const failure = "Your last project could not be opened";
  try {
    const current = (await readCurrent()) ?? { example: firstExample, earlier: false };
    await open(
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
    history.replaceState(history.state, "", location.pathname + location.search);
  });
}
