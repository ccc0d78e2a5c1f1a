import { games } from "./games.ts";
import { number } from "./numbers.ts";

export const sideBets = {
  heading: "Side bets",
  names: games.sideBets,
  none: "This table has no side bets, but the house rules can offer them.",
  stake:
    "A side bet is placed with your opening bet. It is whole chips, from 1 up to that bet, and is settled with the round.",
  stakeWhy: "Each casino sets its own limits.",
  judged: "It is judged on the two cards you were dealt, whatever you then do with the hand.",
  bestLine: "It is paid by the best line of its pay table that it meets, and is lost if it meets none.",
  bets: {
    "perfect-pairs": "Perfect Pairs wins if your two cards are of one rank.",
    "21+3":
      "21+3 makes a poker hand of your two cards and the up card. An ace is high or low, but K-A-2 is no straight.",
    "lucky-ladies": "Lucky Ladies wins if your two cards make 20. An ace and a 9 will do.",
    "match-dealer":
      "Match the Dealer wins if either of your cards has the up card's rank. If both do, both are paid.",
  },
  line: (name: string, odds: number) => `${name}: ${number(odds)} to 1.`,
  payTable: (title: string, lines: readonly string[]) => `What ${title} pays. ${lines.join(" ")}`,
  payTableWhy: "Casinos' pay tables differ, so the house rules can set other odds.",
  prices: {
    hand: "Cards",
    pays: "Pays",
    chance: "Chance",
    toOne: "to 1",
    oneIn: (deals: string) => `1 in ${deals}`,
    never: "Never",
    house: (share: string) => `Costs ${share} of each chip bet, on average`,
    player: (share: string) => `Gains you ${share} of each chip bet, on average`,
    usual: "Back to the usual odds",
    badOdds: (most: string) =>
      `Odds run from 0 to ${most}, with two decimals at most. The last valid odds stand.`,
  },
  help: {
    "perfect-pairs": "A side bet that your first two cards are a pair.",
    "21+3": "A side bet that your first two cards and the up card make a poker hand.",
    "lucky-ladies": "A side bet that your first two cards make 20.",
    "match-dealer": "A side bet that one of your first two cards has the up card's rank.",
  },
};
