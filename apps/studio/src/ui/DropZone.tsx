import { Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { dropped } from "../project/intake";
import { openFiles } from "../state/opening";
import { dialog } from "../state/view";

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

/** Covers the page while files are dragged over it. */
export function DropZone() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      addEventListener(type, (event) => hasFiles(event) && handle(event), listening);
    on("dragover", (event) => {
      event.preventDefault();
      dialog.value = undefined;
      setOver(true);
    });
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", (event) => {
      event.preventDefault();
      setOver(false);
      openFiles(dropped(event.dataTransfer!));
    });
    return () => listening.abort();
  }, []);
  if (!over) return null;
  return (
    <div class="drop-zone">
      <Upload size={36} aria-hidden />
      <strong>Drop to open</strong>
      <p>
        A PNG, a recipe with its art, a tile set, a Tiled map, levels as text, voxels or glTF
        modules
      </p>
    </div>
  );
}
