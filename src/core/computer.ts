// What a table needs of a computer player. The table is handed one, and knows nothing of how it thinks.
import type { Move } from "./moves.ts";
import type { Seed } from "./random.ts";
import type { Round } from "./round.ts";

export const COMPUTER_STYLES = ["sound", "careless"] as const;
export type ComputerStyle = (typeof COMPUTER_STYLES)[number];

/**
 * Gives a legal move for the round's open decision. The round is what a person in that seat could see: all that is
 * public, `withOwnCards`. `chance` is for a careless player's whims, and tells nothing of the cards.
 */
export type ComputerStrategy = (round: Round, style: ComputerStyle, chance: Seed) => Move;
