import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../state/view";
import { Button } from "./buttons";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  // The browser tells of a closing only later, when the next dialog may be open already.
  const forget = () => element.current && (dialog.value = undefined);
  const close = () => {
    element.current?.close();
    forget();
  };
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      aria-label={title}
      onClose={forget}
      onClick={({ target }) => target === element.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <Button bare label="Close" icon={X} onClick={close} />
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
