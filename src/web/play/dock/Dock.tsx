import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { accessText } from "../../i18n/access.ts";
import type { TableConnection } from "../state/connection.ts";
import { type DisplayState, type Frame, isSettled } from "../state/display.ts";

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
  useFocusRecovery(ref);
  useTapGuard(ref, question, withdrawn);
  return (
    <section class="dock" ref={ref} tabIndex={-1} aria-label={accessText.controls}>
      {children}
    </section>
  );
}

/** When the focused control leaves the table, the dock's last main button (Deal, Stand, No thanks) takes over. */
export function useFocusRecovery(dock: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = dock.current;
    const table = element?.parentElement;
    if (!element || !table) return undefined;
    let held: Element | undefined;
    const onFocus = ({ target }: FocusEvent): void => {
      held = target instanceof Element && table.contains(target) ? target : undefined;
    };
    const observer = new MutationObserver(() => {
      const lost = held && !held.isConnected && document.activeElement === document.body;
      if (!lost && document.activeElement !== element) return;
      (element.querySelector<HTMLElement>(".main > :last-child") ?? element).focus({ preventScroll: true });
    });
    observer.observe(table, { childList: true, subtree: true });
    addEventListener("focusin", onFocus);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", onFocus);
    };
  }, [dock]);
}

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

const playerIn = ({ round, banker }: Frame, by: number | "bank"): string =>
  (by === "bank" ? banker : round.boxes.find(({ seat }) => seat === by)?.player) ?? "";

/** Names what the dock is asking. A card, a move, a refill or a new bank changes it; a chip does not. */
export function questionIn(
  { frame, table, book }: DisplayState,
  connection: TableConnection,
  betting: boolean,
): string {
  const purses = table.players.filter(({ name }) => connection.controls(name)).map(({ purse }) => purse);
  return [frame?.number, frame?.steps.length, purses, book.banker && betting].join();
}

/**
 * Counts the times in the round on show that this device's buttons changed under its thumb: for each of its
 * decisions that the clock made, and for a deal that came while its bet could still be taken back.
 */
export function withdrawnIn(display: DisplayState, connection: TableConnection): number {
  const { frame, table, dealing } = display;
  if (!frame || isSettled(display)) return 0;
  const timeouts = frame.steps.filter(
    (step) => step.type === "move" && step.timedOut && connection.controls(playerIn(frame, step.by)),
  );
  // While the cards arrive, `table` is still the one from before the deal.
  const betWaited = dealing && table.bets.some(({ player }) => connection.controls(player));
  return timeouts.length + Number(betWaited);
}
