import { signal } from "@preact/signals";
import { focusNextHeading } from "./accessibility.ts";

const partsOfAddress = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after `#/`. Routes live in the hash so that any static host can serve the app. */
export const route = signal(partsOfAddress());

export const href = (...parts: string[]): string => `#/${parts.join("/")}`;

/** How many of the app's own history entries lie behind the current one. Each entry stores its depth. */
let depth: number = history.state?.depth ?? 0;
if (history.state?.layer) history.back();
else history.replaceState({ depth }, "");

const scrolls: Map<string, number>[] = [];

/** The scroll position of each page that the current history entry has shown, by the page's title. */
export function scrollMemory(): Map<string, number> {
  const memory = scrolls[depth] ?? new Map<string, number>();
  scrolls[depth] = memory;
  return memory;
}

/** Closes the open layer. A layer is a dialog or picker that has a history entry of its own. */
let closeLayer: (() => void) | undefined;
let layerRemoved: Promise<unknown> = Promise.resolve();

function show(): void {
  focusNextHeading();
  route.value = partsOfAddress();
}

addEventListener("popstate", () => {
  const close = closeLayer;
  closeLayer = undefined;
  close?.();
  // Forward has led to the entry of a layer that is already closed.
  if (history.state?.layer) history.back();
});

// A link that is followed from an open layer replaces the layer's history entry.
addEventListener("click", (event) => {
  const link = closeLayer && event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  closeLayer = undefined;
  location.replace(link.href);
});

/** Gives a layer its history entry, so that Back closes it. The function returned removes the entry. */
export function openLayer(close: () => void): () => void {
  if (!closeLayer) history.pushState({ depth, layer: true }, "");
  closeLayer = close;
  return () => {
    if (closeLayer !== close) return;
    closeLayer = undefined;
    layerRemoved = new Promise((left) => addEventListener("popstate", left, { once: true }));
    history.back();
  };
}

/** Resolves once a closed layer's entry is gone. A route that is replaced before then would be removed with it. */
export const layerGone = (): Promise<unknown> => layerRemoved;

addEventListener("hashchange", () => {
  if (history.state?.depth === undefined) scrolls.length = depth + 1;
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  show();
});

export function replaceRoute(address: string): void {
  history.replaceState({ depth }, "", address);
  show();
}

/** Goes back as the browser's button would, or to `fallback` where that would leave the app. */
export function goBack(fallback: string): void {
  if (depth > 0 || closeLayer) history.back();
  else replaceRoute(fallback);
}
