import { expose } from "comlink";
import { sideBetValue } from "../../../analysis/solver/side-bet-value.ts";
import { sideBetNamed } from "../../../core/side-bets.ts";
import { rulebook } from "../../../games/index.ts";
import type { GameAndRules } from "../../platform/background.ts";

const api = {
  price({ game, rules }: GameAndRules, name: string) {
    const book = rulebook(game, { rules });
    return sideBetValue(book, sideBetNamed(book.sideBets, name), false);
  },
};

export type SideBetApi = typeof api;

expose(api);
