// What a browser holds after some work. As JSON its files are in base64, and its cells plain lists.
import { readFileSync } from "node:fs";
import type { Studio } from "./studio";

export const fixture = (path: string) =>
  JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

export async function reloadWith(studio: Studio, stored: ReturnType<typeof fixture>) {
  await studio.solved("example=coast&size=4x4");
  await studio.page.evaluate(async (records) => {
    const bytesOf = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    const opening = indexedDB.open("tilewright-studio");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("work", "readwrite");
    for (const key in records) {
      const record = records[key];
      if (key.startsWith("files/")) for (const path in record) record[path] = bytesOf(record[path]);
      else if (record.map) record.map.cells = Int32Array.from(record.map.cells);
      writing.objectStore("work").put(record, key);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, stored);
  await studio.page.goto("about:blank");
  await studio.open();
}
