import { Pause, Play, RotateCcw, SkipForward, StepForward } from "lucide-preact";
import * as playback from "../state/playback";
import { progress, status } from "../state/shown";
import { view } from "../state/view";
import { Button } from "../ui/buttons";
import { Slider } from "../ui/fields";
import { counted, figure } from "../ui/words";

function Controls() {
  const { speed, speeds, isMoving } = playback;
  const ended = status.value !== undefined && status.value !== "running";
  const text =
    speed.value === Infinity
      ? "Max"
      : speed.value < 1
        ? `1/${1 / speed.value}×`
        : `${speed.value}×`;
  return (
    <div class="controls" role="group" aria-label="Playback">
      <Button
        bare
        primary
        label={ended ? "Watch again" : isMoving.value ? "Pause" : "Play"}
        icon={ended ? RotateCcw : isMoving.value ? Pause : Play}
        shortcut="Space"
        onClick={playback.playOrPause}
      />
      <Button bare label="Single step" shortcut="." icon={StepForward} onClick={playback.step} />
      <Button
        bare
        label="Finish now"
        shortcut="F"
        icon={SkipForward}
        disabled={ended}
        onClick={playback.finish}
      />
      <small>Speed</small>
      <Slider
        label="Speed"
        max={speeds.length - 1}
        value={speeds.indexOf(speed.value)}
        text={text}
        onChange={(at) => (speed.value = speeds[at] ?? 1)}
      />
      <small class="speed">{text}</small>
    </div>
  );
}

const endings = {
  solved: "Solved",
  impossible: "Impossible",
  gave_up: "Gave up",
  stopped: "Stopped",
  cancelled: "Cancelled",
};

function State() {
  const { report, share = 0, changed } = progress.value ?? {};
  const state = playback.behind.value ? "running" : (report?.status ?? "running");
  const going = playback.pace.value === "paused" ? "Paused" : "Solving";
  return (
    <div class="state" data-state={state}>
      <small>
        {state === "running" && `${Math.floor(100 * share)}%`}
        {state === "solved" &&
          changed !== undefined &&
          `Healed: ${counted(changed, "cell")} changed`}
      </small>
      <output aria-label="State">{state === "running" ? going : endings[state]}</output>
    </div>
  );
}

const counts = [
  ["choices", "Choices", "Cells whose tile was picked"],
  ["forced", "Forced", "Cells that their neighbours decided"],
  [
    "contradictions",
    "Contradictions",
    "Times that a cell ran out of tiles, ringed in red on the map",
  ],
  ["backtracks", "Undos", "Choices that were taken back"],
  ["restarts", "Restarts", "Times that the search began again"],
  ["repairs", "Repairs", "Patches that were cleared and solved again"],
  ["pairs_checked", "Pairs verified", "Neighbours that the verifier checked in the finished map"],
] as const;

function Counts() {
  const report = progress.value?.report;
  return (
    <dl class="counts">
      {counts.map(([key, label, about]) => {
        const count =
          key === "pairs_checked" && report?.status !== "solved" ? undefined : report?.[key];
        return (
          <div title={about} class={count ? key : "none"}>
            <dt>{label}</dt>
            <dd aria-label={label}>{count === undefined ? "–" : figure(count)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function Bar() {
  const share = status.value === "running" ? (progress.value?.share ?? 0) : 0;
  return <div class="bar" style={{ scale: `${share} 1` }} />;
}

/** A world has no one search to watch. */
export function Transport() {
  if (view.value === "world") return null;
  return (
    <footer class="transport">
      <Bar />
      <Controls />
      <State />
      <Counts />
    </footer>
  );
}
