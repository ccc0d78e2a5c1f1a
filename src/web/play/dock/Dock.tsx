import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { accessText } from "../../i18n/access.ts";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useTapGuard } from "./use-tap-guard.ts";

interface DockProps {
  /** Changes whenever the same spot comes to mean something else. */
  question: string;
  /** Rises whenever a question is taken away unanswered. */
  withdrawn?: number;
  children: ComponentChildren;
}

/** The frame that stays while the controls in it come and go. */
export function Dock({ question, withdrawn = 0, children }: DockProps) {
  const ref = useRef<HTMLElement>(null);
  useKeptFocus(ref);
  useTapGuard(ref, question, withdrawn);
  return (
    <section class="dock" ref={ref} tabIndex={-1} aria-label={accessText.controls}>
      {children}
    </section>
  );
}
