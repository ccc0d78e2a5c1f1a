import { expose } from "comlink";
import type { PlayedRound, Price } from "../journal/entry.ts";
import { priceRound } from "../journal/price.ts";
import { reviseJournal } from "../journal/revision.ts";

const api = {
  /** A damaged round is put down to luck, so that it does not hold up those after it. */
  price(round: PlayedRound): Price {
    try {
      return priceRound(round);
    } catch {
      return { edge: 0, cost: 0, slips: [] };
    }
  },

  revise: reviseJournal,
};

export type JournalApi = typeof api;

expose(api);
