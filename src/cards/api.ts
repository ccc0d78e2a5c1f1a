// The entry of `upcard/cards`.
import { type Card, FRENCH, parseCards, rankOf, SPANISH_48, suitOf } from "../core/cards.ts";
import { badInput, UpcardError } from "../core/errors.ts";
import { common } from "../locales/en/games.ts";
import { isRecord } from "../util/data.ts";
import { capitalise, quote, unknownName } from "../util/text.ts";
import { backMarkup, CARD_VIEW_BOX, faceMarkup } from "./drawing.ts";
import type { PackName } from "./face-parts.ts";

/** A table's view will do, since it has a `pack`. */
interface CardOptions {
  readonly pack?: PackName | undefined;
}

const COURTS = import.meta.glob<string>("./courts/*.svg", { eager: true, query: "?raw", import: "default" });

/** Anything but an object is ignored, because `cards.map(cardSvg)` passes an index here. */
function packIn(options: unknown): PackName | undefined {
  const pack = isRecord(options) ? options.pack : typeof options === "string" ? options : undefined;
  if (pack === undefined || pack === "french" || pack === "spanish") return pack;
  throw new UpcardError("bad-option", unknownName("pack", pack, ["french", "spanish"]));
}

/** The picture without its outer tag. Its ids get a prefix, so that many cards can share a page. */
const courtMarkup = (card: Card, pack: PackName): string =>
  (COURTS[`./courts/${pack}-${card}.svg`] ?? "")
    .replace(/^<svg[^>]*>|<\/svg>$/g, "")
    .replace(/ id="|href="#|url\(#/g, `$&upcard-${card}-`);

function readCard(text: string, pack: PackName): Card | undefined {
  try {
    const cards = parseCards(text, pack === "french" ? FRENCH : SPANISH_48, 1);
    return cards.length === 1 && !/^(\d+|.)$/.test(text) ? cards[0] : undefined;
  } catch (error) {
    if (error instanceof UpcardError) return undefined;
    throw error;
  }
}

const svgOf = (label: string, markup: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${CARD_VIEW_BOX}" role="img" aria-label="${label}">${markup}</svg>`;

/** A card's face as SVG text, 5 wide to 7 high. `2c` to `9c` are clubs, unless the pack is given as Spanish. */
export function cardSvg(card: Card | (string & {}), options?: CardOptions | number): string {
  const text = typeof card === "string" ? card.trim() : "";
  const isSpanish = /^(1[0-2]?c|\d+[oeb])$/i.test(text);
  const pack = packIn(options) ?? (isSpanish ? "spanish" : "french");
  const read = readCard(text, pack);
  if (!read)
    throw badInput(
      `Give one card of the ${capitalise(pack)} pack with its suit, such as ${pack === "french" ? "Td" : "12o"}, not ${quote(card)}.`,
    );
  const suits: Readonly<Record<string, string>> = common.suits[pack];
  const label = capitalise(common.card(common.ranks[rankOf(read)], suits[suitOf(read)] ?? ""));
  return svgOf(label, faceMarkup(read, pack, courtMarkup(read, pack)));
}

/** A card's back as SVG text, for a card that lies face down. */
export const cardBackSvg = (options?: CardOptions): string =>
  svgOf(capitalise(common.faceDown), backMarkup(packIn(options) ?? "french"));
