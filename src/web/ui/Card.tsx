import { useMemo } from "preact/hooks";
import { backMarkup, CARD_VIEW_BOX, faceMarkup } from "../../cards/drawing.ts";
import type { PackName } from "../../cards/face-parts.ts";
import type { Card } from "../../core/cards.ts";

// The court pictures are larger than the rest of the app together, so they stay out of the script.
const COURT_URLS = import.meta.glob<string>("../../cards/courts/*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

const preloaded = new Map<string, HTMLImageElement>();

/** Fetches a pack's twelve court pictures and keeps them in memory, so that no court card is dealt blank. */
export function preloadCourts(pack: PackName): void {
  for (const [path, src] of Object.entries(COURT_URLS)) {
    if (path.includes(pack) && !preloaded.has(src)) preloaded.set(src, Object.assign(new Image(), { src }));
  }
}

const Drawing = ({ markup }: { markup: string }) => (
  <svg
    viewBox={CARD_VIEW_BOX}
    width="100%"
    display="block"
    aria-hidden="true"
    dangerouslySetInnerHTML={{ __html: markup }}
  />
);

/** A card's face, as wide as its parent. The pack tells whether `2c` is the two of clubs or the two of cups. */
export function CardFace({ card, pack }: { card: Card; pack: PackName }) {
  // Memoised, so that no card on the felt is drawn again at each step of a round.
  return useMemo(() => {
    const url = COURT_URLS[`../../cards/courts/${pack}-${card}.svg`];
    return (
      <Drawing
        markup={faceMarkup(card, pack, url ? `<image href="${url}" width="100" height="140"/>` : "")}
      />
    );
  }, [card, pack]);
}

/** A card's back, as wide as its parent. */
export const CardBack = ({ pack }: { pack: PackName }) => <Drawing markup={backMarkup(pack)} />;
