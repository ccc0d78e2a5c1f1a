// Draws whole cards as SVG markup, for the page and for `upcard/cards`. Only a court's picture has ids.
import { type Card, rankOf, suitOf } from "../core/cards.ts";
import type { PackName } from "./face-parts.ts";
import { frenchFace } from "./french.ts";
import { GOLD, PAPER } from "./palette.ts";
import { spanishFace } from "./spanish.ts";

export const CARD_VIEW_BOX = "0 0 100 140";

const BLANK = `<rect x=".4" y=".4" width="99.2" height="139.2" rx="7" fill="${PAPER}" stroke="#a39d8c" stroke-width=".8"/>`;

/** `court` is the markup of a court card's picture, and empty for any other card. */
export const faceMarkup = (card: Card, pack: PackName, court: string): string =>
  BLANK + (pack === "french" ? frenchFace : spanishFace)({ rank: rankOf(card), suit: suitOf(card), court });

const BACK_COLOURS: Record<PackName, string> = { french: "#961424", spanish: "#193a78" };

/** Ten by fifteen four-pointed stars, which meet to make a field of interlocking circles. */
const LATTICE = Array.from(
  { length: 15 },
  (_, row) => `M10 ${14 + row * 8}${"q4 0 4-4 0 4 4 4-4 0-4 4 0-4-4-4m8 0".repeat(10)}`,
).join("");

const PETALS = [0, 30, 60, 90, 120, 150]
  .map((angle) => `<ellipse rx="5" ry="17.5" transform="rotate(${angle})"/>`)
  .join("");

export const backMarkup = (pack: PackName): string =>
  `${BLANK}<rect x="5" y="5" width="90" height="130" rx="3.5" fill="${BACK_COLOURS[pack]}"/>
<g fill="none" stroke="${PAPER}" stroke-width=".6">
<path d="${LATTICE}" opacity=".55"/>
<rect x="8.5" y="8.5" width="83" height="123" rx="1.5"/>
<g transform="translate(50 70)" stroke="${GOLD}">
<path d="M0-38Q10-22 21-16q9 16 0 32Q10 22 0 38-10 22-21 16q-9-16 0-32Q-10-22 0-38z" fill="${BACK_COLOURS[pack]}" stroke-width="1.2"/>
<circle r="20"/>${PETALS}
<path d="M0-31l2 4-2 4-2-4zM0 31l2-4-2-4-2 4zM0-4l3 4-3 4-3-4z" fill="${GOLD}"/>
</g></g>`;
