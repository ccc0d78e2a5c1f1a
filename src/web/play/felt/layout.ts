import { wholeNumbers } from "../../../util/data.ts";
import type { Size } from "../../ui/use-size.ts";

export interface Rect extends Size {
  readonly left: number;
  readonly top: number;
}

/** These four are in card widths. The two steps are the smallest that leave a covered card's corner index showing. */
const CARD_HEIGHT = 1.4;
const STEP_ACROSS = 0.3;
const STEP_DOWN = 0.7;
const ROOMY_STEP = 0.52;
/** Cards spread out only over this much of their area, so that neighbouring hands stay apart. */
const ROOMY_SHARE = 0.86;
const MAX_CARD_WIDTH = 128;
const GAP = 6;
/** The size of the felt's smallest text, and the height of a line of it, in pixels. */
export const SMALLEST_TEXT = 11;
const SMALL_LINE = 14;
/** A label may reach this far into the gap between hands. */
const LABEL_OVERHANG = GAP / 2;

/** A hand is laid out as if it had at least this many cards, so that a first hit does not shrink it. */
const USUAL_CARDS = 3;

/** Slightly overestimates a text's width in bold Inter. Measuring it would force a layout for every card. */
export const emsOf = (text: string): number =>
  [...text].reduce((ems, sign) => ems + (/[.,/\s]/.test(sign) ? 0.36 : /[★½]/.test(sign) ? 1.05 : 0.66), 0);

/** A later item must score more than half a pixel better to win, so near ties go to the earlier one. */
const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((leader, item) => (score(item) > score(leader) + 0.5 ? item : leader));

function cardWidth(area: Size, cards: number, rows: number): number {
  const across = area.width / (1 + STEP_ACROSS * (Math.ceil(cards / rows) - 1));
  return Math.max(1, Math.min(MAX_CARD_WIDTH, across, area.height / (CARD_HEIGHT + STEP_DOWN * (rows - 1))));
}

const bestRows = (area: Size, cards: number): number =>
  best(wholeNumbers(1, 5), (rows) => cardWidth(area, cards, rows));

function widestCard(area: Size, cards: number): number {
  const room = Math.max(USUAL_CARDS, cards);
  return cardWidth(area, room, bestRows(area, room));
}

