import { Download, FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Format } from "../engine/messages";
import { chosen } from "../project/intake";
import { openFiles } from "../state/opening";
import { exportAs } from "../state/sharing";
import { status } from "../state/shown";
import { Menu, MenuItem } from "./buttons";
import { NumberField, Row } from "./fields";

function pick(
  settings: { multiple?: true; webkitdirectory?: true; accept?: string },
  tileSize?: number,
) {
  const input = Object.assign(document.createElement("input"), { type: "file" }, settings);
  input.onchange = () => openFiles(chosen(input.files ?? []), tileSize);
  input.click();
}

export function OpenMenu() {
  const [tileSize, setTileSize] = useState(16);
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
        onClick={() => pick({ accept: ".png" }, tileSize)}
      />
      <Row title="Tile size">
        <NumberField
          label="Tile size in pixels"
          min={1}
          max={1024}
          value={tileSize}
          onChange={setTileSize}
        />
      </Row>
    </Menu>
  );
}

const formats: [Format, label: string, about: string][] = [
  ["png", "Picture", "PNG, at the size of the art"],
  ["json", "Result", "JSON, with the tile of every cell"],
  ["txt", "Text", "A level with a character for each cell, or a model of Merrell's"],
  ["tmx", "Tiled map", "TMX, with its tile sheet"],
  ["glb", "3D model", "GLB, for Blender and game engines"],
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
