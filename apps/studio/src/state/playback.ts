// Keeps the worker's run in step with the open project, and drives it a frame at a time.
import { batch, computed, effect, signal } from "@preact/signals";
import { session } from "../engine/client";
import type { Compiled } from "../engine/messages";
import type { Project } from "../project/project";
import { coalesced } from "./coalesced";
import { commit, history, project, settleMap, type History } from "./history";
import { complain, inform } from "./notice";
import { accepted, frame, geometry, progress, rules, size, status } from "./shown";
import { movedCamera, shading, windowInSight } from "./view";

/** Once a run has ended the pace is "rushing", so that an edit shows its result at once. */
export const pace = signal<"paused" | "playing" | "rushing">("playing");

/** At 1, a map takes about `usualSeconds`. */
export const speeds = [1 / 64, 1 / 16, 1 / 4, 1 / 2, 1, 2, 4, Infinity];
export const speed = signal(1);
const usualSeconds = 4;
const sliceMilliseconds = 40;

const replays = signal(0);
const replaysStarted = signal(0);
const stepsAsked = signal(0);

const sameJob = (one: Project, other?: Project) =>
  one.recipe === other?.recipe && one.files === other.files && one.map === other.map;

/** Whether the worker has yet to take up the latest edit. */
export const behind = computed(
  () => !sameJob(project.value, accepted.value) || replays.value !== replaysStarted.value,
);
export const isMoving = computed(() => status.value === "running" && pace.value !== "paused");

/** The last job that the engine took. */
const approved = signal<Project>();
export const isApproved = computed(() => sameJob(project.value, approved.value));

/** Where to go back to if the engine refuses an edit. */
let lastGood: History | undefined;
let onRefusal: ((error: unknown) => void) | undefined;
let drawn = "";
let owedChoices = 0;
let lastTick = 0;

interface Started {
  job: Project;
  replay: number;
  compiled?: Compiled;
}

/** Edits that were made while the engine was busy get their turn, and only the last is taken back. */
function beforeRefusal(refused: History): History {
  const past = refused.past.slice(0, -1);
  if (!past.some((each) => sameJob(each, approved.value))) return lastGood ?? refused;
  const present = refused.past.at(-1)!;
  return sameJob(present, approved.value) ? lastGood! : { past, present, future: [] };
}

async function start(): Promise<Started | undefined> {
  const asked = history.value;
  const job = asked.present;
  const replay = replays.value;
  const { recipe, folder, map } = job;
  const files = job.files === accepted.value?.files ? undefined : job.files;
  try {
    const compiled = await session.start({ recipe, folder, map, files });
    lastGood = asked;
    approved.value = job;
    owedChoices = 0;
    return { job, replay, compiled };
  } catch (error) {
    if (!sameJob(job, project.value)) return undefined;
    batch(() => {
      history.value = beforeRefusal(history.value);
      replaysStarted.value = replay;
    });
    if (onRefusal) onRefusal(error);
    else complain("That change was not made", error);
    return undefined;
  }
}

function choicesDue(): number {
  const now = performance.now();
  const seconds = Math.min(now - lastTick, 250) / 1000;
  const cells = size.value.reduce((product, length) => product * length, 1);
  const { blocks = 0 } = progress.value?.report ?? {};
  // A block counts as one choice, and has about a thousand cells.
  const steps = blocks > 0 ? cells / 1024 : cells;
  lastTick = now;
  owedChoices += (seconds * speed.value * steps) / usualSeconds;
  const due = Math.floor(owedChoices);
  owedChoices -= due;
  return due;
}

/** Says whether the run may have changed. */
async function advance(job: Project): Promise<boolean> {
  if (stepsAsked.value > 0) {
    const steps = stepsAsked.value;
    stepsAsked.value = 0;
    await session.choose(steps, Infinity);
  } else if (
    job.map ||
    pace.value === "rushing" ||
    (pace.value === "playing" && speed.value === Infinity)
  ) {
    await session.rush(sliceMilliseconds);
  } else {
    const due = pace.value === "playing" ? choicesDue() : 0;
    if (due === 0) return false;
    await session.choose(due, sliceMilliseconds);
  }
  return true;
}

function adopt({ rules: newRules, geometry: newGeometry }: Compiled) {
  const { width, height } = geometry.value ?? {};
  batch(() => {
    if (width !== newGeometry.width || height !== newGeometry.height) {
      movedCamera.value = undefined;
      frame.value = undefined;
      progress.value = undefined;
    }
    rules.value = newRules;
    geometry.value = newGeometry;
  });
}

async function nextFrame(changed: boolean) {
  const window = windowInSight();
  const wanted = JSON.stringify([window, shading.value]);
  if (!changed && wanted === drawn) return undefined;
  drawn = wanted;
  return window && session.frame(window, shading.value);
}

/** Puts a healed map in the project, so that the next stroke starts from it. */
function settle(job: Project) {
  const { cells, changed } = progress.value ?? {};
  if (!job.map || !cells || changed === undefined) return;
  const map = { tiles: rules.value?.tiles.map(({ name }) => name) ?? [], cells };
  settleMap(job.map, map);
  accepted.value = approved.value = { ...job, map };
  if (lastGood?.present.map === job.map) {
    lastGood = { ...lastGood, present: { ...lastGood.present, map } };
  }
}

async function tick() {
  const started = behind.value && project.value.name ? await start() : undefined;
  if (started?.compiled) adopt(started.compiled);
  const job = started?.job ?? accepted.value;
  if (!job) return;

  const running = started !== undefined || status.value === "running";
  const changed = (running && (await advance(job))) || started !== undefined;
  const [news, picture] = await Promise.all([changed && session.progress(), nextFrame(changed)]);
  const stale = picture && frame.value;
  batch(() => {
    if (started) {
      accepted.value = job;
      replaysStarted.value = started.replay;
      if (sameJob(job, project.value)) onRefusal = undefined;
    }
    if (picture) frame.value = picture;
    if (!news) return;
    progress.value = news;
    if (news.report.status === "running") return;
    if (!behind.value) pace.value = "rushing";
    settle(job);
  });
  stale?.bitmap.close();

  if (status.value !== "running" || (pace.value === "paused" && !job.map)) return;
  if (pace.value === "playing") requestAnimationFrame(wake);
  else wake();
}

const wake = coalesced(tick, (error) => complain("The engine has stopped", error));

export function startPlayback() {
  // Some edits, such as a new name, need no approval.
  effect(() => {
    if (isApproved.value) lastGood = history.value;
  });
  effect(() => {
    void [
      project.value,
      replays.value,
      stepsAsked.value,
      pace.value,
      shading.value,
      windowInSight(),
    ];
    wake();
  });
}

/** For a project that is being opened, and which the engine may refuse. */
export function ifRefused(handler: (error: unknown) => void) {
  onRefusal = handler;
}

/** From the first choice. What was healed or rolled again is dropped, and the paint stays. */
export function replay(newPace: typeof pace.value = "playing") {
  batch(() => {
    if (project.value.map) {
      commit({ map: undefined });
      inform("The map is made again from its seed", "Undo brings back the one that you worked on.");
    }
    replays.value++;
    pace.value = newPace;
  });
}

export function playOrPause() {
  if (status.value !== "running") replay();
  else pace.value = isMoving.value ? "paused" : "playing";
}

export function step() {
  batch(() => {
    if (status.value !== "running" && !behind.value) replay("paused");
    pace.value = "paused";
    stepsAsked.value++;
  });
}

export function finish() {
  pace.value = "rushing";
}