/** Places a hand's cards as large as the area allows, on as many overlapping rows as that takes. */
export function fanCards(area: Rect, cards: number, align: "top" | "bottom"): Rect[] {
  const width = widestCard(area, cards);
  const rows = wholeNumbers(1, 5).find((count) => cardWidth(area, cards, count) >= width - 0.01) ?? 1;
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

/**
 * The forms of a hand's label, from the largest:
 * - full: the total and stake, and two lines of words;
 * - brief, tiny: the total and stake on one line, or on one tight line;
 * - stacked: the total above the stake;
 * - bare: the total alone.
 */
type LabelSize = "full" | "brief" | "tiny" | "stacked" | "bare";

/** What the hand labels of a round have to hold. */
export interface LabelNeeds {
  /** The width of the longest total, and of the longest total and stake side by side, in ems. */
  readonly totalEms: number;
  readonly numbersEms: number;
  /** Whether each label must name its player. */
  readonly named: boolean;
  /** Whether any label must show insurance. */
  readonly insured: boolean;
  /** Whether any label must show side bets. */
  readonly sideBets: boolean;
}

/** The part of the cloth that one hand has. */
export interface HandSlot {
  readonly cards: Rect;
  readonly label: Rect;
  readonly labelSize: LabelSize;
  /** The width that is available for the total and stake. */
  readonly numbersWidth: number;
  readonly showsInsurance: boolean;
  readonly showsSideBets: boolean;
}

/** The height of a label's line of side bets, and of the lowest slot that can spare it. */
const SIDE_BET_LINE = 19;
const LEAST_FOR_SIDE_BETS = 76;

const LABEL_HEIGHTS = { full: 52, brief: 24, tiny: 16, stacked: 31, bare: 16 };
/** Weights a grid's card width by the form of label that it has room for. */
const LABEL_WEIGHTS = { full: 1.25, brief: 1, tiny: 0.85, stacked: 0.85, bare: 0.5 };

function labelFor({ width, height }: Size, { numbersEms, named, insured }: LabelNeeds) {
  const inOneLine = width + LABEL_OVERHANG >= numbersEms * SMALLEST_TEXT;
  if (inOneLine && width >= 76 && height >= 112) {
    const labelHeight = height >= 220 ? 64 : LABEL_HEIGHTS.full;
    return { labelSize: "full", labelHeight, showsInsurance: true } as const;
  }
  const name = named ? SMALL_LINE : 0;
  const roomy = height - name >= 60;
  const labelSize = inOneLine ? (roomy ? "brief" : "tiny") : roomy ? "stacked" : "bare";
  const rest = LABEL_HEIGHTS[labelSize] + name;
  const insurance = SMALL_LINE * (width < 64 ? 2 : 1);
  const showsInsurance = insured && rest + insurance <= height * 0.7;
  return { labelSize, labelHeight: rest + (showsInsurance ? insurance : 0), showsInsurance } as const;
}

function slotsIn(area: Rect, hands: number, columns: number, needs: LabelNeeds): HandSlot[] {
  const rows = Math.ceil(hands / columns);
  const width = Math.min(area.width / columns, MAX_CARD_WIDTH * 3.4) - GAP;
  const height = area.height / rows - (rows > 1 ? GAP / 2 : 0);
  const showsSideBets = needs.sideBets && height >= LEAST_FOR_SIDE_BETS;
  const tags = showsSideBets ? SIDE_BET_LINE : 0;
  const { labelHeight: withoutTags, ...label } = labelFor({ width, height: height - tags }, needs);
  const labelHeight = withoutTags + tags;
  return Array.from({ length: hands }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, hands - row * columns);
    const left =
      area.left + (area.width - inRow * (width + GAP) + GAP) / 2 + (index % columns) * (width + GAP);
    const top = area.top + (row * area.height) / rows;
    return {
      cards: { left, top, width, height: height - labelHeight },
      label: { left, top: top + height - labelHeight, width, height: labelHeight },
      numbersWidth: width + LABEL_OVERHANG,
      showsSideBets,
      ...label,
    };
  });
}

/** Gives each hand a slot, in the grid with the best balance of large cards and full labels. */
export function handSlots(area: Rect, cardCounts: readonly number[], needs: LabelNeeds): HandSlot[] {
  const longest = Math.max(...cardCounts);
  const grids = wholeNumbers(1, cardCounts.length)
    .reverse()
    .map((columns) => slotsIn(area, cardCounts.length, columns, needs));
  return best(grids, ([slot]) =>
    slot && slot.numbersWidth >= needs.totalEms * SMALLEST_TEXT
      ? widestCard(slot.cards, longest) * LABEL_WEIGHTS[slot.labelSize]
      : Number.NEGATIVE_INFINITY,
  );
}

export const rectStyle = ({ left, top, width, height }: Rect): string =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;

/** A cloth that is lower than this, as on a phone on its side, puts its zones side by side. */
const LOW_CLOTH = 320;
/** The band must hold the printed rules, a result, or three lines of the coach's note. */
const MIN_BAND = 64;
/** The height of the row that a low cloth gives to the dealer's label and the shoe. */
const TOP_ROW = 28;
/** How far the band grows above and below while there are no cards, so that the longest list of rules fits. */
const BAND_GAIN = 10;

const marginOf = ({ height }: Size): number => (height > 520 ? 18 : height < LOW_CLOTH ? 4 : 6);

function strip(cloth: Size, top: number, height: number): Rect {
  const margin = marginOf(cloth);
  return { left: margin, top, width: cloth.width - 2 * margin, height };
}

function below(cloth: Size, { top, height }: Rect): Rect {
  return strip(cloth, top + height, cloth.height - top - height - marginOf(cloth));
}

