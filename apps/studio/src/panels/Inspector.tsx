import { isWide, tab, type Tab } from "../state/view";
import { recipe } from "../state/history";
import { rules } from "../state/shown";
import { Segmented } from "../ui/buttons";
import { Failure } from "./Failure";
import { Sample } from "./Sample";
import { Settings } from "./Settings";
import { Sockets } from "./Sockets";
import { Tiles } from "./Tiles";
import { Warnings } from "./Warnings";

const pages = { settings: Settings, tiles: Tiles, sample: Sample, sockets: Sockets };

function tabsOnOffer(): { value: Tab; label: string }[] {
  const all = [
    ["settings", "Settings", !isWide.value],
    ["sample", "Sample", recipe.value.samples !== undefined],
    ["tiles", "Tiles", true],
    [
      "sockets",
      rules.value?.learnt ? "Neighbours" : "Sockets",
      rules.value?.model.type === "tiled",
    ],
  ] as const;
  return all.filter(([, , offered]) => offered).map(([value, label]) => ({ value, label }));
}

export function Inspector() {
  const choices = tabsOnOffer();
  const shown = (choices.find(({ value }) => value === tab.value) ?? choices[0]!).value;
  const Page = pages[shown];
  return (
    <aside class="inspector" aria-label="Rules">
      <Segmented label="Panel" choices={choices} value={shown} onChange={(t) => (tab.value = t)} />
      <div class={`panel ${shown}`} key={shown}>
        <Page />
      </div>
      <Warnings />
      <Failure />
    </aside>
  );
}
