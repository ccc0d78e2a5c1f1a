import type { MoveName } from "../../core/moves.ts";
import { lesson as blackjack } from "../../games/blackjack/lesson.ts";
import { lesson as caribbean21 } from "../../games/caribbean21/lesson.ts";
import type { GameId } from "../../games/index.ts";
import { lesson as sevenAndAHalf } from "../../games/seven-and-a-half/lesson.ts";
import type { Language } from "../text/language.ts";

type Saying = Readonly<Record<Language, string>>;

export interface Deal {
  /** Stacked on the shoe in dealing order, and played under the game's default rules. */
  readonly cards: string;
  /** One for each decision: the move to make, and what is said before it. */
  readonly steps: readonly (Saying & { readonly move: MoveName })[];
  readonly outcome: Saying;
}

export interface Lesson {
  readonly opening: Saying;
  readonly deals: readonly Deal[];
}

/** A game that has no lesson is simply offered none. */
export const LESSONS: Partial<Record<GameId, Lesson>> = {
  blackjack,
  caribbean21,
  "seven-and-a-half": sevenAndAHalf,
};
