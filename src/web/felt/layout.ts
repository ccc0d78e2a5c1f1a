import type { Size } from "../ui/use-size.ts";

export interface Rect extends Size {
  readonly left: number;
  readonly top: number;
}

/** In card widths. The steps are the least that leave a covered card's index showing. */
const CARD_HEIGHT = 1.4;
const STEP_ACROSS = 0.3;
const STEP_DOWN = 0.7;
const ROOMY_STEP = 0.52;
/** Cards spread out only over this much of their area, so that neighbouring hands stay apart. */
const ROOMY_SHARE = 0.86;
const WIDEST_CARD = 128;
const GAP = 6;
/** The line that a small label gains where each hand must show whose it is. */
const NAME_HEIGHT = 14;

/** A hand is laid out as if it had this many cards at least, so that a first hit does not shrink it. */
const USUAL_CARDS = 3;

const counts = (upTo: number): number[] => Array.from({ length: upTo }, (_, index) => index + 1);

const best = <T>(items: readonly T[], merit: (item: T) => number): T =>
  items.reduce((leader, item) => (merit(item) > merit(leader) + 0.5 ? item : leader));

function cardWidth(area: Size, cards: number, rows: number): number {
  const across = area.width / (1 + STEP_ACROSS * (Math.ceil(cards / rows) - 1));
  return Math.max(1, Math.min(WIDEST_CARD, across, area.height / (CARD_HEIGHT + STEP_DOWN * (rows - 1))));
}

const bestRows = (area: Size, cards: number): number =>
  best(counts(5), (rows) => cardWidth(area, cards, rows));

function widestCard(area: Size, cards: number): number {
  const room = Math.max(USUAL_CARDS, cards);
  return cardWidth(area, room, bestRows(area, room));
}

/** Places a hand's cards as large as the area allows, on as many overlapping rows as that takes. */
export function fan(area: Rect, cards: number, align: "top" | "bottom"): Rect[] {
  const width = widestCard(area, cards);
  const rows = counts(5).find((count) => cardWidth(area, cards, count) >= width - 0.01) ?? 1;
  const perRow = Math.ceil(cards / rows);
  const spread = (area.width * ROOMY_SHARE - width) / Math.max(1, perRow - 1);
  const step = Math.max(width * STEP_ACROSS, Math.min(width * ROOMY_STEP, spread));
  const left = area.left + (area.width - width - step * (perRow - 1)) / 2;
  const spare = area.height - width * (CARD_HEIGHT + STEP_DOWN * (rows - 1));
  return Array.from({ length: cards }, (_, index) => ({
    left: left + step * (index % perRow),
    top: area.top + (align === "bottom" ? spare : 0) + width * STEP_DOWN * Math.floor(index / perRow),
    width,
    height: width * CARD_HEIGHT,
  }));
}

/** How much of a hand's label there is room for. */
export type LabelSize = "full" | "brief" | "tiny";

export interface Cell {
  readonly cards: Rect;
  readonly label: Rect;
  readonly labelSize: LabelSize;
}

function labelFor({ width, height }: Size): { labelSize: LabelSize; labelHeight: number } {
  if (width >= 76 && height >= 112) return { labelSize: "full", labelHeight: height >= 220 ? 64 : 52 };
  return width >= 62 && height >= 66
    ? { labelSize: "brief", labelHeight: 24 }
    : { labelSize: "tiny", labelHeight: 16 };
}

function cellsIn(area: Rect, hands: number, columns: number, named: boolean): Cell[] {
  const rows = Math.ceil(hands / columns);
  const width = Math.min(area.width / columns, WIDEST_CARD * 3.4) - GAP;
  const height = area.height / rows - (rows > 1 ? GAP / 2 : 0);
  const { labelSize, labelHeight: figures } = labelFor({ width, height });
  const labelHeight = figures + (named && labelSize !== "full" ? NAME_HEIGHT : 0);
  return Array.from({ length: hands }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, hands - row * columns);
    const left =
      area.left + (area.width - inRow * (width + GAP) + GAP) / 2 + (index % columns) * (width + GAP);
    const top = area.top + (row * area.height) / rows;
    return {
      cards: { left, top, width, height: height - labelHeight },
      label: { left, top: top + height - labelHeight, width, height: labelHeight },
      labelSize,
    };
  });
}

/** One cell to a hand, in the grid that gives the largest cards; a label with room for the reason counts too. */
export function handCells(area: Rect, cardCounts: readonly number[], named = false): Cell[] {
  const longest = Math.max(...cardCounts);
  const worth = { full: 1.25, brief: 1, tiny: 0.85 };
  const grids = counts(cardCounts.length)
    .reverse()
    .map((columns) => cellsIn(area, cardCounts.length, columns, named));
  return best(grids, ([cell]) => (cell ? widestCard(cell.cards, longest) * worth[cell.labelSize] : 0));
}

export interface Zones {
  readonly bankLabel: Rect;
  readonly bankCards: Rect;
  readonly band: Rect;
  readonly hands: Rect;
}

/** The bank above, the felt's print and the result between, and the hands below. Many hands take more room. */
export function zones({ width, height }: Size, hands: number): Zones {
  const margin = height > 520 ? 18 : 6;
  const strip = (top: number, tall: number): Rect => ({
    left: margin,
    top,
    width: width - 2 * margin,
    height: tall,
  });
  const bankLabel = strip(margin, height > 520 ? 36 : 28);
  const bankCards = strip(margin + bankLabel.height, height * (hands > 2 && width < 700 ? 0.17 : 0.235));
  const band = strip(bankCards.top + bankCards.height, Math.max(56, height * (hands > 2 ? 0.145 : 0.18)));
  const top = band.top + band.height;
  return { bankLabel, bankCards, band, hands: strip(top, height - top - margin) };
}

export const placeAt = ({ left, top, width, height }: Rect): string =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
