import { caveats, remarks } from "./analysis.ts";
import { locale } from "./numbers.ts";

/** A par sheet, in the terminal, as a file and on the page. */
export const parSheet = {
  locale,
  caveats,
  remarks,
  title: (game: string) => `${game} par sheet`,
  intro: "Best play at one seat, from a full shoe, without side bets.",
  rules: "Rules",
  figures: {
    heading: "Figures",
    ev: "Return on the opening bet",
    evPerWagered: "Return on all that is wagered",
    averageWagered: "Wagered in a round, on average",
    variance: "Variance",
    deviation: "Standard deviation",
    hitFrequency: "Hit frequency (a net win)",
    pushFrequency: "Push frequency",
    maxWin: "Most that can be won",
    maxLoss: "Most that can be lost",
  },
  units: "Amounts are in opening bets. A return below zero is the house’s edge.",
  exact: "Every figure is exact.",
  sampled: (share: string, rounds: string) =>
    `The return on the opening bet is exact, and so are the rounds without a split. The ${share} that split were sampled ${rounds} times, and ± gives the standard error.`,
  inexact: (caveat: string) => `Not exact: ${caveat}`,
  results: {
    heading: "The result of a round",
    head: ["Net", "Chance"],
    otherLosses: "Other losses",
    otherWins: "Other wins",
  },
  dealer: {
    heading: "The dealer’s totals",
    shows: "Shows",
    nothing: "No card",
    bust: "Bust",
    natural: "Natural",
    nothingShown: "From a full pack, when the bank plays the hand out.",
    fixed: "From a full shoe, before any peek, when the dealer plays the hand out.",
    followsHand:
      "The dealer plays by the player’s hand. These are the totals against the unsplit hands that stand.",
  },
  options: {
    heading: "What each rule is worth",
    head: ["Option", "Now", "Changed to", "Worth", "Return"],
    estimate: (figure: string) => `about ${figure}`,
    note: "Each row changes one option. Worth is what the player gains by the change.",
  },
};
