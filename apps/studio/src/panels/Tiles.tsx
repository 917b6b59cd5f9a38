import { useState } from "preact/hooks";
import { findTile, withTile } from "../project/settings";
import { regenerate } from "../state/edits";
import { recipe } from "../state/history";
import { families, rules, type Family } from "../state/shown";
import { brushWord, chosenWord } from "../state/tools";
import { NumberField, Section, Slider } from "../ui/fields";
import { Thumb } from "../ui/Thumb";
import { counted, figure } from "../ui/words";

const rowsShown = 60;

// The slider's first notch is 0, and the others run from 0.01 to 1000, twenty to each power of ten.
const notches = 101;
const weightAt = (notch: number) =>
  notch === 0 ? 0 : Number((10 ** ((notch - 41) / 20)).toPrecision(2));
const notchOf = (weight: number) =>
  weight === 0 ? 0 : Math.min(Math.max(Math.round(20 * Math.log10(weight)) + 41, 1), notches);

function TileRow({ name, variants, weight: given }: Family) {
  const weight = findTile(recipe.value, name)?.weight ?? given;
  const weigh = (wanted: number, gesture?: symbol) =>
    regenerate(withTile(recipe.value, name, { weight: wanted }), gesture);
  return (
    <li>
      <button
        type="button"
        class="swatch"
        aria-label={`Choose ${name}`}
        aria-pressed={brushWord.value === name}
        onClick={() => (chosenWord.value = name)}
      >
        <Thumb tile={variants[0]} />
      </button>
      <div class="name" title={name}>
        <span>{name}</span> {variants.length > 1 && <small>×{variants.length}</small>}
      </div>
      <Slider
        label={`Weight of ${name}`}
        max={notches}
        value={notchOf(weight)}
        text={`${weight}`}
        onChange={(notch, gesture) => weigh(weightAt(notch), gesture)}
      />
      <NumberField
        label={`Exact weight of ${name}`}
        min={0}
        step="any"
        value={weight}
        onChange={weigh}
      />
    </li>
  );
}

export function Tiles() {
  const [sought, setSought] = useState("");
  const all = [...families.value.values()];
  const searchable = all.length > 20;
  const found = all.filter(
    ({ name }) => !searchable || name.toLowerCase().includes(sought.toLowerCase()),
  );
  const variants = rules.value?.tiles.length ?? 0;
  const summary =
    counted(all.length, "tile") + (variants > all.length ? `, ${figure(variants)} variants` : "");
  return (
    <Section title="Weights" aside={<small>{summary}</small>}>
      {searchable && (
        <input
          type="search"
          aria-label="Find a tile"
          placeholder="Find a tile"
          value={sought}
          onInput={(e) => setSought(e.currentTarget.value)}
        />
      )}
      <ul class="weights">
        {found.slice(0, rowsShown).map((family) => (
          <TileRow key={family.name} {...family} />
        ))}
      </ul>
      {found.length > rowsShown && (
        <small>{figure(found.length - rowsShown)} more: find them by name.</small>
      )}
    </Section>
  );
}
