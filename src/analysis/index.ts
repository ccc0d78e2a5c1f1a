export { type OptionWorth, solveOptions } from "./option-worth.ts";
export type { GameValue } from "./solver/edge.ts";
export type { HandValue } from "./solver/hand.ts";
export { type EdgeQuery, type HandQuery, solveGame, solveHand } from "./values.ts";
