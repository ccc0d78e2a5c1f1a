import type { Pack } from "../../core/cards.ts";

export type PackName = Pack["name"];

export interface FaceProps {
  rank: string;
  suit: string;
  /** The URL of the figure, on a court card. */
  court: string | undefined;
}

/** The middle of a pip, in card units. */
export type Spot = readonly [x: number, y: number];

/** One pip at each height, down the middle of the card. */
export const column = (...heights: number[]): Spot[] => heights.map((y) => [50, y]);

/** Two pips at each height, `spread` to either side of the middle. */
export const pairs = (spread: number, ...heights: number[]): Spot[] =>
  heights.flatMap((y): Spot[] => [
    [50 - spread, y],
    [50 + spread, y],
  ]);
