import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { openLayer } from "../platform/router.ts";
import { Button } from "./Button.tsx";

/** While the component is shown, the browser's Back button calls `close` instead of leaving the screen. */
export function useBackCloses(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => openLayer(() => latest.current()), []);
}

interface DialogProps {
  label: string;
  /** `answer` is the argument of `close`. It is empty after Escape or Back. */
  onClose(answer: string): void;
  children(close: (answer?: string) => void): ComponentChildren;
}

/** A modal dialog, open from the moment it is rendered. Closing it returns the focus to the control that had it. */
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

interface ConfirmProps {
  question: string;
  /** The label of the button that confirms. */
  action: string;
  onAnswer(confirmed: boolean): void;
}

/** Asks before something that cannot be undone. Escape and Back cancel. */
export const Confirm = ({ question, action, onAnswer }: ConfirmProps) => (
  <Dialog label={action} onClose={(answer) => onAnswer(answer === "yes")}>
    {(close) => (
      <>
        <p>{question}</p>
        <Button onClick={() => close()}>{t.common.cancel}</Button>
        <Button tone="danger" onClick={() => close("yes")}>
          {action}
        </Button>
      </>
    )}
  </Dialog>
);
