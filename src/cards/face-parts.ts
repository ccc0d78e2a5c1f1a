import type { Pack } from "../core/cards.ts";

export type PackName = Pack["name"];

export interface FaceProps {
  rank: string;
  suit: string;
  /** The markup of a court card's picture; empty for any other card. */
  court: string;
}

/** The centre of a pip, in the card's units. */
export type PipPosition = readonly [x: number, y: number];

/** One pip at each height, down the middle of the card. */
export const pipColumn = (...heights: number[]): PipPosition[] => heights.map((y) => [50, y]);

/** Two pips at each height, `spread` to either side of the middle. */
export const pipPairs = (spread: number, ...heights: number[]): PipPosition[] =>
  heights.flatMap((y): PipPosition[] => [
    [50 - spread, y],
    [50 + spread, y],
  ]);

/** Turns a drawing about the middle of the card, for the half that reads from the other end. */
export const HALF_TURN = "rotate(180 50 70)";

/** The strokes of each rank's corner index, 21 units tall and centred on x = 0. Drawing them needs no font. */
const STROKES: Record<string, string> = {
  A: "M-6.5 21-.6 0H.6L6.5 21M-4 14.5h8M-8 21h4M4 21h4",
  2: "M-6 5.5C-6-2 6.3-2 6.3 5.5 6.3 11-6 14-6 21H6.5",
  3: "M-5.5 0H6L-1 8.3C9 7.5 8.5 21.2 0 21.2q-5 0-6.3-3.7",
  4: "M3.5 21V0H2.5L-7 14v1H7.5",
  5: "M5.5 0H-4.5l-1 10C0 5.5 6.5 8 6.5 14.3 6.5 22.5-4 23-6.2 17.7",
  6: "M4 0C-3.5 0-6.4 6-6.4 14.5a6.4 6.7 0 0 0 12.8 0 6.4 6.3 0 0 0-12.7-1",
  7: "M-6.5 3V0h13v1Q-1 10-1.5 21",
  8: "M0 9.5a5.4 4.9 0 0 1 0-9.8 5.4 4.9 0 0 1 0 9.8 6.5 5.9 0 0 0 0 11.8A6.5 5.9 0 0 0 0 9.5z",
  9: "M-4 21C3.5 21 6.4 15 6.4 6.5a6.4 6.7 0 0 0-12.8 0 6.4 6.3 0 0 0 12.7 1",
  J: "M0 0h7M3.5 0v16c0 7-10 7-10 0",
  Q: "M-6.5 6.5a6.5 6.8 0 0 1 13 0v8a6.5 6.8 0 0 1-13 0zM1 15.5l6 7",
  K: "M-7.5 0h5M-5 0v21M-7.5 21h5M3.5 0h4M5.5.5-4 12.5M0 9l6 12M4 21h4",
  1: "M-4 3.5 .5 0H1v21M-4 21H6",
  10: "M-8.5 1.2-7 0v21M-.6 4.5a4.6 4.7 0 0 1 9.2 0v12a4.6 4.7 0 0 1-9.2 0z",
  11: "M-7 2.2-4 0v21M3 2.2 6 0v21",
  12: "M-8.5 1.2-7 0v21M-.6 4.8C-.6-1.8 8.5-1.8 8.5 5c0 5.5-9 10-9 16h9",
};

/** The rank in a card's top left corner, inside the strip that a fanned card leaves in view. */
export const rankMark = (rank: string, ink: string, x: number, y: number): string =>
  `<path d="${STROKES[rank === "T" ? "10" : rank]}" transform="translate(${x} ${y})" fill="none" stroke="${ink}" stroke-width="4.1" stroke-linecap="square" stroke-linejoin="round"/>`;
