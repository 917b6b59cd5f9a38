import type { Rules } from "../engine/messages";
import { usesEarlierMethod, withCurrentMethod, withMethod, type Method } from "../project/method";
import { regenerate } from "../state/edits";
import { recipe } from "../state/history";
import { progress } from "../state/shown";
import { Button } from "../ui/buttons";
import { Row, Section, Select, Slider } from "../ui/fields";

const notches = 20;

const methods: [Method, string][] = [
  ["likeness", "Like the sample"],
  ["weighted", "Plain weights"],
  ["earlier", "Earlier method"],
];

/** For a project whose recipe pins the earlier method. */
export function EarlierMethod({ learnt }: Pick<Rules, "learnt">) {
  if (!usesEarlierMethod(recipe.value)) return null;
  return (
    <section class="earlier" aria-label="Earlier method">
      <p>
        This project uses the earlier method, so its seeds give the maps that they always gave. The
        current one {learnt ? "follows the sample more closely" : "avoids blank maps"}.
      </p>
      <Button
        primary
        label="Use the current method"
        onClick={() => regenerate(withCurrentMethod(recipe.value, learnt))}
      />
    </section>
  );
}

function Dial({ likeness }: { likeness: number }) {
  return (
    <div class="dial">
      <Slider
        label="Likeness"
        max={notches}
        value={Math.round(likeness * notches)}
        text={`${likeness}`}
        onChange={(notch, gesture) =>
          regenerate({ ...recipe.value, likeness: notch / notches }, gesture)
        }
      />
      <small>More new</small>
      <small>More faithful</small>
    </div>
  );
}

function ColourClasses() {
  const classes = progress.value?.report.colour_classes;
  if (classes === undefined) return null;
  return (
    <small>
      The sample has many shades, so its patterns are learnt and verified in {classes} classes of
      colour.
    </small>
  );
}

/** For a project that learns from samples. */
export function Look({ rules }: { rules: Rules }) {
  const current = rules.frequencies === "weighted" ? "weighted" : "likeness";
  // While the dial is dragged, the recipe is ahead of the engine.
  const likeness = rules.likeness === null ? null : (recipe.value.likeness ?? rules.likeness);
  return (
    <Section title="Look" aside={likeness !== null && <small>Likeness {likeness}</small>}>
      <Row title="Method">
        <Select
          label="Method"
          value={usesEarlierMethod(recipe.value) ? "earlier" : current}
          options={methods}
          onChange={(method) => regenerate(withMethod(recipe.value, method as Method))}
        />
      </Row>
      {likeness !== null && <Dial likeness={likeness} />}
      <ColourClasses />
    </Section>
  );
}
