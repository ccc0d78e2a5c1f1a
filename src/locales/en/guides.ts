import { games } from "./games.ts";
import { blackjack } from "./guide-blackjack.ts";
import { caribbean21 } from "./guide-caribbean21.ts";
import { freeBet } from "./guide-free-bet.ts";
import { sevenAndAHalf } from "./guide-seven-and-a-half.ts";
import { sideBets } from "./guide-side-bets.ts";
import { sieteYMedia } from "./guide-siete-y-media.ts";
import { spanish21 } from "./guide-spanish21.ts";
import { number } from "./numbers.ts";

/** What several games' guides say alike. */
const common = {
  rulings: {
    heading: "Where these rules come from",
    intro:
      "They follow what is published about the game. Where that is silent, unclear or at odds, we decided:",
  },
  options: {
    decks: { label: "Decks", help: "How many 52-card decks fill the shoe." },
    maxHands: {
      label: "Most hands",
      help: "How many hands one seat may reach by splitting.",
      values: { 1: "1 (no splitting)" },
    },
    penetration: {
      label: "Penetration",
      help: "The share of the shoe that is dealt before it is shuffled.",
      values: { 0: "Shuffle every round" },
    },
  },
  decks: games.common.decks,
  casinosDiffer:
    "The game has no single published description. These rules follow casinos' own, which differ, so the default of every option is Upcard's choice.",
  noSplitting: "This table does not allow splitting.",
  seatOrder:
    "The table has one to seven seats. They play in order, and each finishes its hands one after another.",
  splitOrder:
    "In a split, your second card starts a new hand beside the first, with an equal bet. Each of the two is dealt a card straight away, the first hand first.",
  shoe: {
    everyRound: "The shoe is shuffled before every round.",
    penetration: (percent: number) =>
      `The shoe is shuffled between rounds, once ${number(percent, { maximumSignificantDigits: 10 })}% of it has been dealt.`,
    empty:
      "Should the shoe empty during a round, the discards are shuffled and dealt. Should they run out as well, the round is void and all stakes go back.",
  },
  chips: {
    heading: "Chips",
    whole: "You bet whole chips. Payouts are exact to a hundredth of a chip, and are never rounded.",
    refill:
      "You start with 1,000 chips. Once you cannot make the least bet, the house refills your purse for free.",
    limits: (min: number, max: number) =>
      `This table takes bets from ${number(min)} to ${number(max)}. The limits apply only to your opening bet.`,
    anyLimits: "The table's limits, 1 to 500 unless changed, apply only to your opening bet.",
    affordable:
      "You are offered only the moves you can pay for. What you win is yours to spend when the round is over.",
  },
  clock: {
    heading: "The clock",
    seconds: (seconds: number) =>
      `You have ${seconds} seconds for each decision. If your time runs out, your hand stands.`,
    none: "This table has no clock. With one, your hand stands when your time runs out.",
    anyClock: "If the table has a clock and your time runs out, your hand stands.",
    neverSpends:
      "The clock never spends your chips: it declines any side offer, and a seat that has not bet sits out.",
  },
};

/** The sentences of each game's rules and guided round. A game's `guide.ts` chooses among them and orders them. */
export const guides = {
  common,
  blackjack,
  caribbean21,
  sevenAndAHalf,
  spanish21,
  sieteYMedia,
  freeBet,
  sideBets,
};
