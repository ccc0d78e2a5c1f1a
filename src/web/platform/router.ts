import { signal } from "@preact/signals";
import { focusNextHeading } from "./accessibility.ts";

const current = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after `#/`. Routes live in the hash so that any static host can serve the app. */
export const route = signal(current());

export const href = (...parts: string[]): string => `#/${parts.join("/")}`;

/** Each history entry is stamped with how many of the app's own lie behind it. */
let depth: number = history.state?.depth ?? 0;
if (history.state?.layer) history.back();
else history.replaceState({ depth }, "");

const scrolls: Map<string, number>[] = [];

/** How far each page that this history entry has shown was scrolled, by its title. */
export function scrollMemory(): Map<string, number> {
  const memory = scrolls[depth] ?? new Map<string, number>();
  scrolls[depth] = memory;
  return memory;
}

/** Closes the dialog or picker that the newest history entry stands for. */
let closeLayer: (() => void) | undefined;
let leaving: Promise<unknown> = Promise.resolve();

function show(): void {
  focusNextHeading();
  route.value = current();
}

addEventListener("popstate", () => {
  const close = closeLayer;
  closeLayer = undefined;
  close?.();
  // Forward has led to a layer that is closed.
  if (history.state?.layer) history.back();
});

// A link followed from an open layer takes over its entry.
addEventListener("click", (event) => {
  const link = closeLayer && event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  closeLayer = undefined;
  location.replace(link.href);
});

/** Gives a dialog or picker a history entry, so that Back closes it. The function returned takes the entry away. */
export function openLayer(close: () => void): () => void {
  if (!closeLayer) history.pushState({ depth, layer: true }, "");
  closeLayer = close;
  return () => {
    if (closeLayer !== close) return;
    closeLayer = undefined;
    leaving = new Promise((left) => addEventListener("popstate", left, { once: true }));
    history.back();
  };
}

/** A closed layer's entry goes a moment later, and would take with it a route that was replaced meanwhile. */
export const layerGone = (): Promise<unknown> => leaving;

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
