import { type FaceProps, HALF_TURN, type PipPosition, pipColumn, pipPairs, rankMark } from "./face-parts.ts";
import { BRONZE, GOLD, INK, RED } from "./palette.ts";

/** Each suit in a box about 20 units wide, centred on the origin. */
const PIPS: Record<string, string> = {
  s: "M0-11C3-6 9.5-2.5 9.5 3c0 5-6.5 6.3-8.6 2Q1.2 9 4 11h-8Q-1.2 9-.9 5C-3 9.3-9.5 8-9.5 3-9.5-2.5-3-6 0-11z",
  h: "M0 10.5C-3 5-10 1-10-4.5c0-6.5 8.5-7.5 10-1 1.5-6.5 10-5.5 10 1C10 1 3 5 0 10.5z",
  d: "M0-11.5Q3.8-5 9 0 3.8 5 0 11.5-3.8 5-9 0-3.8-5 0-11.5z",
  c: "M-2.5-1.5a4.9 4.9 0 1 1 5 0A4.9 4.9 0 1 1 .9 4.3Q1.1 9 4 11h-8Q-1.1 9-.9 4.3A4.9 4.9 0 1 1-2.5-1.5z",
};

const SIX = pipPairs(10.5, 27, 70, 113);
const EIGHT = pipPairs(11, 23, 53, 87, 117);
const LAYOUTS: Record<string, [scale: number, pips: PipPosition[]]> = {
  2: [1.45, pipColumn(36, 104)],
  3: [1.35, pipColumn(30, 70, 110)],
  4: [0.9, pipPairs(10.5, 30, 110)],
  5: [0.9, [...pipPairs(10.5, 30, 110), ...pipColumn(70)]],
  6: [0.9, SIX],
  7: [0.86, [...SIX, ...pipColumn(48.5)]],
  8: [0.86, [...SIX, ...pipColumn(48.5, 91.5)]],
  9: [0.77, [...EIGHT, ...pipColumn(70)]],
  T: [0.77, [...EIGHT, ...pipColumn(38, 102)]],
};

/** A scroll above and below the ace's pip. */
const FLOURISH =
  "M50 108c-5 9-18 9-18 2 0-5 7-5 7-1M50 108c5 9 18 9 18 2 0-5-7-5-7-1M50 113q-5 6 0 13 5-7 0-13";

const SPADE_INLAY = `<path d="M0-7.8C3-4 8.2-1.2 8.2 3c0 4-6 5-8.2-1-2.2 6-8.2 5-8.2 1C-8.2-1.2-3-4 0-7.8zM0-4.5l1.5 2.4L0 .3-1.5-2.1z" transform="translate(50 70) scale(2.2)" fill="none" stroke="${GOLD}" stroke-width=".4"/>`;

/** The tinted panel behind a number card's pips. */
const PANEL = `<rect x="28.5" y="10" width="43" height="120" rx="2.5" fill="#faf0d2" stroke="#dcc387" stroke-width=".6"/>`;

const pip = (suit: string, [x, y]: PipPosition, scale: number): string =>
  `<path d="${PIPS[suit]}" transform="translate(${x} ${y}) scale(${y > 70 ? -scale : scale})"/>`;

const ace = (suit: string): string =>
  `<g fill="none" stroke="${BRONZE}" stroke-width=".9" stroke-linecap="round" opacity=".75">
<path d="${FLOURISH}"/><path d="${FLOURISH}" transform="${HALF_TURN}"/>
</g>${pip(suit, [50, 70], 2.2)}${suit === "s" ? SPADE_INLAY : ""}`;

export function frenchFace({ rank, suit, court }: FaceProps): string {
  const ink = suit === "h" || suit === "d" ? RED : INK;
  const [scale, pips] = LAYOUTS[rank] ?? [1, []];
  const middle =
    rank === "A" ? ace(suit) : pips.length > 0 ? PANEL + pips.map((at) => pip(suit, at, scale)).join("") : "";
  const index = rankMark(rank, ink, 15, 9) + pip(suit, [15, 46], 0.9);
  return `${court}<g fill="${ink}">${middle}${index}<g transform="${HALF_TURN}">${index}</g></g>`;
}
