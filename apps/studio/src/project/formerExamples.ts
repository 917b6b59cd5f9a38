// The examples as they were in version 1, which the links of that time build on.
import { withMethod } from "./method";
import type { Recipe } from "./recipe";
import { withTile } from "./settings";

const matched = ["buildings", "dungeon", "level", "village"];
const weights: Record<string, Record<string, number>> = { dungeon: { " ": 0.1, ".": 0.03 } };

export function asInVersion1(example: string, today: Recipe): Recipe {
  const recipe = matched.includes(example) ? { ...today, frequencies: "match" } : today;
  return Object.entries(weights[example] ?? {}).reduce(
    (changed, [name, weight]) => withTile(changed, name, { weight }),
    withMethod(recipe, "earlier"),
  );
}
