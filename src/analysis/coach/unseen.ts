import type { Card } from "../../core/cards.ts";
import { countsOf, fullComposition, without } from "../solver/composition.ts";
import type { GameModel } from "../solver/model.ts";

/** How many of each kind are not among the `known` cards. */
export const unseenCounts = (model: GameModel, known: readonly Card[]): number[] => [
  ...countsOf(model, without(fullComposition(model), known)),
];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
