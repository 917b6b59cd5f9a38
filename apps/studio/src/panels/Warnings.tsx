import { tally, type Shelf } from "../project/resize";
import { commit, project } from "../state/history";
import { rules } from "../state/shown";
import { Button } from "../ui/buttons";
import { counted } from "../ui/words";

const lists = new Intl.ListFormat("en-GB");

function Outside({ shelf }: { shelf: Shelf }) {
  const { pins, routes, cells } = tally(shelf);
  const parts = [
    pins > 0 && counted(pins, "pin"),
    routes > 0 && counted(routes, "route"),
    cells > 0 && `${counted(cells, "cell")} of regions`,
  ].filter((part) => part !== false);
  return (
    <section class="warnings" role="status" aria-label="Outside the map">
      <strong>Outside the map: {lists.format(parts)}</strong>
      <p>This is not in force, nor in exports. It returns when the map is large enough again.</p>
      <Button label="Discard it" onClick={() => commit({ outside: undefined })} />
    </section>
  );
}

/** What the user should know of the open project, whichever panel is shown. */
export function Warnings() {
  const { outside, warnings: ofFiles = [] } = project.value;
  const ofRules = rules.value?.warnings ?? [];
  const warnings = [...new Set([...ofFiles, ...ofRules])];
  return (
    <>
      {outside && <Outside shelf={outside} />}
      {warnings.length > 0 && (
        <details class="warnings" aria-label="Warnings" open key={warnings.join()}>
          <summary>{counted(warnings.length, "warning")}</summary>
          {warnings.map((warning) => (
            <p>{warning}</p>
          ))}
          {ofFiles.some((each) => !ofRules.includes(each)) && (
            <Button label="Clear" onClick={() => commit({ warnings: undefined })} />
          )}
        </details>
      )}
    </>
  );
}
