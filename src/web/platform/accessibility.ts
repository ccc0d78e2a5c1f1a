import { useLayoutEffect } from "preact/hooks";

/** Long enough for a screen reader to have queued a line. */
const KEPT_MS = 10_000;

const region = document.createElement("div");
region.setAttribute("role", "log");
region.setAttribute("aria-live", "polite");

// The lines repeat what is on the screen, so they are kept apart from the page's own text.
const host = document.createElement("div");
host.className = "unseen";
host.attachShadow({ mode: "closed" }).append(region);
document.body.append(host);

/** Each line is added to the one live region, never written over another, so none is lost at any pace. */
export function announce(text: string): void {
  if (!text) return;
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Announces the text when it appears, and whenever it changes. */
export function useAnnounced(text: string): void {
  useLayoutEffect(() => announce(text), [text]);
}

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
