import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The longest gap between the halves of a double tap. */
const DOUBLE_TAP_MS = 350;
const POINTER = "pointer";

/**
 * Drops the second half of a double tap, or of a doubled key, if the first changed the `question` that
 * the dock asks. The cards never wait for this, and neither does a different key.
 */
export function useTapGuard(dock: RefObject<HTMLElement | null>, question: string): void {
  const last = useRef({ input: "", at: Number.NEGATIVE_INFINITY });

  useLayoutEffect(() => {
    const element = dock.current;
    if (!element) return undefined;
    let input = POINTER;
    const onPointer = (): void => {
      input = POINTER;
    };
    const onKey = (event: KeyboardEvent): void => {
      input = event.key;
      // A held Enter would press each button that the focus passes to.
      if (event.repeat && input === "Enter" && element.contains(document.activeElement))
        event.preventDefault();
    };
    const onClick = (event: MouseEvent): void => {
      if (!(event.target instanceof Element && event.target.closest(".dock-row"))) return;
      if (element.hasAttribute("data-resting") && input === last.current.input) event.stopPropagation();
      else last.current = { input, at: performance.now() };
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", onPointer, options);
    addEventListener("keydown", onKey, options);
    element.addEventListener("click", onClick, options);
    return () => listening.abort();
  }, [dock]);

  useLayoutEffect(() => {
    const left = last.current.at + DOUBLE_TAP_MS - performance.now();
    const rest = (on: boolean): void => void dock.current?.toggleAttribute("data-resting", on);
    rest(left > 0);
    const timer = setTimeout(() => rest(false), Math.max(0, left));
    return () => clearTimeout(timer);
  }, [dock, question]);
}
