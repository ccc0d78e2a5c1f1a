import type { ComponentChildren } from "preact";
import { PAPER } from "./palette.ts";

/** Turns a drawing about the middle of the card, for the half that reads from the other end. */
export const HALF_TURN = "rotate(180 50 70)";

/** The unprinted card, 100 by 140 units. Nothing drawn on it has an id, so any number can share a page. */
export function Blank({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 100 140" width="100%" display="block" aria-hidden="true">
      <rect
        x=".4"
        y=".4"
        width="99.2"
        height="139.2"
        rx="7"
        fill={PAPER}
        stroke="#a39d8c"
        stroke-width=".8"
      />
      {children}
    </svg>
  );
}
