// Users' games for the suites that run over every game. Between them they use every part of a definition.
import doubleExposure from "../../examples/double-exposure.mjs";
import { GAME_IDS } from "../../src/games/index.ts";
import { defineGame } from "../../src/index.ts";

export { doubleExposure };

const win = (reason, odds = [1, 1], on = "stake") => ({ result: "win", reason, odds, on });
const lose = (reason, odds = [1, 1]) => ({ result: "lose", reason, odds });
const push = (reason) => ({ result: "push", reason });

/** Pays on the dealer's soft totals and number of cards, and has moves that turn on the up card. */
export const oddDealer = defineGame({
  id: "odd-dealer",
  base: "blackjack",
  defaults: { surrender: true, charlie: 5 },
  words: { title: "Odd Dealer" },
  rules: (_options, base) => ({
    score: (values) => ({ ...base.score(values), hasThree: values.length === 3 }),
    refuse: (move, hand, table) =>
      move === "double" && table.upCard % 2 === 1
        ? "Only against an even card"
        : base.refuse(move, hand, table),
    showdown(hand, dealer) {
      const usual = base.showdown(hand, dealer);
      if (usual.reason === "charlie") return win("charlie", [2, 1]);
      if (usual.reason === "dealer-bust" && dealer.hasThree) return push("quick-bust");
      return usual.reason === "lower" && dealer.soft ? lose("soft-dealer", [1, 2]) : usual;
    },
  }),
});

/** Free moves together with redoubling, surrender, a bonus on the opening bet alone, and a tag of two cards. */
export const generous = defineGame({
  id: "generous",
  base: "spanish21",
  options: { naturalTakes: { values: ["all", "original", "original-and-busted"], default: "original" } },
  words: { title: "Generous" },
  sideBets: {
    "red-and-dealer": {
      title: "Red and Dealer",
      lines: [
        { name: "A red card", pays: 0.5 },
        { name: "The dealer has blackjack", pays: 3 },
      ],
      line: ({ cards, dealerNatural }) => [
        ...cards.filter((card) => /[hd]$/.test(card)).map(() => 0),
        ...(dealerNatural ? [1] : []),
      ],
    },
  },
  rules: (options, base) => ({
    peeksUnder: [1],
    naturalTakes: options.naturalTakes,
    naturalBeatsSurrender: true,
    splitCards: "in-turn",
    tag: (cards) =>
      cards.length === 2 && cards.every((card) => card === "9d") ? "diamonds" : base.tag(cards),
    isFree: (move, hand) => (move === "split" ? !hand.split : hand.score.total === 11),
    showdown(hand, dealer) {
      const usual = base.showdown(hand, dealer);
      if (usual.result !== "win") return usual;
      if (hand.tag === "diamonds") return win("diamonds", [5, 1]);
      return hand.doubled && hand.score.total === 20 ? win("twenty", [2, 1], "bet") : usual;
    },
  }),
});

const scoreTo = (target, values) => {
  const total = values.reduce((sum, each) => sum + each, 0);
  return {
    total,
    soft: false,
    bust: total > target,
    natural: values.length === 2 && total >= target - 1 && total <= target,
  };
};

/** Thirteen values of card, and naturals of two totals, so that the peek looks for more than one hole card. */
export const twentySeven = defineGame({
  id: "twenty-seven",
  words: { title: "Twenty-Seven" },
  options: { decks: { values: [1, 8], default: 8 }, maxHands: { values: [1, 2], default: 2 } },
  rules: ({ decks, maxHands }) => ({
    decks,
    maxHands,
    deal: ["hole", "seats", "seats", "dealer"],
    value: (rank) => "A23456789TJQK".indexOf(rank) + 1,
    score: (values) => scoreTo(26, values),
    peeksUnder: [12, 13],
    moves: ["hit", "double", "split"],
    maxDoubles: 2,
    refuse: (_move, hand) => (hand.size >= 5 || hand.score.total >= 25 ? "finished" : undefined),
    dealerDraws: (dealer) => dealer.total < 20,
    showdown({ score }, dealer) {
      if (dealer.natural) return dealer.total === 26 ? lose("top") : push("second");
      return dealer.bust || score.total > dealer.total ? win("higher") : lose("lower");
    },
  }),
});

export const USER_GAMES = [doubleExposure, oddDealer, generous, twentySeven];

/** Pairs of a name and a game, for `describe.each`. */
export const EVERY_GAME = [...GAME_IDS.map((id) => [id, id]), ...USER_GAMES.map((game) => [game.id, game])];
