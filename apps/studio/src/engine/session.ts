// The map that the page shows. It lives in the worker.
import { transfer } from "comlink";
import type { Generator, Outputs, Picture, Result, Run } from "tilewright";
import * as editing from "tilewright/editing";
import { freeStem } from "../project/paths";
import { undecided, type Files, type KeptMap } from "../project/project";
import { withReferred } from "../project/references";
import { bitmapOf, compile, rulesOf, searchOf, steer } from "./compile";
import type {
  Compiled,
  Format,
  Frame,
  Input,
  Job,
  Point,
  Progress,
  Shading,
  Window,
} from "./messages";

interface Base {
  id: number;
  artId: number;
  key: string;
  artKey: string;
  files: Files;
  generator: Generator;
  layout: editing.Layout;
}

interface Search {
  generator: Generator;
  run: Run;
  recipe: Input["recipe"];
  healing: boolean;
}

/** The clock is read after this much work. */
const stride = 4000;

function cellsFor({ tiles }: Generator, map: KeptMap): Int32Array {
  const indices = new Map(tiles.map((name, index) => [name, index]));
  const translated = map.tiles.map((name) => indices.get(name) ?? undecided);
  return map.cells.map((tile) => translated[tile] ?? tile);
}

function startSearch(base: Generator, { recipe, map }: Job): Search {
  const generator = steer(base, recipe);
  try {
    const options = searchOf(recipe);
    const run = map
      ? editing.heal(generator, cellsFor(generator, map), {
          ...options,
          seed: map.seed ?? options.seed,
        })
      : generator.start(options);
    return { generator, run, recipe, healing: map !== undefined };
  } catch (error) {
    generator.free();
    throw error;
  }
}

function release(base: Base | undefined) {
  base?.layout.free();
  base?.generator.free();
}

function describe({ id, artId, generator, layout }: Base): Compiled {
  const geometry = { width: layout.width, height: layout.height, ...layout.outlines() };
  const rules = { ...editing.describe(generator), id, artId, warnings: generator.warnings };
  return transfer({ rules, geometry }, [geometry.points.buffer]);
}

export class Session {
  #base?: Base;
  #search?: Search;

  /** Gives the rules if they are new. If the job is refused, the one before goes on. */
  async start(job: Job): Promise<Compiled | undefined> {
    const old = this.#base;
    const base = await this.#compiled(job);
    let search: Search;
    try {
      search = startSearch(base.generator, job);
    } catch (error) {
      if (base !== old) release(base);
      throw error;
    }
    this.#search?.run.free();
    this.#search?.generator.free();
    this.#search = search;
    this.#base = base;
    if (base === old) return undefined;
    release(old);
    return describe(base);
  }

  /** Stops after so many choices, or when the time is up. */
  choose(choices: number, milliseconds: number): void {
    const end = performance.now() + milliseconds;
    for (let left = choices; left > 0 && performance.now() < end; left--) {
      if (editing.choose(this.#run) !== "running") return;
    }
  }

  rush(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    while (this.#run.step(stride) === "running" && performance.now() < end);
  }

  progress(): Progress {
    const run = this.#run;
    const report = editing.report(run);
    const cells = run.cells();
    const healed = this.#search?.healing && report.status === "solved";
    const progress = {
      report,
      share: run.progress,
      cells,
      contradictions: new Map(editing.contradictions(run).map(({ cell, count }) => [cell, count])),
      clash: new Map(editing.clash(run).map(({ cell, cause }) => [cell, cause])),
      changed: healed ? editing.changed(run).length : undefined,
    };
    return transfer(progress, [cells.buffer]);
  }

  async frame(window: Window, shading: Shading): Promise<Frame> {
    const bitmap = await bitmapOf(editing.view(this.#run, { ...window, shading }));
    return transfer({ ...window, bitmap }, [bitmap]);
  }

  /** Under a round brush that touches each of the points. */
  cellsAt(points: Point[], radius: number): number[] {
    const layout = this.#base?.layout;
    return [...new Set(points.flatMap(({ x, y }) => [...(layout?.cellsAt(x, y, radius) ?? [])]))];
  }

  chances(rulesId: number, cell: number): editing.Chance[] | undefined {
    return this.#asking(rulesId, () => editing.chances(this.#run, cell));
  }

  tilePicture(artId: number, tile: number): Picture | undefined {
    return this.#base?.artId === artId ? this.#base.generator.tilePicture(tile) : undefined;
  }

  /** The most frequent, up to a limit. */
  patterns(rulesId: number, limit: number) {
    return this.#asking(rulesId, (generator) => {
      const { weights } = generator.inspect();
      const patterns = [...weights.entries()]
        .sort((a, b) => b[1] - a[1])
        .slice(0, limit)
        .map(([index, count]) => ({ count, picture: editing.patternPicture(generator, index) }));
      return { total: weights.length, patterns };
    });
  }

  /** For each of so many sides. */
  neighbours(rulesId: number, tile: number, sides: number): number[][] | undefined {
    return this.#asking(rulesId, (generator) =>
      Array.from({ length: sides }, (_, side) => editing.neighbours(generator, tile, side)),
    );
  }

  /** The engine's own picture of a failure, which can mark cells inside a solid. */
  explanationPicture(rulesId: number): Picture | undefined {
    if (this.#run.status === "running") return undefined;
    return this.#asking(rulesId, () => this.#withResult((result) => result.explanationPicture()));
  }

  /** The files of an export, by their paths, with all those that they name. */
  outputs(format: Format, name: string): Outputs {
    const { files } = this.#base!;
    const path = `${freeStem(name, files)}.${format === "recipe" ? "json" : format}`;
    if (format === "recipe") return this.#recipe(path);
    const written = this.#withResult((result) => {
      if (result.report.status !== "solved") throw new Error("The map is not solved.");
      return result.files(path);
    });
    return format === "tmx" ? withReferred(written, (named) => files[named]) : written;
  }

  #recipe(path: string): Outputs {
    const { generator, run, recipe, healing } = this.#search!;
    // The cells that the user has worked on are known only once they have healed.
    if (healing) run.finish().free();
    const cells = healing && run.status === "solved" ? run.cells() : undefined;
    return editing.exportRecipe(generator, path, { ...searchOf(recipe), cells });
  }

  get #run(): Run {
    return this.#search!.run;
  }

  /** A question may cross with new rules, and is then left unanswered. */
  #asking<Answer>(rulesId: number, ask: (generator: Generator) => Answer): Answer | undefined {
    return this.#base?.id === rulesId ? ask(this.#base.generator) : undefined;
  }

  #withResult<Value>(use: (result: Result) => Value): Value {
    const result = this.#run.finish();
    try {
      return use(result);
    } finally {
      result.free();
    }
  }

  async #compiled(job: Job): Promise<Base> {
    const old = this.#base;
    const files = job.files ?? old?.files ?? {};
    const rules = rulesOf(job);
    const key = JSON.stringify([rules, job.folder]);
    if (old?.key === key && old.files === files) return old;

    const generator = await compile({ ...job, files });
    const id = (old?.id ?? 0) + 1;
    const looks = rules.tiles?.map((tile) => ({ ...tile, weight: undefined }));
    const artKey = JSON.stringify([generator.tiles, looks, rules.grid?.type]);
    const artId = old?.artKey === artKey && old.files === files ? old.artId : id;
    return { id, artId, key, artKey, files, generator, layout: new editing.Layout(generator) };
  }
}
