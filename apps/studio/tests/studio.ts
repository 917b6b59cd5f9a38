// The studio as a user meets it. Every test fails on a console error or a request to another origin.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";

export { expect };
export const root = resolve(import.meta.dirname, "../../..");
export const example = (path: string) => join(root, "examples", path);

export function command(...words: string[]): string {
  const program = process.env.TILEWRIGHT ?? join(root, "build/release/bin/tilewright");
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });
}

/** The name of each cell's tile, from a result's JSON. */
export function namesIn(path: string): string[] {
  const { tiles, cells } = JSON.parse(readFileSync(path, "utf8"));
  return cells.map((tile: number) => tiles[tile]);
}

export class Studio {
  readonly page: Page;
  #exports = 0;

  constructor(page: Page) {
    this.page = page;
  }

  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  field = (name: string) => this.page.getByLabel(name, { exact: true });
  count = async (name: string) => Number((await this.field(name).innerText()).replaceAll(",", ""));
  reaches = (state: string) => expect(this.field("State")).toHaveText(state);

  saved = () => expect(this.page.getByText("Saved", { exact: true })).toBeVisible();

  get warnings() {
    return this.field("Warnings");
  }

  get map() {
    return this.page.getByRole("application", { name: "Map" });
  }

  /** `link` is what follows the # of one. */
  async open(link = "") {
    await this.page.goto(link && `#${link}`);
    await expect(this.field("Choices")).toHaveText(/\d/);
  }

  async finish(state = "Solved") {
    await expect(this.field("Choices")).toHaveText(/\d/);
    await this.page.locator("body").dispatchEvent("keydown", { key: "f" });
    await this.reaches(state);
  }

  async solved(link = "") {
    await this.open(link);
    await this.finish();
  }

  async openSaved(name: string) {
    await this.button("Gallery").click();
    await this.page.locator(".saved").getByText(name, { exact: true }).click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
    await expect(this.field("Project name")).toHaveValue(name);
  }

  async type(name: string, value: string | number) {
    await this.field(name).fill(`${value}`);
    await this.field(name).press("Enter");
    await this.field(name).blur();
  }

  async choose(paths: string | string[], item = /^Files/) {
    await this.button("Open").click();
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: item }).click();
    await (await chooser).setFiles(paths);
  }

  /** The path of the main file of the export, which is unpacked. */
  async export(what: string): Promise<string> {
    await this.button("Export").click();
    const arriving = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: new RegExp(`^${what} `) }).click();
    const download = await arriving;
    const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
    const folder = test.info().outputPath(`export-${++this.#exports}`);
    const files = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
    for (const [path, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    return join(
      folder,
      Object.keys(files).find((path) => !path.includes("/") && !/\.(png|mtl|ts[xj])$/.test(path)) ??
        name,
    );
  }

  async cells(): Promise<string[]> {
    await this.reaches("Solved");
    return namesIn(await this.export("Result"));
  }

  /** What the command makes of the exported recipe, with no option. */
  async cellsByCommand(): Promise<string[]> {
    const recipe = await this.export("Recipe");
    const result = join(dirname(recipe), "by-command.json");
    command("generate", recipe, "-o", result);
    return namesIn(result);
  }

  /** What follows the # of a link to the open project. */
  async link(): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button("Copy a link to these settings").click();
    await expect(this.page.getByText("Link copied")).toBeVisible();
    return new URL(await this.page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
  }

  /** Where a cell of a square grid is on the screen, going by the pixels that the map covers. */
  async locate(x: number, y: number) {
    const [columns, rows] = [
      await this.field("Width").inputValue(),
      await this.field("Height").inputValue(),
    ];
    const box = await this.page.locator("canvas.picture").evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const context = canvas.getContext("2d")!;
      const margin = ({ data }: ImageData) =>
        data.findIndex((value, at) => at % 4 === 3 && value > 0) >> 2;
      const across = margin(context.getImageData(0, height >> 1, width, 1));
      const down = margin(context.getImageData(width >> 1, 0, 1, height));
      const { left, top } = canvas.getBoundingClientRect();
      return {
        left: left + across,
        top: top + down,
        width: width - 2 * across,
        height: height - 2 * down,
      };
    });
    return [
      box.left + ((x + 0.5) * box.width) / +columns,
      box.top + ((y + 0.5) * box.height) / +rows,
    ] as const;
  }

  async point(x: number, y: number) {
    await this.page.mouse.move(...(await this.locate(x, y)));
    await expect(this.page.getByRole("tooltip").locator("strong")).toHaveText(`${x},${y}`);
    return this.page.getByRole("tooltip");
  }

  async drag(from: [number, number], to = from) {
    await this.point(...from);
    await this.page.mouse.down();
    await this.point(...to);
    await this.page.mouse.up();
  }

  /** How many pixels of one of the map's layers have about this colour. */
  pixels(layer: "picture" | "marks", colour: [number, number, number]): Promise<number> {
    return this.page.locator(`canvas.${layer}`).evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      let found = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 8)) found++;
      }
      return found;
    }, colour);
  }
}

export const test = base.extend<{ studio: Studio }>({
  studio: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(`${error.error()}`));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith("data:") && new URL(url).origin !== new URL(baseURL!).origin)
        faults.push(url);
    });
    await use(new Studio(page));
    expect(faults).toEqual([]);
  },
});
