import type { Size } from "../../ui/use-size.ts";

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
/** In pixels: no text on the felt is smaller, and this is the height of a line of it. */
export const SMALLEST_TEXT = 11;
const SMALL_LINE = 14;
/** A label may reach this far into the gap between hands. */
const LABEL_OVERHANG = GAP / 2;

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

/**
 * How much of a hand's label there is room for: its figures and two lines of words; the figures on a line, or on a
 * tight one; the total above the stake; or the total alone.
 */
export type LabelSize = "full" | "brief" | "tiny" | "stacked" | "bare";

/** What the labels of a round have to hold. */
export interface LabelNeeds {
  /** The width of the longest total, and of the longest total and stake side by side, in ems. */
  readonly totalEms: number;
  readonly figuresEms: number;
  /** Each hand must show whose it is. */
  readonly named: boolean;
  /** A hand must show its insurance too. */
  readonly insured: boolean;
}

export interface Cell {
  readonly cards: Rect;
  readonly label: Rect;
  readonly labelSize: LabelSize;
  /** How wide the figures may be. */
  readonly figuresWidth: number;
  readonly showsInsurance: boolean;
}

const FIGURES_HEIGHT = { full: 52, brief: 24, tiny: 16, stacked: 31, bare: 16 };
/** What a grid's cards are worth beside the same cards under a brief label. */
const LABEL_WORTH = { full: 1.25, brief: 1, tiny: 0.85, stacked: 0.85, bare: 0.5 };

function labelFor({ width, height }: Size, { figuresEms, named, insured }: LabelNeeds) {
  const inOneLine = width + LABEL_OVERHANG >= figuresEms * SMALLEST_TEXT;
  if (inOneLine && width >= 76 && height >= 112) {
    const labelHeight = height >= 220 ? 64 : FIGURES_HEIGHT.full;
    return { labelSize: "full", labelHeight, showsInsurance: true } as const;
  }
  const name = named ? SMALL_LINE : 0;
  const roomy = height - name >= 60;
  const labelSize = inOneLine ? (roomy ? "brief" : "tiny") : roomy ? "stacked" : "bare";
  const rest = FIGURES_HEIGHT[labelSize] + name;
  const insurance = SMALL_LINE * (width < 64 ? 2 : 1);
  const showsInsurance = insured && rest + insurance <= height * 0.7;
  return { labelSize, labelHeight: rest + (showsInsurance ? insurance : 0), showsInsurance } as const;
}

function cellsIn(area: Rect, hands: number, columns: number, needs: LabelNeeds): Cell[] {
  const rows = Math.ceil(hands / columns);
  const width = Math.min(area.width / columns, WIDEST_CARD * 3.4) - GAP;
  const height = area.height / rows - (rows > 1 ? GAP / 2 : 0);
  const { labelHeight, ...label } = labelFor({ width, height }, needs);
  return Array.from({ length: hands }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, hands - row * columns);
    const left =
      area.left + (area.width - inRow * (width + GAP) + GAP) / 2 + (index % columns) * (width + GAP);
    const top = area.top + (row * area.height) / rows;
    return {
      cards: { left, top, width, height: height - labelHeight },
      label: { left, top: top + height - labelHeight, width, height: labelHeight },
      figuresWidth: width + LABEL_OVERHANG,
      ...label,
    };
  });
}

/** One cell to a hand, in the grid that gives the largest cards; what their labels have room for counts too. */
export function handCells(area: Rect, cardCounts: readonly number[], needs: LabelNeeds): Cell[] {
  const longest = Math.max(...cardCounts);
  const grids = counts(cardCounts.length)
    .reverse()
    .map((columns) => cellsIn(area, cardCounts.length, columns, needs));
  return best(grids, ([cell]) =>
    cell && cell.figuresWidth >= needs.totalEms * SMALLEST_TEXT
      ? widestCard(cell.cards, longest) * LABEL_WORTH[cell.labelSize]
      : Number.NEGATIVE_INFINITY,
  );
}

export const placeAt = ({ left, top, width, height }: Rect): string =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;

/** A cloth lower than this, as on a phone on its side, has no height for one thing above another. */
const LOW_CLOTH = 320;
/** Holds the felt's print, a result or three lines of the coach's note. */
const LEAST_BAND = 64;
/** The row that a low cloth gives to the bank's label and the shoe. */
const TOP_ROW = 28;
/** What the band gains above and below while there are no cards, so that the longest print fits. */
const BAND_GAIN = 10;

const marginOf = ({ height }: Size): number => (height > 520 ? 18 : height < LOW_CLOTH ? 4 : 6);

function strip(cloth: Size, top: number, height: number): Rect {
  const margin = marginOf(cloth);
  return { left: margin, top, width: cloth.width - 2 * margin, height };
}

function below(cloth: Size, { top, height }: Rect): Rect {
  return strip(cloth, top + height, cloth.height - top - height - marginOf(cloth));
}

function divided(area: Rect, share: number): [left: Rect, right: Rect] {
  const width = area.width * share;
  return [
    { ...area, width },
    { ...area, left: area.left + width, width: area.width - width },
  ];
}

export interface Zones {
  readonly bankLabel: Rect;
  readonly bankCards: Rect;
  /** For the felt's print, the coach's note and the result. */
  readonly band: Rect;
  readonly hands: Rect;
}

/** The bank above, the band between (beside the bank, on a low cloth) and the hands below. Many hands take more room. */
export function zones(cloth: Size, hands: number): Zones {
  const { width, height } = cloth;
  const margin = marginOf(cloth);
  if (height < LOW_CLOTH) {
    const row = strip(cloth, TOP_ROW, Math.max(LEAST_BAND, height * (hands > 2 ? 0.25 : 0.31)));
    const [bankCards, band] = divided(row, 0.3);
    const bankLabel = { ...bankCards, top: margin, height: TOP_ROW - margin };
    return { bankLabel, bankCards, band, hands: below(cloth, { ...row, height: row.height + margin }) };
  }
  const bankLabel = strip(cloth, margin, height > 520 ? 36 : 28);
  const bankHeight = height * (hands > 2 && width < 700 ? 0.17 : 0.235);
  const bankCards = strip(cloth, margin + bankLabel.height, bankHeight);
  const bandHeight = Math.max(LEAST_BAND, height * (hands > 2 ? 0.145 : 0.18));
  const band = strip(cloth, bankCards.top + bankHeight, bandHeight);
  return { bankLabel, bankCards, band, hands: below(cloth, band) };
}

export interface BettingZones {
  /** For the draw for the bank, or else the monogram, which a low cloth does without. */
  readonly emblem: Rect | undefined;
  readonly band: Rect;
  readonly circles: Rect;
}

/** The cloth without its cards. `draw` says that it must show who holds the bank. */
export function bettingZones(cloth: Size, players: number, draw: boolean): BettingZones {
  if (cloth.height >= LOW_CLOTH) {
    const inPlay = zones(cloth, players);
    const band = strip(cloth, inPlay.band.top - BAND_GAIN, inPlay.band.height + 2 * BAND_GAIN);
    const emblem = { ...inPlay.bankCards, top: inPlay.bankCards.top - BAND_GAIN };
    return { emblem, band, circles: below(cloth, band) };
  }
  const band = draw
    ? strip(cloth, marginOf(cloth), LEAST_BAND)
    : strip(cloth, TOP_ROW - marginOf(cloth), Math.max(LEAST_BAND, cloth.height * 0.37));
  if (!draw) return { emblem: undefined, band, circles: below(cloth, band) };
  const [emblem, circles] = divided(below(cloth, band), 0.66);
  return { emblem, band, circles };
}
