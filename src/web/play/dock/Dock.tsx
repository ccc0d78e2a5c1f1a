import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { TableConnection } from "../state/connection.ts";
import { type DisplayState, isSettled } from "../state/display.ts";

/** When the focused control is removed, this focuses the dock's last main button (Deal, Stand or No thanks). */
export function useFocusRecovery(dock: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = dock.current;
    const table = element?.parentElement;
    if (!element || !table) return undefined;
    let focused: Element | undefined;
    const onFocus = ({ target }: FocusEvent): void => {
      focused = target instanceof Element && table.contains(target) ? target : undefined;
    };
    const observer = new MutationObserver(() => {
      const lost = focused && !focused.isConnected && document.activeElement === document.body;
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

/** The time of the last tap anywhere on the page. That tap may be the one that brought the dock on screen. */
let lastTapAt = Number.NEGATIVE_INFINITY;
addEventListener("pointerup", () => (lastTapAt = performance.now()), { capture: true });

/**
 * Debounces the dock, by dropping a tap or a key that was meant for its previous question. Dealing never waits for
 * this. These are dropped:
 *
 * - The second half of a double tap, or of a doubled key, if the first changed the `question`.
 * - The second half of a double tap whose first brought the dock on screen, or changed the button that it was on.
 * - Any tap or key just after `withdrawn` increases, as when time runs out.
 */
function useTapGuard(dock: RefObject<HTMLElement | null>, question: string, withdrawn: number): void {
  const last = useRef({ input: POINTER, at: lastTapAt });
  const [buttonChanges, setButtonChanges] = useState(0);
  const withdrawal = useRef({ count: withdrawn, at: Number.NEGATIVE_INFINITY });

  useLayoutEffect(() => {
    const element = dock.current;
    if (!element) return undefined;
    let input = POINTER;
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
        if (input === POINTER) watchButton(event.target.closest("button"));
      }
    };
    const watchButton = (button: HTMLElement | null): void => {
      const label = button?.textContent;
      requestAnimationFrame(() => {
        if (button && (!button.isConnected || button.textContent !== label))
          setButtonChanges((count) => count + 1);
      });
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", () => (input = POINTER), options);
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
    const unblock = (): void => dock.current?.removeAttribute("data-resting");
    if (left <= 0) return unblock();
    dock.current?.setAttribute("data-resting", late > 0 ? "late" : "double");
    const timer = setTimeout(unblock, left);
    return () => clearTimeout(timer);
  }, [dock, question, withdrawn, buttonChanges]);
}

interface DockProps {
  /** Identifies what the dock is asking. It must change whenever a button's place comes to mean something else. */
  question: string;
  /** A count that increases whenever a question is taken away unanswered. */
  withdrawn?: number;
  children: ComponentChildren;
}

/** The panel of controls under the felt. It stays mounted while the controls in it come and go. */
export function Dock({ question, withdrawn = 0, children }: DockProps) {
  const ref = useRef<HTMLElement>(null);
  useFocusRecovery(ref);
  useTapGuard(ref, question, withdrawn);
  return (
    <section class="dock" ref={ref} tabIndex={-1} aria-label={t.table.controls}>
      {children}
    </section>
  );
}

/** The dock's `question` at a table. A card, a move, a refill, a new banker or the next person changes it, but a chip does not. */
export function questionIn(
  { frame, table, book }: DisplayState,
  connection: TableConnection,
  betting: boolean,
): string {
  const purses = table.players.filter(({ name }) => connection.controls(name)).map(({ purse }) => purse);
  return [
    frame?.number,
    frame?.steps.length,
    purses,
    book.banker && betting,
    ...(connection.live
      ? []
      : [table.banker, connection.sittingOut?.value, connection.cover?.waitsFor.value]),
  ].join();
}

/**
 * The dock's `withdrawn` at a table. In the displayed round, it counts each of this device's decisions that the clock
 * made, a deal that came while this device's bet could still be taken back, and a phone that is to be passed on.
 */
export function withdrawnCount(display: DisplayState, connection: TableConnection): number {
  const { frame, table, dealing } = display;
  if (!frame || isSettled(display)) return 0;
  const playerIn = (by: number | "bank"): string =>
    (by === "bank" ? frame.banker : frame.round.boxes.find(({ seat }) => seat === by)?.player) ?? "";
  const timeouts = frame.steps.filter(
    (step) => step.type === "move" && step.timedOut && connection.controls(playerIn(step.by)),
  );
  // While the cards arrive, `table` is still the one from before the deal.
  const betWaited = dealing && table.bets.some(({ player }) => connection.controls(player));
  const isCovered = !dealing && Boolean(connection.cover?.waitsFor.value);
  return timeouts.length + Number(betWaited) + Number(isCovered);
}
