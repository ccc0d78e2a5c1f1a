import type { Card } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import { handAt, type Round, type Step } from "../../core/round.ts";
import { apply } from "../../core/state-machine.ts";
import { type RoundRecord, roundFromBets } from "../../history/record.ts";
import { at } from "../../util/data.ts";

export type DrillTopic = "hard" | "soft" | "totals" | "pairs" | "splits";

export const PRACTICE_BET = 10;
const BETS = [{ seat: 0, player: "Player", bet: PRACTICE_BET, purse: 1000 }];

function stepFor({ need, phase }: Round, upCard: Card, toCome: Card[]): Step | undefined {
  if (need.type === "hole") return need;
  if (need.type === "peek") return { type: "peek", found: false };
  if (need.type === "card") {
    const card = need.to === "bank" ? phase !== "dealer" && upCard : toCome.shift();
    return card ? { ...need, card } : undefined;
  }
  if (need.type !== "move") return undefined;
  if (phase === "offers") return { type: "move", by: need.by, move: "decline" };
  return toCome.length > 0 && need.moves.includes("hit")
    ? { type: "move", by: need.by, move: "hit" }
    : undefined;
}

/** Plays a round until the player holds `cards`. Returns nothing unless the player may then still hit. */
export function dealTo(book: Rulebook, upCard: Card, cards: readonly Card[]) {
  const toCome = [...cards];
  const steps: Step[] = [];
  let round = roundFromBets(book, BETS);
  for (let step = stepFor(round, upCard, toCome); step; step = stepFor(round, upCard, toCome)) {
    steps.push(step);
    round = apply(round, step);
  }
  const record: RoundRecord = { number: 1, shoe: 1, banker: null, bets: BETS, steps };
  return round.need.type === "move" && round.need.moves.includes("hit") ? { round, record } : undefined;
}

export function fitsTopic(topic: DrillTopic, round: Round): boolean {
  const splittable = round.need.type === "move" && round.need.moves.includes("split");
  if (topic === "pairs" || topic === "splits") return splittable;
  return !splittable && handAt(round, 0).score.soft === (topic === "soft");
}

/** The pack's cards in groups of equal value. */
export function cardsByValue({ pack, value }: Rulebook): Card[][] {
  const values = [...new Set(pack.cards.map(value))];
  return values.map((each) => pack.cards.filter((card) => value(card) === each));
}

/** The topics are found by dealing every two-card hand, so a new game or rule needs no entry here. */
export function drillTopicsOf(book: Rulebook): DrillTopic[] {
  const oneOfEachValue = cardsByValue(book).flatMap((cards) => cards.slice(0, 1));
  const rounds = oneOfEachValue.flatMap((a) =>
    oneOfEachValue.flatMap((b) => dealTo(book, a, [a, b])?.round ?? []),
  );
  const totals: DrillTopic[] = rounds.some((round) => fitsTopic("soft", round))
    ? ["hard", "soft"]
    : ["totals"];
  const splittable = rounds.filter((round) => fitsTopic("splits", round)).map((round) => handAt(round, 0));
  if (splittable.length === 0) return totals;
  return [...totals, splittable.every(({ cards }) => cards[0] === cards[1]) ? "pairs" : "splits"];
}

/** Practice needs only variety, so it uses `Math.random` and not the table's provable shuffle. */
export const randomItem = <Item>(items: readonly Item[]): Item =>
  at(items, Math.floor(Math.random() * items.length));
