let stop: (() => void) | undefined;

const heading = (): HTMLElement | null => document.querySelector("h1");

/** Call before a screen changes. Its successor's heading takes the focus, however late its code arrives. */
export function focusNextHeading(): void {
  stop?.();
  let known = heading();
  let title = known?.textContent;
  const observer = new MutationObserver(() => {
    const found = heading();
    if (!found || (found === known && found.textContent === title)) return;
    [known, title] = [found, found.textContent];
    if (document.activeElement?.matches("input, select")) return;
    found.tabIndex = -1;
    found.focus({ preventScroll: true });
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  // Once the player has moved on from the heading, the focus is theirs.
  const onFocus = ({ target }: FocusEvent): void => {
    if (target !== known) stop?.();
  };
  addEventListener("focusin", onFocus);
  stop = () => {
    observer.disconnect();
    removeEventListener("focusin", onFocus);
  };
}
