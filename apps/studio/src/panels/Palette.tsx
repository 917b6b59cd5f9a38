import type { ComponentChildren } from "preact";
import { isColour } from "../project/sample";
import { variantFor } from "../state/shown";
import { Thumb } from "../ui/Thumb";

const most = 64;

interface Props {
  label: string;
  names: string[];
  value: string;
  onChange: (name: string) => void;
  children?: ComponentChildren;
}

/** Tiles to choose one from. */
export function Palette({ label, names, value, onChange, children }: Props) {
  return (
    <div class="palette" role="group" aria-label={label}>
      {names.slice(0, most).map((name) => (
        <button
          key={name}
          type="button"
          class="swatch"
          title={name}
          aria-label={name}
          aria-pressed={name === value}
          onClick={() => onChange(name)}
        >
          {isColour(name) ? (
            <span class="thumb" style={{ background: name }} />
          ) : variantFor(name) === undefined ? (
            <span class="thumb">{name}</span>
          ) : (
            <Thumb tile={variantFor(name)} />
          )}
        </button>
      ))}
      {children}
    </div>
  );
}
