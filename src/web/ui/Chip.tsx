import type { Limits } from "../../table/state.ts";

const COLOURS = new Map([
  [1, "#5b6b7d"],
  [5, "#c22f38"],
  [25, "#17804a"],
  [100, "#1b1e24"],
  [500, "#6b3fa6"],
  [1000, "#a9690a"],
  [5000, "#1f62b5"],
  [25_000, "#b0306f"],
  [100_000, "#0d7480"],
]);

/** The house's free stakes have a colour that no chip of the player's has. */
const FREE_COLOUR = "#d9480f";

const VALUES = [...COLOURS.keys()];
const RACK_SIZE = 5;
const TALLEST_STACK = 8;

const largestWithin = (amount: number): number => VALUES.findLast((value) => value <= amount) ?? 1;

/**
 * Picks up to five chip values for the rack, from one that fits the minimum bet to the largest within the maximum.
 * Where that means skipping values, the last chip is at most half the purse, so that one tap cannot stake it all.
 */
export function chipsFor({ min, max }: Limits, purse: number): number[] {
  const usable = VALUES.filter((value) => value <= max);
  const first = Math.min(usable.indexOf(largestWithin(min)), Math.max(0, usable.length - RACK_SIZE));
  const rack = usable.slice(first);
  const largest = rack.findLast((value, place) => place < RACK_SIZE || value <= purse / 2) ?? 1;
  return rack.length > RACK_SIZE ? [...rack.slice(0, RACK_SIZE - 1), largest] : rack;
}

/** Every chip shares this element tree, so Preact never has to compare it. */
const MARKINGS = (
  <svg viewBox="0 0 100 100" aria-hidden="true" fill="none" stroke="#f6efdf">
    <circle cx="50" cy="50" r="49" fill="var(--clay)" stroke-opacity=".35" stroke-width="2" />
    <circle cx="50" cy="50" r="43" stroke-width="12" pathLength="48" stroke-dasharray="2.6 5.4" />
    <circle cx="50" cy="50" r="32" stroke-width="1.6" stroke-opacity=".7" />
  </svg>
);

/** A chip is as wide as `--chip`. Its value is not SVG text, which would be laid out on every frame of an animation. */
export function Chip({ value, labelled, free }: { value: number; labelled?: boolean; free?: boolean }) {
  const text = value >= 1000 ? `${value / 1000}K` : String(value);
  return (
    <span
      class="chip"
      aria-hidden="true"
      data-value={labelled ? text : undefined}
      style={{ "--clay": free ? FREE_COLOUR : COLOURS.get(largestWithin(value)), "--digits": text.length }}
    >
      {MARKINGS}
    </span>
  );
}

export function ChipStack({ amount }: { amount: number }) {
  const stack: number[] = [];
  for (let left = amount; left >= 1 && stack.length < TALLEST_STACK; left -= largestWithin(left)) {
    stack.push(largestWithin(left));
  }
  return (
    <span class="chip-stack">
      {stack.map((value, height) => (
        <span key={`${height} ${value}`} style={{ "--height": height }}>
          <Chip value={value} labelled />
        </span>
      ))}
    </span>
  );
}
