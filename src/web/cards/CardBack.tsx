import { Blank } from "./Blank.tsx";
import type { PackName } from "./pack.ts";
import { GOLD, PAPER } from "./palette.ts";

const GROUNDS: Record<PackName, string> = { french: "#961424", spanish: "#193a78" };

/** Ten by fifteen four-pointed stars, which meet to make a field of interlocking circles. */
const LATTICE = Array.from(
  { length: 15 },
  (_, row) => `M10 ${14 + row * 8}${"q4 0 4-4 0 4 4 4-4 0-4 4 0-4-4-4m8 0".repeat(10)}`,
).join("");

const PETAL_ANGLES = [0, 30, 60, 90, 120, 150];

/** A decorative back that fills its parent's width. */
export function CardBack({ pack }: { pack: PackName }) {
  const ground = GROUNDS[pack];
  return (
    <Blank>
      <rect x="5" y="5" width="90" height="130" rx="3.5" fill={ground} />
      <g fill="none" stroke={PAPER} stroke-width=".6">
        <path d={LATTICE} opacity=".55" />
        <rect x="8.5" y="8.5" width="83" height="123" rx="1.5" />
        <g transform="translate(50 70)" stroke={GOLD}>
          <path
            d="M0-38Q10-22 21-16q9 16 0 32Q10 22 0 38-10 22-21 16q-9-16 0-32Q-10-22 0-38z"
            fill={ground}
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
