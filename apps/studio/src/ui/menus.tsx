import { Download, FolderOpen } from "lucide-preact";
import type { Format } from "../engine/messages";
import { chosen } from "../project/intake";
import { openFiles } from "../state/opening";
import { exportAs } from "../state/sharing";
import { status } from "../state/shown";
import { Menu, MenuItem } from "./buttons";
import { CutFields } from "./CutFields";

function pick(settings: { multiple?: true; webkitdirectory?: true; accept?: string }, cut = false) {
  const input = Object.assign(document.createElement("input"), { type: "file" }, settings);
  input.onchange = () => openFiles(chosen(input.files ?? []), cut);
  input.click();
}

export function OpenMenu() {
  return (
    <Menu label="Open" icon={FolderOpen}>
      <MenuItem
        label="Files…"
        about="A PNG, a recipe with its art, a tile set, a Tiled map, levels as text, voxels or glTF modules"
        onClick={() => pick({ multiple: true })}
      />
      <MenuItem
        label="A folder…"
        about="Or drop files and folders anywhere on the page"
        onClick={() => pick({ webkitdirectory: true })}
      />
      <hr />
      <MenuItem
        label="A picture made of tiles…"
        about="Cuts it up, and learns which tiles touch"
        onClick={() => pick({ multiple: true, accept: ".png,.jpg,.jpeg" }, true)}
      />
      <CutFields />
    </Menu>
  );
}

const formats: [Format, label: string, about: string][] = [
  ["png", "Picture", "PNG, at the size of the art"],
  ["json", "Result", "JSON, with the tile of every cell"],
  ["txt", "Text", "A level with a character for each cell, or a model of Merrell's"],
  ["tmx", "Tiled map", "TMX, with its tile sets and their pictures"],
  ["glb", "3D model", "GLB, for Blender and game engines"],
  ["obj", "OBJ model", "With its materials and textures"],
];

export function ExportMenu() {
  return (
    <Menu primary label="Export" icon={Download}>
      {formats.map(([format, label, about]) => (
        <MenuItem
          label={label}
          about={status.value === "solved" ? about : "Once the map is solved"}
          disabled={status.value !== "solved"}
          onClick={() => exportAs(format)}
        />
      ))}
      <hr />
      <MenuItem
        label="Recipe"
        about="With its art. The command makes this same map of it."
        onClick={() => exportAs("recipe")}
      />
    </Menu>
  );
}
