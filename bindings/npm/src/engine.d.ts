// The loader that Emscripten writes, as far as this package uses it.

export interface FileNode {
  readonly mode: number;
  /** Of a symbolic link. */
  link?: string;
  usedBytes: number;
  node_ops: {
    lookup?: (parent: FileNode, name: string) => FileNode;
    readdir?: (node: FileNode) => string[];
    unlink?: (parent: FileNode, name: string) => void;
    getattr: (node: FileNode) => object;
  };
}

export interface FileSystem {
  root: FileNode | null;
  nameTable: unknown[];
  currentPath: string;
  ErrnoError: new (errno: number) => Error;
  mount(type: Engine["MEMFS"], options: object, at: string): FileNode;
  lookupPath(path: string, options: { follow: boolean }): { node: FileNode };
  readFile(path: string): Uint8Array<ArrayBuffer>;
}

export interface Engine {
  /** Replaced whenever the memory grows. */
  HEAPU8: Uint8Array<ArrayBuffer>;
  FS: FileSystem;
  MEMFS: { createNode(parent: FileNode, name: string, mode: number, device: number): FileNode };
  _malloc(bytes: number): number;
  _free(address: number): void;
  [name: `_tw_${string}`]: (...inputs: (number | bigint)[]) => number;
}

export default function instantiate(options: { wasmBinary?: Uint8Array }): Promise<Engine>;
