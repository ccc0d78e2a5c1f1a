/** Moves as bits, so that a set of them is one small integer. */
export const STAND = 1;
export const HIT = 2;
export const DOUBLE = 4;
export const SURRENDER = 8;
export const SPLIT = 16;

export const BIT_OF = { stand: STAND, hit: HIT, double: DOUBLE, surrender: SURRENDER, split: SPLIT };

/** A move that plays a hand, as opposed to one about insurance. */
export type HandMove = keyof typeof BIT_OF;

export const HAND_MOVES = Object.keys(BIT_OF) as readonly HandMove[];

export const movesIn = (set: number): HandMove[] => HAND_MOVES.filter((move) => set & BIT_OF[move]);
