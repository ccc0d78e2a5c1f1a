import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The longest gap between the halves of a double tap. */
const DOUBLE_TAP_MS = 350;
/** How long a player may take to notice that the question was taken away, and hold back the tap. */
const LATE_TAP_MS = 1000;
const POINTER = "pointer";

/** When a control anywhere on the page was last tapped: it may be the one that brought the dock on screen. */
let lastTapAt = Number.NEGATIVE_INFINITY;
addEventListener("pointerup", () => (lastTapAt = performance.now()), { capture: true });

/**
 * Drops a tap or a key that was meant for the dock's previous question. The cards never wait for this.
 *
 * - The second half of a double tap, or of a doubled key, if the first changed the `question`.
 * - The second half of a double tap whose first brought the dock on screen, or changed the button that it was on.
 * - Any tap or key just after `withdrawn` rises: it counts the questions that went unanswered, as when time ran out.
 */
export function useTapGuard(dock: RefObject<HTMLElement | null>, question: string, withdrawn: number): void {
  const last = useRef({ input: POINTER, at: lastTapAt });
  const [swaps, setSwaps] = useState(0);
  const withdrawal = useRef({ count: withdrawn, at: Number.NEGATIVE_INFINITY });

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
      const { resting } = element.dataset;
      if (resting === "late" || (resting && input === last.current.input)) event.stopPropagation();
      else {
        last.current = { input, at: performance.now() };
        if (input === POINTER) watchForSwap(event.target.closest("button"));
      }
    };
    const watchForSwap = (button: HTMLElement | null): void => {
      const label = button?.textContent;
      requestAnimationFrame(() => {
        if (button && (!button.isConnected || button.textContent !== label)) setSwaps((count) => count + 1);
      });
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", onPointer, options);
    addEventListener("keydown", onKey, options);
    element.addEventListener("click", onClick, options);
    return () => listening.abort();
  }, [dock]);

  useLayoutEffect(() => {
    const now = performance.now();
    if (withdrawn > withdrawal.current.count) withdrawal.current.at = now;
    withdrawal.current.count = withdrawn;
    const late = withdrawal.current.at + LATE_TAP_MS - now;
    const left = Math.max(late, last.current.at + DOUBLE_TAP_MS - now);
    const wake = (): void => dock.current?.removeAttribute("data-resting");
    if (left <= 0) return wake();
    dock.current?.setAttribute("data-resting", late > 0 ? "late" : "double");
    const timer = setTimeout(wake, left);
    return () => clearTimeout(timer);
  }, [dock, question, withdrawn, swaps]);
}
