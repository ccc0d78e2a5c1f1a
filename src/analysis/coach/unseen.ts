import type { Card } from "../../core/cards.ts";
import type { Model } from "../solver/model.ts";
import { countsOf, fullStock, without } from "../solver/stock.ts";

/** How many of each kind are not among the `known` cards. */
export const unseenCounts = (model: Model, known: readonly Card[]): number[] => [
  ...countsOf(model, without(fullStock(model), known)),
];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
