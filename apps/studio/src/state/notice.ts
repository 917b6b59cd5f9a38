import { signal } from "@preact/signals";

export interface Notice {
  kind: "error" | "info";
  title: string;
  text: string;
  /** An address to copy. */
  link?: string;
  /** Opens the same picture again, as the user says to cut it. */
  recut?: () => void;
}

/** The one message that is shown over the stage. */
export const notice = signal<Notice>();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function complain(title: string, error: unknown) {
  notice.value = { kind: "error", title, text: messageOf(error) };
}

export function inform(title: string, text: string) {
  notice.value = { kind: "info", title, text };
}

/** Runs a task that the user asked for, and shows why if it fails. */
export function attempt(failure: string, task: () => Promise<unknown>) {
  task().catch((error: unknown) => complain(failure, error));
}
