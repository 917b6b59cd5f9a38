import { session } from "../engine/client";
import type { Socket, Tile } from "../project/recipe";
import { findTile, socketsOf, withTile } from "../project/settings";
import { regenerate } from "../state/edits";
import { recipe } from "../state/history";
import { families, rules, type Family } from "../state/shown";
import { brushWord, chosenWord } from "../state/tools";
import { Row, Section, TextField } from "../ui/fields";
import { Thumb } from "../ui/Thumb";
import { useAnswer } from "../ui/useAnswer";
import { counted } from "../ui/words";
import { Palette } from "./Palette";

const neighboursShown = 48;
const directions: Record<string, string> = {
  "-y": "Top",
  "+x": "Right",
  "+y": "Bottom",
  "-x": "Left",
  "+z": "Above",
  "-z": "Below",
};

const textOf = (socket: Socket = []) => [socket].flat().join(", ");
const labelsIn = (text: string) =>
  text
    .split(",")
    .map((label) => label.trim())
    .filter(Boolean);
const change = (name: string, keys: Partial<Tile>) =>
  regenerate(withTile(recipe.value, name, keys));

function SocketField({ name, variants, side }: Family & { side: string }) {
  const tile = findTile(recipe.value, name);
  const { sides = [], tiles = [] } = rules.value ?? {};
  const sockets = socketsOf(tile, sides);
  const edit = (text: string) => {
    const labels = labelsIn(text);
    if (labels.length > 0) sockets.set(side, labels.length > 1 ? labels : labels[0]!);
    else sockets.delete(side);
    change(name, { sockets: Object.fromEntries(sockets) });
  };
  // One that comes from corners or from a model's shape shows through.
  const inForce = textOf(tiles[variants[0] ?? 0]?.sockets?.[side]);
  return (
    <TextField
      label={`Socket at ${side}`}
      placeholder={inForce || "no socket"}
      value={textOf(sockets.get(side))}
      onChange={edit}
    />
  );
}

function Corners({ name }: Family) {
  const corners = findTile(recipe.value, name)?.corners;
  if (!corners) return null;
  const layered = Array.isArray(corners[0]);
  const rings = (layered ? corners : [corners]) as string[][];
  const edit = (at: number, text: string) =>
    change(name, { corners: layered ? rings.with(at, labelsIn(text)) : labelsIn(text) });
  return (
    <>
      {rings.map((ring, at) => {
        const title = layered ? `${at === 0 ? "Lower" : "Upper"} corners` : "Corners";
        return (
          <Row title={title}>
            <TextField label={title} value={textOf(ring)} onChange={(text) => edit(at, text)} />
          </Row>
        );
      })}
    </>
  );
}

function Neighbours({ side, found }: { side: string; found: number[] }) {
  const tiles = rules.value?.tiles ?? [];
  return (
    <ul class="neighbours" aria-label={`Neighbours at ${side}`}>
      {found.slice(0, neighboursShown).map((tile) => (
        <li key={tile} title={tiles[tile]?.name} aria-label={tiles[tile]?.name}>
          <Thumb tile={tile} />
        </li>
      ))}
    </ul>
  );
}

function Sides(family: Family) {
  const { id = 0, sides = [], learnt, grid } = rules.value ?? {};
  const tile = family.variants[0] ?? 0;
  const ask = () => session.neighbours(id, tile, sides.length);
  const neighbours = useAnswer("The neighbours could not be listed", ask, [id, tile]);
  const editable = !learnt && grid?.type !== "graph";
  return (
    <>
      <div class="portrait">
        <Thumb tile={tile} />
        <p>
          {editable
            ? "Labels run clockwise round the tile. Two sides fit when one is the reverse of the other."
            : "These pairs are learnt or listed, so there are no sockets to edit."}
        </p>
      </div>
      <Corners {...family} />
      {sides.map((side, at) => {
        const found = neighbours?.[at];
        return (
          <div key={side} class="side">
            <Row title={directions[side] ? `${directions[side]} ${side}` : side}>
              {editable && <SocketField {...family} side={side} />}
            </Row>
            {found && <Neighbours side={side} found={found} />}
            {found?.length === 0 && <p class="problem">Nothing fits on this side.</p>}
            {found && found.length > neighboursShown && (
              <small>{counted(found.length, "tile")} in all</small>
            )}
          </div>
        );
      })}
    </>
  );
}

export function Sockets() {
  const names = [...families.value.keys()];
  const family = families.value.get(brushWord.value) ?? families.value.get(names[0] ?? "");
  if (!family) return null;
  return (
    <>
      <Section title="Choose a tile">
        <Palette
          label="Tile"
          names={names}
          value={family.name}
          onChange={(name) => (chosenWord.value = name)}
        />
      </Section>
      <Section title={family.name} aside={<small>and its legal neighbours</small>}>
        <Sides {...family} />
      </Section>
    </>
  );
}
