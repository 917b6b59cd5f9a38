// Exports and links.
import { zipSync } from "fflate";
import { session } from "../engine/client";
import type { Format } from "../engine/messages";
import { followLink, linkTo } from "../project/link";
import { project } from "./history";
import { attempt, inform, notice } from "./notice";
import { behind } from "./playback";
import { progress } from "./shown";
import { until } from "./until";

function download(name: string, bytes: Uint8Array<ArrayBuffer>) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Several files go in one archive. */
export function exportAs(format: Format) {
  attempt("That could not be exported", async () => {
    await until(() => !behind.value);
    const stem =
      project.value.name
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join("-") ?? "map";
    const files = await session.outputs(format, format === "json" ? `${stem}-result` : stem);
    const [only, ...others] = Object.entries(files);
    if (only && others.length === 0) download(...only);
    else download(`${stem}-${format}.zip`, new Uint8Array(zipSync(files, { level: 1 })));
    if (project.value.map && progress.value?.report.explanation) {
      inform("The recipe has no healed cells", "They can be exported once the map is solved.");
    }
  });
}

export function shareLink() {
  attempt("The link could not be made", async () => {
    const { example = "", recipe, map, outside } = project.value;
    const fragment = await linkTo(example, recipe);
    const restored = (await followLink(fragment))?.recipe;
    const rulesOf = ({ samples, tiles }: typeof recipe = {}) =>
      JSON.stringify([
        samples,
        tiles?.flatMap(({ sockets, corners }) =>
          sockets || corners ? [{ sockets, corners }] : [],
        ),
      ]);
    const whole = !map && !outside && rulesOf(restored) === rulesOf(recipe);
    const link = new URL(`#${fragment}`, location.href).href;
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notice.value = {
      kind: "info",
      title: copied ? "Link copied" : "Copy this link",
      text: whole
        ? "It opens this example with these settings."
        : "It has the settings and the paint on the map. For healed cells, drawings and sockets, export the recipe.",
      link,
    };
  });
}
