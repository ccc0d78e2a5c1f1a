import { HALF_TURN } from "./Blank.tsx";
import { SPANISH_SUITS } from "./emblems.tsx";
import { RankMark } from "./face-parts.tsx";
import { column, type FaceProps, pairs, type Spot } from "./pack.ts";
import { INK } from "./palette.ts";

type Layouts = Record<string, [scale: number, spots: Spot[]]>;

const ROUND_LAYOUTS: Layouts = {
  1: [2.7, column(70)],
  2: [1.8, column(40, 100)],
  3: [1.35, column(31, 70, 109)],
  4: [1.2, pairs(14, 42, 98)],
  5: [1.15, [...pairs(14, 34, 106), ...column(70)]],
  6: [1.15, pairs(14, 32, 70, 108)],
  7: [1.05, [...pairs(14, 24, 82, 114), ...column(53)]],
  8: [1.1, pairs(14, 25, 55, 85, 115)],
  9: [0.95, [...pairs(17, 22, 50, 90, 118), ...column(70)]],
};

const threes = (...heights: number[]) => [...pairs(18, ...heights), ...column(...heights)];
const LONG_LAYOUTS: Layouts = {
  1: [2.7, column(70)],
  2: [1.75, pairs(14, 70)],
  3: [1.3, [...pairs(14, 41), ...column(99)]],
  4: [1.3, pairs(13, 40, 100)],
  5: [1.15, [...pairs(16, 36, 104), ...column(70)]],
  6: [1.02, threes(41, 99)],
  7: [0.9, [...pairs(12, 29, 111), ...threes(70)]],
  8: [0.9, [...threes(29, 111), ...pairs(10, 70)]],
  9: [0.9, threes(29, 70, 111)],
};

/** Half the frame: one side, and an end with the suit's breaks in it. */
function halfFrame(breaks: number): string {
  const gap = 7;
  const run = (86 - breaks * gap) / (breaks + 1);
  return `M4 133V7q0-3 3-3h${run}${`m${gap} 0h${run}`.repeat(breaks)}q3 0 3 3`;
}

export function SpanishFace({ rank, suit, court }: FaceProps) {
  const style = SPANISH_SUITS[suit];
  if (!style) return null;
  const { Emblem, ink, breaks, long } = style;
  const [scale, spots] = (long ? LONG_LAYOUTS : ROUND_LAYOUTS)[rank] ?? [1, []];
  const emblem = (transform: string) => (
    <g key={transform} transform={transform} stroke-width={rank === "1" ? 0.4 : 0.6}>
      <Emblem />
    </g>
  );
  const frame = halfFrame(breaks);
  return (
    <g stroke={INK} stroke-linejoin="round">
      <g fill="none" stroke={ink} stroke-width=".9">
        <path d={frame} />
        <path d={frame} transform={HALF_TURN} />
      </g>
      {court && <image href={court} width="100" height="140" />}
      {court && emblem(long ? "translate(78 29) rotate(8) scale(1.05)" : "translate(78 27) scale(1.25)")}
      {/* The pips stand right of centre, clear of the index. */}
      {spots.map(([x, y]) => emblem(`translate(${x + 8} ${y}) scale(${scale})`))}
      <RankMark rank={rank} ink={ink} x={16.8} y={10} />
      {emblem(long ? "translate(16.5 51) rotate(20) scale(1.1 .72)" : "translate(16.5 48) scale(.98)")}
    </g>
  );
}
