import { signal } from "@preact/signals";

const current = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after `#/`. Routes live in the hash so that any static host can serve the app. */
export const route = signal(current());

export const href = (...parts: string[]): string => `#/${parts.join("/")}`;

/** Each history entry is stamped with how many of the app's own lie behind it. */
let depth: number = history.state?.depth ?? 0;
history.replaceState({ depth }, "");

addEventListener("hashchange", () => {
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  route.value = current();
});

export function replaceRoute(address: string): void {
  history.replaceState({ depth }, "", address);
  route.value = current();
}

/** Goes back as the browser's button would, or to `fallback` where that would leave the app. */
export function goBack(fallback: string): void {
  if (depth > 0) history.back();
  else replaceRoute(fallback);
}
