import { Box, Infinity as Endless, Keyboard, LayoutGrid, Link, Map } from "lucide-preact";
import { Moon, Redo2, Sun, Undo2 } from "lucide-preact";
import logo from "../assets/logo.svg";
import { canRedo, canUndo, commit, project, redo, undo } from "../state/history";
import { saveState } from "../state/saving";
import { shareLink } from "../state/sharing";
import { isDark, switchTheme } from "../state/theme";
import { dialog, view, type View } from "../state/view";
import { Button, Segmented, type Choice } from "./buttons";
import { TextField } from "./fields";
import { ExportMenu, OpenMenu } from "./menus";

const views: Choice<View>[] = [
  { value: "map", label: "Map", icon: Map, shortcut: "1" },
  { value: "world", label: "World", icon: Endless, shortcut: "2" },
  { value: "orbit", label: "3D", icon: Box, shortcut: "3" },
];

function Title() {
  const { name } = project.value;
  const rename = (text: string) => text.trim() && commit({ name: text.trim() });
  return (
    <div class="title">
      <TextField label="Project name" value={name} onChange={rename} />
      <small>{saveState.value}</small>
    </div>
  );
}

export function Header() {
  return (
    <header class="header">
      <div>
        <h1>
          <img src={logo} alt="Tilewright Studio" width={22} height={22} />
          <span aria-hidden>Tilewright</span>
        </h1>
        <Button label="Gallery" icon={LayoutGrid} onClick={() => (dialog.value = "gallery")} />
        <OpenMenu />
        <Title />
      </div>
      <Segmented
        label="View"
        choices={views}
        value={view.value}
        onChange={(v) => (view.value = v)}
      />
      <div>
        <Button
          bare
          label="Undo"
          shortcut="Ctrl+Z"
          icon={Undo2}
          disabled={!canUndo.value}
          onClick={undo}
        />
        <Button
          bare
          label="Redo"
          shortcut="Ctrl+Shift+Z"
          icon={Redo2}
          disabled={!canRedo.value}
          onClick={redo}
        />
        <hr />
        <Button
          bare
          label="Keyboard shortcuts"
          shortcut="?"
          icon={Keyboard}
          onClick={() => (dialog.value = "keys")}
        />
        <Button
          bare
          label={isDark.value ? "Light theme" : "Dark theme"}
          icon={isDark.value ? Sun : Moon}
          onClick={switchTheme}
        />
        <Button
          bare
          label="Copy a link to these settings"
          icon={Link}
          disabled={!project.value.example}
          onClick={shareLink}
        />
        <ExportMenu />
      </div>
    </header>
  );
}
