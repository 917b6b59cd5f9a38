// Keeps the 3D view on the latest solved map.
import { computed, effect, signal } from "@preact/signals";
import { session } from "../engine/client";
import { coalesced } from "../state/coalesced";
import { messageOf } from "../state/notice";
import { behind } from "../state/playback";
import { solution } from "../state/shown";
import { stageSize } from "../state/view";
import type { Orbit } from "./scene";

/** Past this, reading the model would hold up the page for seconds. */
const mostCells = 2 ** 18;

export const orbit = signal<Orbit>();
/** Why there is no model. */
export const failure = signal<string>();

const wanted = computed(() => (behind.value ? undefined : solution.value));
const shown = signal<typeof wanted.value>();
export const isCurrent = computed(() => shown.value !== undefined && shown.value === wanted.value);

async function openOn(canvas: HTMLCanvasElement): Promise<Orbit> {
  const { Orbit } = await import("./scene");
  const context = canvas.getContext("webgl2");
  if (!context) throw new Error("This browser has no WebGL 2. Export the map as GLB to see it.");
  return new Orbit(canvas, context);
}

async function fetchModel(cells: number) {
  if (cells > mostCells) {
    const limit = mostCells.toLocaleString("en");
    throw new Error(`This view shows up to ${limit} cells. Export a larger map as GLB.`);
  }
  const [{ modelOf }, files] = await Promise.all([
    import("./scene"),
    session.outputs("glb", "map"),
  ]);
  return modelOf(Object.values(files)[0]!.buffer);
}

/** Returns what ends it. */
export function showOn(canvas: HTMLCanvasElement): () => void {
  let open = true;
  const refresh = async () => {
    const map = wanted.value;
    if (!map || map === shown.value) return;
    const model = await fetchModel(map.cells.length);
    const scene = orbit.value ?? (await openOn(canvas));
    if (!open) return scene.dispose();
    orbit.value = scene;
    scene.show(model);
    shown.value = map;
    failure.value = undefined;
  };
  const wake = coalesced(refresh, (error) => (failure.value = open ? messageOf(error) : undefined));
  const stops = [
    effect(() => void (wanted.value && wake())),
    effect(() => orbit.value?.resize(stageSize.value.width, stageSize.value.height)),
  ];
  return () => {
    open = false;
    for (const stop of stops) stop();
    orbit.value?.dispose();
    orbit.value = shown.value = failure.value = undefined;
  };
}
