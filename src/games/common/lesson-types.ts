import type { MoveName } from "../../core/moves.ts";

interface Saying {
  readonly en: string;
  readonly es: string;
}

export interface Deal {
  /** Stacked on the shoe in dealing order, and played under the game's default rules. */
  readonly cards: string;
  /** One for each decision: the move to make, and what is said before it. */
  readonly steps: readonly (Saying & { readonly move: MoveName })[];
  readonly outcome: Saying;
}

/** A game's guided round. The web table finds it as `lesson`, in the `lesson.ts` of the game's folder. */
export interface Lesson {
  readonly opening: Saying;
  readonly deals: readonly Deal[];
}
