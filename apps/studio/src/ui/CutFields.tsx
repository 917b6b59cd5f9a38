import { cutting } from "../state/opening";
import { Row, Select, TextField } from "./fields";

const kinds: [string, string][] = [
  ["", "Automatic"],
  ["true", "A sheet of tiles"],
  ["false", "A level"],
];

/** How a picture is cut into tiles. */
export function CutFields() {
  const field = (key: keyof typeof cutting.value) => ({
    value: cutting.value[key],
    onChange: (text: string) => (cutting.value = { ...cutting.value, [key]: text }),
  });
  const pixels = { type: "number", min: 0, placeholder: "Automatic" } as const;
  return (
    <>
      <Row title="Tile size">
        <TextField label="Tile size in pixels" placeholder="16, or 16x8" {...field("tileSize")} />
      </Row>
      <Row title="Margin">
        <TextField label="Margin in pixels" {...pixels} {...field("margin")} />
      </Row>
      <Row title="Spacing">
        <TextField label="Spacing in pixels" {...pixels} {...field("spacing")} />
      </Row>
      <Row title="It shows">
        <Select label="What the picture shows" options={kinds} {...field("sheet")} />
      </Row>
    </>
  );
}
