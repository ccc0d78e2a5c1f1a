import type { PackName } from "./pack.ts";

// The figures outweigh the rest of the app, so they stay out of the script.
const URLS = import.meta.glob<string>("./courts/*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** The picture of a court card; a pip card has none. */
export function courtUrl(pack: PackName, card: string): string | undefined {
  return URLS[`./courts/${pack}-${card}.svg`];
}

const preloaded = new Map<string, HTMLImageElement>();

/** Fetches a pack's twelve figures and keeps them in memory, so that none is dealt blank. */
export function preloadCourts(pack: PackName): void {
  for (const [path, src] of Object.entries(URLS)) {
    if (path.includes(pack) && !preloaded.has(src)) preloaded.set(src, Object.assign(new Image(), { src }));
  }
}
