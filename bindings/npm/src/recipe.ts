// The outline of a recipe. `tilewright/recipe.schema.json` has every detail.

/** A tile, a variant, "tag:NAME", or a list of these. */
export type Tiles = string | readonly string[];

type Socket = string | readonly string[];
type Pairs = Readonly<Record<string, readonly (readonly Tiles[])[]>>;

export interface Tile {
  name: string;
  weight?: number;
  tags?: string | readonly string[];
  /** By side, such as "-y". A list of labels is read clockwise round the tile. */
  sockets?: Readonly<Record<string, Socket | undefined>> | readonly Socket[];
  corners?: readonly Socket[];
  turns?: boolean;
  mirror?: boolean;
  /** "cube", or words such as "x" and "zz". */
  rotations?: string | readonly string[];
  size?: readonly number[];
  parts?: readonly object[];
  symmetry?: string;
  image?: string | readonly string[];
  colour?: string;
  color?: string;
}

export interface Recipe {
  $schema?: string;
  version?: number;
  tiles?: readonly Tile[];
  /** By axis: pairs of which the second may, or may not, stand after the first. */
  allow?: Pairs;
  forbid?: Pairs;
  /** For a socket's label, those that it fits in place of itself. */
  fits?: Readonly<Record<string, Socket | undefined>>;
  turn_pairs?: boolean;
  /** Tiles that are drawn at each turn anticlockwise, and pairs that are mirror images. */
  turned?: readonly (readonly string[])[];
  mirrored?: readonly (readonly string[])[];
  samples?: readonly {
    file?: string;
    rows?: readonly Socket[];
    layers?: readonly (readonly Socket[])[];
    frames?: readonly (readonly (readonly Socket[])[])[];
    weight?: number;
    blank?: boolean | string | readonly string[];
  }[];
  model?: {
    type?: string;
    n?: number | readonly number[];
    symmetry?: number;
    wrap_input?: boolean;
    ground?: boolean;
    keep_ends?: boolean;
    equal_weights?: boolean;
    mirror?: boolean;
    never_turned?: Tiles;
    never_mirrored?: Tiles;
  };
  tiled?: string;
  modules?: string | object;
  materials?: Readonly<Record<string, string>>;
  grid?: {
    type?: string;
    size?: readonly number[];
    wrap?: boolean | string | readonly string[];
    [key: string]: unknown;
  };
  constraints?: readonly { type: string; tiles?: Tiles; [key: string]: unknown }[];
  groups?: Readonly<Record<string, Tiles>>;
  regions?: readonly object[];
  never?: readonly (string | object)[];
  coarse?: string | object;
  complete?: string | object;
  mask?: string | object;
  frequencies?: string;
  likeness?: number;
  algorithm?: number;
  clustering?: string | Readonly<Record<string, number>>;
  background?: string | object;
  search?: object;
}

/** A picture to learn from, such as an `ImageData`. Its tiles are its colours. */
export interface PixelSample {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A box of labels to learn from, such as a map that was generated. */
export interface LabelSample {
  readonly size: readonly number[];
  /** With x fastest. They index `tiles`, or without it are named by their digits. */
  readonly cells: ArrayLike<number>;
  readonly tiles?: readonly string[];
}

export type Sample = PixelSample | LabelSample;

/** A recipe, as an object or as its text; the paths of a recipe or of bare files; or samples. */
export type Source = Recipe | string | URL | readonly (string | URL)[] | Sample | readonly Sample[];

export interface Pin {
  at: readonly number[];
  tiles: Tiles;
}
