import { effect } from "@preact/signals";

/** Waits for a condition on signals. */
export async function until(holds: () => boolean): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => (stop = effect(() => void (holds() && resolve()))));
  stop();
}
