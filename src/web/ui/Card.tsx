import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import { FrenchFace } from "./FrenchFace.tsx";
import type { PackName } from "./face-parts.tsx";
import { GOLD, PAPER } from "./palette.ts";
import { SpanishFace } from "./SpanishFace.tsx";

// The court pictures are larger than the rest of the app together, so they stay out of the script.
const COURT_URLS = import.meta.glob<string>("./courts/*.svg", {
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

/** The unprinted card, 100 by 140 units. No drawing on it has an id, so any number of cards can share a page. */
function Blank({ children }: { children: ComponentChildren }) {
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

/** A card's face, as wide as its parent. The pack tells whether `2c` is the two of clubs or the two of cups. */
export function CardFace({ card, pack }: { card: Card; pack: PackName }) {
  // Memoised, so that Preact does not compare every pip on the felt at each step of a round.
  return useMemo(() => {
    const Face = pack === "french" ? FrenchFace : SpanishFace;
    const court = COURT_URLS[`./courts/${pack}-${card}.svg`];
    return (
      <Blank>
        <Face rank={String(rankOf(card))} suit={suitOf(card)} court={court} />
      </Blank>
    );
  }, [card, pack]);
}

const BACK_COLOURS: Record<PackName, string> = { french: "#961424", spanish: "#193a78" };

/** Ten by fifteen four-pointed stars, which meet to make a field of interlocking circles. */
const LATTICE = Array.from(
  { length: 15 },
  (_, row) => `M10 ${14 + row * 8}${"q4 0 4-4 0 4 4 4-4 0-4 4 0-4-4-4m8 0".repeat(10)}`,
).join("");

const PETAL_ANGLES = [0, 30, 60, 90, 120, 150];

/** A card's back, as wide as its parent. */
export function CardBack({ pack }: { pack: PackName }) {
  const colour = BACK_COLOURS[pack];
  return (
    <Blank>
      <rect x="5" y="5" width="90" height="130" rx="3.5" fill={colour} />
      <g fill="none" stroke={PAPER} stroke-width=".6">
        <path d={LATTICE} opacity=".55" />
        <rect x="8.5" y="8.5" width="83" height="123" rx="1.5" />
        <g transform="translate(50 70)" stroke={GOLD}>
          <path
            d="M0-38Q10-22 21-16q9 16 0 32Q10 22 0 38-10 22-21 16q-9-16 0-32Q-10-22 0-38z"
            fill={colour}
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
