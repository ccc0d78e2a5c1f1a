import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** When the focused control leaves the table, the dock's last main button (Deal, Stand, No thanks) takes over. */
export function useKeptFocus(dock: RefObject<HTMLElement | null>): void {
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
