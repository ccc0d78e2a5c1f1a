// Double Exposure: Blackjack with both of the dealer's cards face up. The house pays for that by winning ties and
// by paying a blackjack only 1:1. docs/new-game.md explains each part.
//
//   npx upcard play ./examples/double-exposure.mjs
//   npx upcard report ./examples/double-exposure.mjs
import { defineGame } from "upcard";

/** @import { Mechanics } from "upcard" */

/**
 * An ace is worth 1 here. `score` counts one as 11 where that does not bust the hand.
 * @type {Mechanics["value"]}
 */
function value(rank) {
  if (rank === "A") return 1;
  return "TJQK".includes(rank) ? 10 : Number(rank);
}

/** @type {Mechanics["score"]} */
function score(values) {
  const hard = values.reduce((sum, each) => sum + each, 0);
  const soft = values.includes(1) && hard + 10 <= 21;
  const total = soft ? hard + 10 : hard;
  return { total, soft, bust: total > 21, natural: total === 21 && values.length === 2 };
}

/**
 * Gives a code for why a move is forbidden, or nothing if it is allowed. Upcard checks pairs and purses itself.
 * @type {NonNullable<Mechanics["refuse"]>}
 */
function refuse(move, hand) {
  const { total, soft } = hand.score;
  if (total === 21 || hand.doubled) return "finished";
  if (hand.splitValue === 1) return "split-ace";
  if (move === "double" && (hand.size > 2 || soft || total < 9 || total > 11)) return "double-total";
  return undefined;
}

/**
 * The result of a hand that has not bust. A win pays 1:1 unless it names other `odds`.
 * @type {Mechanics["showdown"]}
 */
function showdown({ score }, dealer) {
  if (score.natural) return { result: "win", reason: "blackjack" };
  if (dealer.natural) return { result: "lose", reason: "dealer-blackjack" };
  if (dealer.bust) return { result: "win", reason: "dealer-bust" };
  if (score.total > dealer.total) return { result: "win", reason: "higher" };
  return { result: "lose", reason: score.total < dealer.total ? "lower" : "tie" };
}

export default defineGame({
  id: "double-exposure",

  options: {
    decks: { values: [6, 8], default: 8 },
    dealerHitsSoft17: { values: [false, true], default: false },
    penetration: { min: 0, max: 0.9, default: 0.75 },
  },

  presets: {
    "six-decks": { decks: 6, dealerHitsSoft17: true },
  },

  rules: (options) => ({
    decks: options.decks,
    penetration: options.penetration,
    // There is no hole card. A blackjack that the dealer shows ends the round at once.
    deal: ["seats", "dealer", "seats", "dealer"],
    value,
    score,
    moves: ["hit", "double", "split"],
    splitBy: "value",
    maxHands: 2,
    refuse,
    dealerDraws(dealer, hand) {
      if (hand.score.natural) return false;
      return dealer.total < 17 || (dealer.total === 17 && dealer.soft && options.dealerHitsSoft17);
    },
    showdown,
  }),

  words: {
    title: "Double Exposure",
    tagline: "Both of the dealer's cards are face up.",
    natural: "Blackjack",
    reasons: {
      blackjack: "Blackjack",
      "dealer-blackjack": "Dealer has blackjack",
      "dealer-bust": "Dealer busts",
      higher: "Higher than the dealer",
      lower: "Dealer is higher",
      tie: "Dealer wins ties",
    },
    refusals: {
      finished: "This hand takes no more cards",
      "split-ace": "Split aces get one card each",
      "double-total": "Only two cards that make a hard 9, 10 or 11 may double",
    },
    felt: (options) => [
      "Blackjack always wins, and pays 1 to 1",
      "Dealer wins ties",
      options.dealerHitsSoft17 ? "Dealer hits soft 17" : "Dealer stands on all 17s",
      "Double on hard 9 to 11",
      `${options.decks} decks`,
    ],
  },
});
