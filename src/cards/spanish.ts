import { type FaceProps, HALF_TURN, type PipPosition, pipColumn, pipPairs, rankMark } from "./face-parts.ts";
import { BLUE, BRONZE, GOLD, GREEN, INK, RED, STEEL } from "./palette.ts";

// The Spanish suits, centred on the origin. Coin and cup are about 20 units tall, sword and club 40.

const COIN = `<circle r="10" fill="${GOLD}"/>
<circle r="8.4" fill="none" stroke="${BRONZE}" stroke-width="1" stroke-dasharray=".5 1.26"/>
<circle r="6.7" fill="#e58a1f" stroke-width=".4"/>
<path d="M0-6 1.2-2.9 4.2-4.2 2.9-1.2 6 0 2.9 1.2 4.2 4.2 1.2 2.9 0 6-1.2 2.9-4.2 4.2-2.9 1.2-6 0-2.9-1.2-4.2-4.2-1.2-2.9z" fill="#ffe694" stroke-width=".3"/>
<circle r="1.7" fill="${RED}" stroke-width=".3"/>`;

const CUP = `<path d="M-1.3 2v5Q-2 9.5-6 10v1.5H6V10Q2 9.5 1.3 7V2z" fill="${GOLD}"/>
<ellipse cy="5.3" rx="2.8" ry="1.3" fill="${GREEN}"/>
<path d="M-8-8C-8 0-5 3 0 3S8 0 8-8z" fill="${RED}"/>
<path d="M-7.5-3.8h15L6.6-1.4H-6.6zM-9-10H9l-.8 2.5H-8.2zM-6-10q6-4 12 0z" fill="${GOLD}"/>`;

const SWORD = `<path d="M0-21 3-15 2.6 9h-5.2L-3-15z" fill="${STEEL}"/>
<path d="M0-20 2.7-15 2.3 9H0z" fill="${BLUE}" stroke="none"/>
<path d="M-1.4 10h2.8v7h-2.8z" fill="${RED}"/>
<path d="M-7 6.5q2 2 7 1.3 5 .7 7-1.3C9 12 3 11 0 11.5-3 11-9 12-7 6.5z" fill="${GOLD}"/>
<circle cy="18.4" r="2.3" fill="${GOLD}"/>`;

const CLUB = `<path d="M2.5 3Q2.5-4 8.5-5 9 1 2.5 3zM-2.5 8Q-8 6-7.5 1-2.5 2-2.5 8z" fill="#5cb04f"/>
<path d="M-1.8 19C-1.5 8-3.5 0-4-6l-2-3 1.3-2C-8-23 7-23.5 5.2-14l1 2.5L4.5-9C3 0 1.5 8 2 19q-2 2.5-3.8 0z" fill="#b8702e"/>
<path d="M-2.2-16q0 9 1.4 18" fill="none" stroke="#ecb96c" stroke-width="1.2" stroke-linecap="round"/>
<path d="M2-16q1.8 1.7 0 3.5-1.6-1.8 0-3.5zM1.3-7q1.4 1.4 0 3-1.2-1.6 0-3z" fill="#6b3d1e" stroke="none"/>
<path d="M-2 11h4v8q-2 2.5-4 0z" fill="${GREEN}"/>
<path d="M-2.5 9.5h5v2h-5z" fill="${RED}" stroke-width=".4"/>`;

interface SpanishSuit {
  emblem: string;
  ink: string;
  /** The pinta: the number of gaps in the top and bottom of the frame, which identifies the suit. */
  breaks: number;
  /** Swords and clubs are long, and are laid out differently from coins and cups. */
  long: boolean;
}

const SPANISH_SUITS: Record<string, SpanishSuit> = {
  o: { emblem: COIN, ink: BRONZE, breaks: 0, long: false },
  c: { emblem: CUP, ink: RED, breaks: 1, long: false },
  e: { emblem: SWORD, ink: BLUE, breaks: 2, long: true },
  b: { emblem: CLUB, ink: GREEN, breaks: 3, long: true },
};

type Layouts = Record<string, [scale: number, pips: PipPosition[]]>;

const ROUND_LAYOUTS: Layouts = {
  1: [2.7, pipColumn(70)],
  2: [1.8, pipColumn(40, 100)],
  3: [1.35, pipColumn(31, 70, 109)],
  4: [1.2, pipPairs(14, 42, 98)],
  5: [1.15, [...pipPairs(14, 34, 106), ...pipColumn(70)]],
  6: [1.15, pipPairs(14, 32, 70, 108)],
  7: [1.05, [...pipPairs(14, 24, 82, 114), ...pipColumn(53)]],
  8: [1.1, pipPairs(14, 25, 55, 85, 115)],
  9: [0.95, [...pipPairs(17, 22, 50, 90, 118), ...pipColumn(70)]],
};

const threes = (...heights: number[]) => [...pipPairs(18, ...heights), ...pipColumn(...heights)];
const LONG_LAYOUTS: Layouts = {
  1: [2.7, pipColumn(70)],
  2: [1.75, pipPairs(14, 70)],
  3: [1.3, [...pipPairs(14, 41), ...pipColumn(99)]],
  4: [1.3, pipPairs(13, 40, 100)],
  5: [1.15, [...pipPairs(16, 36, 104), ...pipColumn(70)]],
  6: [1.02, threes(41, 99)],
  7: [0.9, [...pipPairs(12, 29, 111), ...threes(70)]],
  8: [0.9, [...threes(29, 111), ...pipPairs(10, 70)]],
  9: [0.9, threes(29, 70, 111)],
};

/** Half the frame: one side, and an end with the suit's breaks in it. */
function halfFrame(breaks: number): string {
  const gap = 7;
  const run = (86 - breaks * gap) / (breaks + 1);
  return `M4 133V7q0-3 3-3h${run}${`m${gap} 0h${run}`.repeat(breaks)}q3 0 3 3`;
}

export function spanishFace({ rank, suit, court }: FaceProps): string {
  const style = SPANISH_SUITS[suit];
  if (!style) return "";
  const { emblem, ink, breaks, long } = style;
  const [scale, pips] = (long ? LONG_LAYOUTS : ROUND_LAYOUTS)[rank] ?? [1, []];
  const placed = (transform: string): string =>
    `<g transform="${transform}" stroke-width="${rank === "1" ? 0.4 : 0.6}">${emblem}</g>`;
  const frame = halfFrame(breaks);
  return [
    `<g fill="none" stroke="${ink}" stroke-width=".9" stroke-linejoin="round">`,
    `<path d="${frame}"/><path d="${frame}" transform="${HALF_TURN}"/></g>`,
    court,
    `<g stroke="${INK}" stroke-linejoin="round">`,
    court && placed(long ? "translate(78 29) rotate(8) scale(1.05)" : "translate(78 27) scale(1.25)"),
    // The pips stand right of centre, clear of the index.
    ...pips.map(([x, y]) => placed(`translate(${x + 8} ${y}) scale(${scale})`)),
    rankMark(rank, ink, 16.8, 10),
    placed(long ? "translate(16.5 51) rotate(20) scale(1.1 .72)" : "translate(16.5 48) scale(.98)"),
    "</g>",
  ].join("");
}
