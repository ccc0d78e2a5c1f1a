import { useLayoutEffect } from "preact/hooks";

/** A line stays in the live region long enough for a screen reader to have queued it. */
const LINE_LIFETIME_MS = 10_000;

const region = document.createElement("div");
region.setAttribute("role", "log");
region.setAttribute("aria-live", "polite");

// The lines repeat what is on the screen, so a shadow root keeps them out of the page's own text.
const host = document.createElement("div");
host.className = "unseen";
host.attachShadow({ mode: "closed" }).append(region);
document.body.append(host);

/** Tells a screen reader. Each line is appended to the live region, never overwritten, so none is lost at any pace. */
export function announce(text: string): void {
  if (!text) return;
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), LINE_LIFETIME_MS);
}

/** Announces the text when it appears, and whenever it changes. */
export function useAnnounced(text: string): void {
  useLayoutEffect(() => announce(text), [text]);
}

let stopWatching: (() => void) | undefined;

const heading = (): HTMLElement | null => document.querySelector("h1");

/** Call this before the screen changes. The next screen's heading takes the focus, however late its code arrives. */
export function focusNextHeading(): void {
  stopWatching?.();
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
  // Once the player moves the focus off the heading, it is left where they put it.
  const onFocus = ({ target }: FocusEvent): void => {
    if (target !== known) stopWatching?.();
  };
  addEventListener("focusin", onFocus);
  stopWatching = () => {
    observer.disconnect();
    removeEventListener("focusin", onFocus);
  };
}
