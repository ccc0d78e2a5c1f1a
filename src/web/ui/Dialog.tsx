import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBackCloses } from "./use-back-closes.ts";

interface DialogProps {
  label: string;
  /** `answer` is what was given to `close`; it is empty after Escape or Back. */
  onClose(answer: string): void;
  children(close: (answer?: string) => void): ComponentChildren;
}

/** Modal from the moment it is rendered. Closing it gives the focus back to the control that had it. */
export function Dialog({ label, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const close = (answer = ""): void => ref.current?.close(answer);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // The browser focuses the first button, which in a long dialog lies below the text.
    if (!dialog?.scrollTop) return;
    dialog.focus();
    dialog.scrollTop = 0;
  }, []);
  useBackCloses(close);
  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      aria-label={label}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      {children(close)}
    </dialog>
  );
}