function splitAcross(area: Rect, share: number): [left: Rect, right: Rect] {
  const width = area.width * share;
  return [
    { ...area, width },
    { ...area, left: area.left + width, width: area.width - width },
  ];
}

export interface RoundZones {
  readonly dealerLabel: Rect;
  readonly dealerCards: Rect;
  /** The strip for the printed rules, the coach's note and the result. */
  readonly band: Rect;
  readonly hands: Rect;
}

/** Puts the dealer above, the band between (beside the dealer, on a low cloth) and the hands below. */
export function roundZones(cloth: Size, hands: number): RoundZones {
  const { width, height } = cloth;
  const margin = marginOf(cloth);
  if (height < LOW_CLOTH) {
    const row = strip(cloth, TOP_ROW, Math.max(MIN_BAND, height * (hands > 2 ? 0.25 : 0.31)));
    const [dealerCards, band] = splitAcross(row, 0.3);
    const dealerLabel = { ...dealerCards, top: margin, height: TOP_ROW - margin };
    return { dealerLabel, dealerCards, band, hands: below(cloth, { ...row, height: row.height + margin }) };
  }
  const dealerLabel = strip(cloth, margin, height > 520 ? 36 : 28);
  const dealerHeight = height * (hands > 2 && width < 700 ? 0.17 : 0.235);
  const dealerCards = strip(cloth, margin + dealerLabel.height, dealerHeight);
  const bandHeight = Math.max(MIN_BAND, height * (hands > 2 ? 0.145 : 0.18));
  const band = strip(cloth, dealerCards.top + dealerHeight, bandHeight);
  return { dealerLabel, dealerCards, band, hands: below(cloth, band) };
}

interface BettingZones {
  /** The place for the draw for the bank, or else for the monogram. A low cloth has no monogram. */
  readonly emblem: Rect | undefined;
  readonly band: Rect;
  /** The row of side bets, at a table that offers any. */
  readonly sideBets?: Rect;
  readonly circles: Rect;
}

/** The band's height when it holds only the headline of the printed rules, and when it has all the room it can use. */
const BAND_RANGE = { least: 22, most: 130 };

/** The row of side bets takes the monogram's room and, where that is not enough, the list of rules'. */
export function sideBetZones(cloth: Size): BettingZones {
  const isLow = cloth.height < LOW_CLOTH;
  const rowHeight = cloth.height > 520 ? 108 : 82;
  // A live table's seats take the most height: one row on a low cloth, and otherwise two.
  const circlesHeight = isLow ? cloth.height * 0.24 + 50 : 230;
  const spare = cloth.height - TOP_ROW - rowHeight - circlesHeight;
  const bandHeight = Math.min(BAND_RANGE.most, Math.max(BAND_RANGE.least, spare));
  const top = isLow ? TOP_ROW - marginOf(cloth) : TOP_ROW + Math.max(0, spare - bandHeight) * 0.4;
  const sideBets = strip(cloth, top + bandHeight, rowHeight);
  return {
    emblem: undefined,
    band: strip(cloth, top, bandHeight),
    sideBets,
    circles: below(cloth, sideBets),
  };
}

/** The zones while bets are being placed. `draw` is true if the cloth must show who holds the bank. */
export function bettingZones(cloth: Size, players: number, draw: boolean): BettingZones {
  if (cloth.height >= LOW_CLOTH) {
    const inPlay = roundZones(cloth, players);
    const band = strip(cloth, inPlay.band.top - BAND_GAIN, inPlay.band.height + 2 * BAND_GAIN);
    const emblem = { ...inPlay.dealerCards, top: inPlay.dealerCards.top - BAND_GAIN };
    return { emblem, band, circles: below(cloth, band) };
  }
  const band = draw
    ? strip(cloth, marginOf(cloth), MIN_BAND)
    : strip(cloth, TOP_ROW - marginOf(cloth), Math.max(MIN_BAND, cloth.height * 0.37));
  if (!draw) return { emblem: undefined, band, circles: below(cloth, band) };
  const [emblem, circles] = splitAcross(below(cloth, band), 0.66);
  return { emblem, band, circles };
}
