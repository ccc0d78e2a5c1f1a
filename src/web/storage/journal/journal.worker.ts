import { expose } from "comlink";
import { priceRound } from "./price.ts";
import type { PlayedRound, Price } from "./records.ts";
import { reviseJournal } from "./revision.ts";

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
