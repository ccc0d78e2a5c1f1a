import type { Size } from "../../ui/use-size.ts";
import type { Rect } from "./layout.ts";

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
