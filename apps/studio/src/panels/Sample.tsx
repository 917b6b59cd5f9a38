import { PaintBucket, Pencil, Pipette, Plus } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Sample as Source } from "../project/recipe";
import * as samples from "../project/sample";
import { remake } from "../state/edits";
import { project, recipe } from "../state/history";
import { families, rules } from "../state/shown";
import { Segmented, type Choice } from "../ui/buttons";
import { NumberField, Row, Section } from "../ui/fields";
import { useAnswer } from "../ui/useAnswer";
import { Palette } from "./Palette";
import { Patterns } from "./Patterns";
import { PixelEditor } from "./PixelEditor";

type Pen = "pencil" | "fill" | "pick";

const pens: Choice<Pen>[] = [
  { value: "pencil", label: "Pencil", icon: Pencil },
  { value: "fill", label: "Fill", icon: PaintBucket },
  { value: "pick", label: "Pick from the sample", icon: Pipette },
];

/** Null if it cannot be drawn on. */
function useSheet({ file, rows, layers }: Source, layer: number): samples.Sheet | null | undefined {
  const { files, folder } = project.value;
  const typed = rows ?? layers?.[layer];
  const read = async () => (file && (await samples.readFile(file, { files, folder }))) || null;
  const picture = useAnswer("The sample could not be shown", read, [file, files]);
  return useMemo(() => typed && samples.readRows(typed), [typed]) ?? picture;
}

interface DrawingProps {
  sheet: samples.Sheet;
  onChange: (sheet: samples.Sheet, gesture?: symbol) => void;
}

function Drawing({ sheet, onChange }: DrawingProps) {
  const [pen, setPen] = useState<Pen>("pencil");
  const [chosen, choose] = useState<string>();
  const used = samples.tilesIn(sheet);
  const spare = (project.value.spareTiles ?? []).map(({ name }) => `${name}`);
  const known = [...new Set([...families.value.keys(), ...used, ...spare])];
  const ink =
    chosen && (known.includes(chosen) || samples.isColour(chosen))
      ? chosen
      : (used[1] ?? used[0] ?? "");
  const [width, height] = [sheet[0]?.length ?? 1, sheet.length];
  const resize = (across: number, down: number) =>
    onChange(samples.resizedSheet(sheet, across, down, used[0] ?? ink));

  const draw = (points: [number, number][], gesture: symbol) => {
    const [x = 0, y = 0] = points.at(-1) ?? [];
    if (pen === "pick") return choose(sheet[y]?.[x] ?? ink);
    const covered = pen === "fill" ? samples.patchAt(sheet, x, y) : points;
    if (covered.some(([px, py]) => (sheet[py]?.[px] ?? ink) !== ink)) {
      onChange(samples.drawn(sheet, covered, ink), gesture);
    }
  };
  return (
    <>
      <div class="pens">
        <Segmented bare label="Pen" choices={pens} value={pen} onChange={setPen} />
        <NumberField
          label="Sample width"
          min={1}
          max={samples.maxSide}
          value={width}
          onChange={(w) => resize(w, height)}
        />
        <small>×</small>
        <NumberField
          label="Sample height"
          min={1}
          max={samples.maxSide}
          value={height}
          onChange={(h) => resize(width, h)}
        />
      </div>
      <PixelEditor sheet={sheet} onDraw={draw} />
      <Palette label="Ink" names={[...new Set([...known, ink])]} value={ink} onChange={choose}>
        <label class="swatch add" title="Another colour">
          <Plus size={16} aria-hidden />
          <input
            type="color"
            aria-label="Another colour"
            onChange={(e) => choose(e.currentTarget.value)}
          />
        </label>
      </Palette>
    </>
  );
}

function Stepper(props: {
  label: string;
  count: number;
  value: number;
  onChange: (at: number) => void;
}) {
  const { label, count, value, onChange } = props;
  if (count < 2) return null;
  return (
    <Row title={label}>
      <NumberField
        label={`${label} to draw on`}
        min={1}
        max={count}
        value={value + 1}
        onChange={(n) => onChange(n - 1)}
      />
      <small>of {count}</small>
    </Row>
  );
}

export function Sample() {
  const [wanted, setWanted] = useState({ index: 0, layer: 0 });
  const all = recipe.value.samples ?? [];
  const index = Math.min(wanted.index, all.length - 1);
  const source = all[index] ?? {};
  const layers = source.layers?.length ?? 1;
  const layer = Math.min(wanted.layer, layers - 1);
  const sheet = useSheet(source, layer);
  const change = (changed: samples.Sheet, gesture?: symbol) =>
    remake(samples.withSheet(project.value, index, layer, changed), gesture);
  return (
    <>
      <Section title="Draw the sample">
        <Stepper
          label="Sample"
          count={all.length}
          value={index}
          onChange={(at) => setWanted({ index: at, layer })}
        />
        <Stepper
          label="Layer"
          count={layers}
          value={layer}
          onChange={(at) => setWanted({ index, layer: at })}
        />
        {sheet && <Drawing sheet={sheet} onChange={change} />}
        {sheet === null && (
          <small>
            The editor takes typed rows, and PNG pictures of up to {samples.maxSide}x
            {samples.maxSide} pixels.
          </small>
        )}
      </Section>
      {rules.value?.model.type === "overlapping" && <Patterns />}
    </>
  );
}
