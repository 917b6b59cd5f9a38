import { X } from "lucide-preact";
import { withAreas } from "../project/paint";
import { listNames, type Constraint } from "../project/recipe";
import { findConstraint, withConstraint } from "../project/settings";
import { areas, pins } from "../stage/paths";
import { steer } from "../state/edits";
import { recipe } from "../state/history";
import { collections, families, size } from "../state/shown";
import { tool } from "../state/tools";
import { Button } from "../ui/buttons";
import { NumberField, Row, Section, Switch } from "../ui/fields";
import { counted } from "../ui/words";
import { WordSelect } from "./WordSelect";

const replace = (old?: Constraint, constraint?: Constraint) =>
  steer(withConstraint(recipe.value, old, constraint));

/** What a way most likely runs over. */
function walkable(): string {
  const [heaviest] = [...families.value.values()].sort((a, b) => b.weight - a.weight);
  return collections.value.find((word) => /^(tag:)?walk/.test(word)) ?? heaviest?.name ?? "";
}

function subjectOf({ tiles, through }: Constraint): string {
  return through ? `through ${listNames(through)}` : listNames(tiles);
}

function Over({ label, constraint }: { label: string; constraint: Constraint }) {
  const change = (tiles: string) =>
    replace(constraint, { ...constraint, tiles, through: undefined });
  return (
    <Row title="Tiles">
      <WordSelect label={label} value={subjectOf(constraint)} onChange={change} />
    </Row>
  );
}

function Connected({ constraint }: { constraint?: Constraint }) {
  const turn = (on: boolean) =>
    replace(constraint, on ? { type: "connected", tiles: walkable() } : undefined);
  return (
    <>
      <Switch label="All connected" value={constraint !== undefined} onChange={turn} />
      {constraint && <Over label="Connected tiles" constraint={constraint} />}
    </>
  );
}

function Route({ constraint }: { constraint?: Constraint }) {
  const turn = (on: boolean) => {
    const from = size.value.map((length) => Math.floor(length / 8));
    const to = size.value.map((length) => length - 1 - Math.floor(length / 8));
    replace(constraint, on ? { type: "route", tiles: walkable(), from, to } : undefined);
    tool.value = on ? "route" : "pan";
  };
  return (
    <>
      <Switch label="A route from A to B" value={constraint !== undefined} onChange={turn} />
      {constraint && (
        <>
          <Over label="Route tiles" constraint={constraint} />
          <Row title="Least steps">
            <NumberField
              label="Least steps"
              min={0}
              value={constraint.min_steps ?? 0}
              onChange={(steps) => replace(constraint, { ...constraint, min_steps: steps })}
            />
          </Row>
        </>
      )}
    </>
  );
}

function Removable({ text, onRemove }: { text: string; onRemove: () => void }) {
  return (
    <li>
      <span title={text}>{text}</span>
      <Button bare label={`Remove ${text}`} icon={X} onClick={onRemove} />
    </li>
  );
}

export function Guarantees() {
  const connected = findConstraint(recipe.value, "connected");
  const route = findConstraint(recipe.value, "route");
  const others = (recipe.value.constraints ?? []).filter(
    (each) => each !== connected && each !== route && each.type !== "pin",
  );
  const unpin = () => {
    const constraints = recipe.value.constraints?.filter(({ type }) => type !== "pin");
    steer({ ...recipe.value, constraints });
  };
  const unzone = (index: number) =>
    steer(withAreas(recipe.value, size.value, areas.value.toSpliced(index, 1)));
  return (
    <Section title="Guarantees">
      <Connected constraint={connected} />
      <Route constraint={route} />
      <ul class="demands">
        {others.map((each) => (
          <Removable
            text={`${each.type.replace("_", " ")}: ${subjectOf(each)}`}
            onRemove={() => replace(each)}
          />
        ))}
        {pins.value.size > 0 && (
          <Removable text={counted(pins.value.size, "pin")} onRemove={unpin} />
        )}
        {areas.value.map(({ tiles }, index) => (
          <Removable text={`region of ${tiles}`} onRemove={() => unzone(index)} />
        ))}
      </ul>
    </Section>
  );
}
