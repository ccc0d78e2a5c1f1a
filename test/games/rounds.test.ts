import { describe, expect, test } from "vitest";
import { createTable, dealRound, replayHistory } from "../../src/index.ts";
import { fixture, refusal } from "../support/engine.ts";

describe.each(["rounds.jsonl", "rounds-rulings.jsonl"])("%s", (file) => {
  const rounds = fixture(file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test.each(rounds)("$game: $name", ({ game, rules, bets, cards, moves, expect: expected }) => {
    const deal = () => dealRound(game, { rules, bets, cards, moves });
    if (!expected.nets) {
      expect(refusal(deal)?.code).toBe(expected.error ?? "illegal-move");
      return;
    }
    const round = deal();
    expect(round.seats.map((seat) => seat.net)).toEqual(expected.nets);
    expect(round.dealer.cards).toHaveLength(expected.dealerCards);

    const table = createTable(game, { rules, cards });
    table.bet(...bets);
    for (const move of moves.match(/\S+/g) ?? []) table.play(move);
    const [replayed] = replayHistory(table.history());
    expect(replayed.seats.map((seat) => seat.net)).toEqual(expected.nets);
    expect(replayed.dealer).toEqual(round.dealer);
  });
});
