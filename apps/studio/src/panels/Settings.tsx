import { Dices } from "lucide-preact";
import type { Rules } from "../engine/messages";
import {
  seedIn,
  windowIn,
  windowText,
  type Grid,
  type Model,
  type Search,
} from "../project/recipe";
import { resized } from "../project/resize";
import { withGrid, withModel, withSearch } from "../project/settings";
import { regenerate, remake, reseed } from "../state/edits";
import { project, recipe } from "../state/history";
import { rules } from "../state/shown";
import { Button } from "../ui/buttons";
import { NumberField, Row, Section, Select, Switch, TextField } from "../ui/fields";
import { Guarantees } from "./Guarantees";
import { EarlierMethod, Look } from "./Method";

const axes = ["x", "y", "z", "w"];
const lengths = ["Width", "Height", "Layers", "Frames"];
const lattices = ["square", "hexagon", "staggered", "triangle"];

const setGrid = (change: Grid) => regenerate(withGrid(recipe.value, change));
const setModel = (change: Model) => regenerate(withModel(recipe.value, change));
const setSearch = (change: Search) => regenerate(withSearch(recipe.value, change));

function Size({ grid }: Pick<Rules, "grid">) {
  const { type = "square", divisions = 12, size = grid.size } = recipe.value.grid ?? {};
  if (type === "sphere") {
    return (
      <Row title="Divisions">
        <NumberField
          label="Divisions"
          min={1}
          max={128}
          value={divisions}
          onChange={(d) => setGrid({ divisions: d })}
        />
      </Row>
    );
  }
  return (
    <Row title="Size">
      {size.map((length, axis) => (
        <>
          {axis > 0 && <small>×</small>}
          <NumberField
            label={lengths[axis] ?? ""}
            min={1}
            value={length}
            disabled={type === "graph" || type === "mesh"}
            onChange={(wanted) => remake(resized(project.value, size, size.with(axis, wanted)))}
          />
        </>
      ))}
    </Row>
  );
}

function Wrap({ grid: { size, wrap } }: Pick<Rules, "grid">) {
  const flip = (axis: string) => axes.filter((each) => wrap.includes(each) !== (each === axis));
  return (
    <Row title="Wrap along">
      <div class="segmented" role="group" aria-label="Wrap along">
        {axes.slice(0, size.length).map((axis) => (
          <Button
            label={axis}
            pressed={wrap.includes(axis)}
            onClick={() => setGrid({ wrap: flip(axis) })}
          />
        ))}
      </div>
    </Row>
  );
}

function Learning({ model, sides }: Pick<Rules, "model" | "sides">) {
  const orientations = 2 * sides.filter((side) => !/^[-+][zw]$/.test(side)).length;
  const symmetries = Array.from({ length: orientations }, (_, at): [string, string] => [
    `${at + 1}`,
    at === 0
      ? "1: as drawn"
      : at === 1
        ? "2: mirrored too"
        : at + 1 === orientations
          ? `${at + 1}: every way`
          : `${at + 1}`,
  ]);
  return (
    <Section title="Learning">
      <Row title="Model">
        <Select
          label="Model"
          value={model.type}
          options={[
            ["overlapping", "Overlapping"],
            ["tiled", "Tiled"],
          ]}
          onChange={(type) => setModel({ type, n: undefined })}
        />
      </Row>
      {model.type === "overlapping" && (
        <Row title="N">
          <TextField
            label="N, the width of a pattern"
            placeholder={`Automatic: ${windowText(model.window)}`}
            value={windowText(recipe.value.model?.n)}
            onChange={(text) => setModel({ n: windowIn(text) })}
          />
        </Row>
      )}
      <Row title="Symmetry">
        <Select
          label="Symmetry"
          value={`${model.symmetry}`}
          options={symmetries}
          onChange={(text) => setModel({ symmetry: Number(text) })}
        />
      </Row>
      <Switch
        label="The sample wraps"
        value={model.wrap_input}
        onChange={(on) => setModel({ wrap_input: on })}
      />
      <Switch
        label="Keep the ground low"
        value={model.ground}
        onChange={(on) => setModel({ ground: on })}
      />
    </Section>
  );
}

const orders: [string, string][] = [
  ["auto", "Automatic"],
  ["entropy", "Least entropy"],
  ["fewest", "Fewest tiles"],
  ["scanline", "Scanline"],
  ["ring", "Rings"],
];
const policies: [string, string][] = [
  ["auto", "Automatic"],
  ["repair", "Repair"],
  ["backtrack", "Backtrack"],
  ["restart", "Restart"],
  ["blocks", "Blocks"],
  ["stop", "Stop"],
];

export function Settings() {
  if (!rules.value) return null;
  const { grid, model, sides, learnt } = rules.value;
  const { seed = 0, order = "auto", on_conflict = "auto" } = recipe.value.search ?? {};
  return (
    <>
      <EarlierMethod learnt={learnt} />
      <Section title="Map">
        <Size grid={grid} />
        {lattices.includes(grid.type) && <Wrap grid={grid} />}
        <Row title="Seed">
          <TextField
            label="Seed"
            value={`${seed}`}
            onChange={(text) => setSearch({ seed: seedIn(text.trim()) })}
          />
          <Button bare label="New seed" shortcut="N" icon={Dices} onClick={reseed} />
        </Row>
      </Section>
      {learnt && <Look rules={rules.value} />}
      {learnt && <Learning model={model} sides={sides} />}
      <Section title="Search">
        <Row title="Order">
          <Select
            label="Order"
            value={order}
            options={orders}
            onChange={(o) => setSearch({ order: o })}
          />
        </Row>
        <Row title="On conflict">
          <Select
            label="On conflict"
            value={on_conflict}
            options={policies}
            onChange={(p) => setSearch({ on_conflict: p })}
          />
        </Row>
      </Section>
      <Guarantees />
    </>
  );
}
