// The two kinds of edit: those that make another map, and those that the map heals round.
import { batch } from "@preact/signals";
import { drawSeed, undecided, type KeptMap, type Project } from "../project/project";
import type { Recipe } from "../project/recipe";
import { withSearch } from "../project/settings";
import { commit, project, recipe } from "./history";
import { behind, pace } from "./playback";
import { progress, rules } from "./shown";

export function remake(change: Partial<Project>, gesture?: symbol) {
  commit({ ...change, map: undefined }, gesture);
}

export function regenerate(changed: Recipe, gesture?: symbol) {
  remake({ recipe: changed }, gesture);
}

export function reseed() {
  batch(() => {
    regenerate(withSearch(recipe.value, { seed: drawSeed() }));
    pace.value = "playing";
  });
}

/** A copy of the map as it stands, unless it has failed or is about to be replaced. */
function mapToKeep(): KeptMap | undefined {
  if (project.value.map) return { ...project.value.map };
  const shown = progress.value;
  if (!shown || !rules.value || behind.value || shown.report.explanation) return undefined;
  return { tiles: rules.value.tiles.map(({ name }) => name), cells: shown.cells };
}

export function steer(changed: Recipe, gesture?: symbol) {
  batch(() => {
    commit({ recipe: changed, map: mapToKeep() }, gesture);
    pace.value = "rushing";
  });
}

export function rollAgain(selected: Iterable<number>) {
  const map = mapToKeep();
  if (!map) return;
  const cells = map.cells.slice();
  for (const cell of selected) if ((cells[cell] ?? undecided) >= 0) cells[cell] = undecided;
  commit({ map: { ...map, cells, seed: drawSeed() } });
}
