import { InputError } from "./errors.js";
import type { Host } from "./host.js";
import { treeOf } from "./tree.js";

export const host: Host = {
  engineBytes: () => Promise.resolve(undefined),

  // A timer would be slowed to once a second in a hidden tab.
  pause: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(null);
    }),

  disk: () => treeOf({}),

  pathOf(path) {
    if (typeof path === "string") return path;
    throw new InputError(`${path.href}: fetch it first, and give its bytes in the option 'files'`);
  },

  nameOf: (path) => path,

  write() {
    throw new InputError("a browser has no disk; files() gives the bytes");
  },
};
