import type { Hand } from "../../../core/hand.ts";
import { outcomeAgainst } from "../../../core/round.ts";
import type { Layout } from "../../chart/chart.ts";
import { EMPTY } from "../../solver/hand-graph.ts";
import { type GameModel, NONE, type Profile } from "../../solver/model.ts";
import { Numbering } from "./numbering.ts";

/** Amounts are in hundredths of the opening bet. */
export const BET = 100;

/** The endings of hands that are out. A hand that stands has one of those after them. */
export const BUSTED = 0;
export const SURRENDERED = 1;
export const PAID_EVEN = 2;
export const STANDING = 3;

interface Situation {
  readonly node: number;
  readonly legal: number;
  readonly ending: number;
}

interface Ending {
  readonly policy: number;
  /** Both by the bank's outcome; pay is per `BET` of stake. */
  readonly pays: readonly number[];
  readonly reasons: readonly number[];
}

/** Groups every hand with those that look up the same rows of a chart, have the same moves and are paid alike. */
export function listSituations(model: GameModel, layout: Layout, reasons: Numbering<string>) {
  const { graph, book, outcomes } = model;
  const endings = new Numbering<Ending>();
  const situations = new Numbering<Situation>();
  const endingOfProfile = new Map<Profile, number>();
  const situationOf = new Int32Array((graph.kinds + 1) * 2 * graph.nodes);

  function endingOf(hand: Hand, policy: number): number {
    const results = outcomes.map((bank) => outcomeAgainst(book, hand, bank));
    const ending = {
      policy,
      pays: results.map(({ net }) => Math.round((net * BET) / hand.stake)),
      reasons: results.map(({ reason }) => reasons.of(reason, () => reason)),
    };
    return endings.of(JSON.stringify(ending), () => ending);
  }

  const opening = model.hand(EMPTY, NONE, 0);
  endingOf({ ...opening, score: outcomes[0]! }, NONE);
  endingOf({ ...opening, exitMove: "surrender" }, NONE);
  endingOf({ ...opening, exitMove: "even-money" }, NONE);
  const firsts = [NONE, ...(book.moves.includes("split") ? graph.cards.keys() : [])];
  for (const first of firsts) {
    for (const doubled of [0, 1]) {
      for (let node = 1; node < graph.nodes; node++) {
        if (first !== NONE && graph.held[node * graph.kinds + first] === 0) continue;
        const profile = model.profile(node, first, doubled);
        const ending =
          endingOfProfile.get(profile) ?? endingOf(model.hand(node, first, doubled), profile.policy);
        endingOfProfile.set(profile, ending);
        const key =
          ((ending * 16 + profile.moves) * 128 + layout.cardsRow[node]! + 1) * 128 +
          layout.totalRow[node]! +
          1;
        situationOf[((first + 1) * 2 + doubled) * graph.nodes + node] = situations.of(key, () => ({
          node,
          legal: profile.moves,
          ending,
        }));
      }
    }
  }
  return { situations: situations.values, endings: endings.values, situationOf };
}
