import { describe, expect, test } from "vitest";
import { createTable, dealRound, replayHistory } from "../../src/index.ts";
import { fixture, refusal } from "../support/engine.ts";

describe.each(["rounds.jsonl", "rounds-rulings.jsonl", "more-rounds.jsonl"])("%s", (file) => {
  const rounds = fixture(file)
    .trim()
    .split("\n")
    .map((line, index) => ({ name: `line ${index + 1}`, ...JSON.parse(line) }));

  test.each(rounds)("$game: $name", ({ game, rules, bets, sides = [], cards, moves, expect: expected }) => {
    const deal = () => dealRound(game, { rules, bets, sides, cards, moves });
    if (!expected.nets) {
      expect(refusal(deal)?.code).toBe(expected.error ?? "illegal-move");
      return;
    }
    const round = deal();
    expect(round.seats.map((seat) => seat.net)).toEqual(expected.nets);
    if (file !== "more-rounds.jsonl") expect(round.dealer.cards).toHaveLength(expected.dealerCards);

    const offered = Object.fromEntries(
      sides.flatMap((stakes) => Object.keys(stakes).map((name) => [name, true])),
    );
    const players = rules?.bank === "player" ? [...bets, 0].map((_, seat) => `Player ${seat}`) : undefined;
    const table = createTable(game, { rules: { ...rules, ...offered }, cards, players });
    table.bet(...bets.map((bet, seat) => ({ bet, sides: sides[seat] })));
    for (const move of moves.match(/\S+/g) ?? []) table.play(move);
    const [replayed] = replayHistory(table.history());
    expect(replayed.seats.map((seat) => seat.net)).toEqual(expected.nets);
    expect(replayed.dealer).toEqual(round.dealer);
  });
});
