import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import { FrenchFace } from "./FrenchFace.tsx";
import type { PackName } from "./face-parts.tsx";
import { GOLD, PAPER } from "./palette.ts";
import { SpanishFace } from "./SpanishFace.tsx";

/** A decorative face that fills its parent's width. The pack tells the two of clubs from the two of cups. */
export function CardFace({ card, pack }: { card: Card; pack: PackName }) {
  // The same elements each time, so that a new step does not compare every pip on the felt.
  return useMemo(() => {
    const Face = pack === "french" ? FrenchFace : SpanishFace;
    return (
      <Blank>
        <Face rank={String(rankOf(card))} suit={suitOf(card)} court={courtUrl(pack, card)} />
      </Blank>
    );
  }, [card, pack]);
}

/** The unprinted card, 100 by 140 units. Nothing drawn on it has an id, so any number can share a page. */
export function Blank({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 100 140" width="100%" display="block" aria-hidden="true">
      <rect
        x=".4"
        y=".4"
        width="99.2"
        height="139.2"
        rx="7"
        fill={PAPER}
        stroke="#a39d8c"
        stroke-width=".8"
      />
      {children}
    </svg>
  );
}

const GROUNDS: Record<PackName, string> = { french: "#961424", spanish: "#193a78" };

/** Ten by fifteen four-pointed stars, which meet to make a field of interlocking circles. */
const LATTICE = Array.from(
  { length: 15 },
  (_, row) => `M10 ${14 + row * 8}${"q4 0 4-4 0 4 4 4-4 0-4 4 0-4-4-4m8 0".repeat(10)}`,
).join("");

const PETAL_ANGLES = [0, 30, 60, 90, 120, 150];

/** A decorative back that fills its parent's width. */
export function CardBack({ pack }: { pack: PackName }) {
  const ground = GROUNDS[pack];
  return (
    <Blank>
      <rect x="5" y="5" width="90" height="130" rx="3.5" fill={ground} />
      <g fill="none" stroke={PAPER} stroke-width=".6">
        <path d={LATTICE} opacity=".55" />
        <rect x="8.5" y="8.5" width="83" height="123" rx="1.5" />
        <g transform="translate(50 70)" stroke={GOLD}>
          <path
            d="M0-38Q10-22 21-16q9 16 0 32Q10 22 0 38-10 22-21 16q-9-16 0-32Q-10-22 0-38z"
            fill={ground}
            stroke-width="1.2"
          />
          <circle r="20" />
          {PETAL_ANGLES.map((angle) => (
            <ellipse key={angle} rx="5" ry="17.5" transform={`rotate(${angle})`} />
          ))}
          <path d="M0-31l2 4-2 4-2-4zM0 31l2-4-2-4-2 4zM0-4l3 4-3 4-3-4z" fill={GOLD} />
        </g>
      </g>
    </Blank>
  );
}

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
