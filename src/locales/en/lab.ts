import { quote } from "../../util/text.ts";
import { simProblems } from "./analysis.ts";
import { number } from "./numbers.ts";

const problems: typeof simProblems = {
  ...simProblems,
  // The library speaks of units and of named systems, where the form has a percentage and a field for tags.
  "standard-error": ({ least }) =>
    `The wanted error must be at least ${number(100 * least, { maximumSignificantDigits: 3 })}%. Try 0.02.`,
  "unknown-count": ({ name, values }) =>
    `The tags are ${values.length} numbers, for the cards worth ${values.join(", ")}; not ${quote(name)}.`,
};

const SIDES = ["A", "B"];

export const lab = {
  title: "The lab",
  compare: "Compare rules",
  intro: "Deal millions of rounds on this device, and see what the rules, a count and a bet ramp are worth.",
  empty: "Press Run. The figures and plots appear here.",
  sides: SIDES,
  side: (side: number) => `Rules ${SIDES[side]}`,
  asTable: "Show as a table",
  form: {
    game: "Game",
    rules: "Rules",
    usual: "The usual rules",
    sameRules: "The same as A",
    compare: "Compare with other rules",
    count: "Count",
    noCount: "None: flat bet",
    ownTags: "My own tags",
    more: "More settings",
    indices: "Playing indices",
    indicesHelp:
      "Depart from the chart and insure by the count, as computed for these rules. They take some seconds to work out.",
    labels: {
      tags: "Tags",
      ramp: "Bet ramp",
      rounds: "Rounds",
      error: "Wanted error, %",
      seats: "Seats",
      seed: "Seed",
      insureAt: "Insure from count",
      bankroll: "Bankroll",
    },
    help: {
      ramp: "Each step is count:units. Add <1:0 to sit out below a count of +1.",
      error: "Play until the standard error is this small, such as 0.02, in place of a number of rounds.",
      seats: "All play alike. The figures are the last seat’s.",
      seed: "The same seed deals the same cards. Leave it empty for a fresh one.",
      insureAt: "Leave it empty to go by the indices, or never to insure without them.",
      bankroll: "In units, for the risk of ruin.",
    },
    tagsHelp: (values: string) => `For the cards worth ${values}, in that order. An ace is worth 1.`,
    wildTag: "Put the wild card’s tag before them.",
    notNumber: (label: string, typed: string) => `${label} must be a number, not ${typed}.`,
    twoReadings: (label: string, typed: string) =>
      `${label}: ${typed} could be thousands or decimals. Write it like 1500 or 1.5.`,
  },
  bets: {
    typed: "Units bet at each count",
    played: "Units bet at each count in this run",
    anyCount: "Any count",
    span: (min: string, max: string) => `${min} to ${max}`,
    sitsOut: "Sits out",
    stillBets: (step: string) =>
      `This ramp still bets 1 unit below its lowest step. To sit out there too, make that step ${step}.`,
  },
  problems,
  run: {
    start: "Run",
    stop: "Stop",
    progress: "Progress",
    preparing: "Working out the strategy…",
    rounds: (count: string) => `${count} ${count === "1" ? "round" : "rounds"}`,
    each: (rounds: string) => `${rounds} each`,
    apart: (a: string, b: string) => `${a} for A and ${b} for B`,
    running: (rounds: string, left: string) => `${rounds}, ${left} left`,
    done: (rounds: string, took: string) => `Done: ${rounds} in ${took}`,
    stopped: (rounds: string) => `Stopped after ${rounds}`,
    stoppedEarly: "Stopped before the first result",
    failed: "The simulation could not be run. Check the connection, and reload.",
  },
  link: {
    refused: (cause: string) => `This link cannot be opened, so the usual settings are shown. ${cause}`,
    unreadable: "Part of it is missing or changed.",
    badRule: (option: string, value: string) => `Its game has no rule ${option} with the value ${value}.`,
    version: "It was made by another version of Upcard.",
  },
  figures: {
    title: "Results",
    figure: "Figure",
    value: "Value",
    difference: "B − A",
    otherwise: (changes: string) => `Rules B. ${changes}`,
    ev: "Return a round",
    perUnitBet: "Return per unit bet",
    averageBet: "Average bet",
    deviation: "Deviation",
    n0: "N0, rounds",
    score: "SCORE",
    ruin: "Risk of ruin",
    bankrollFor: (risk: string) => `Bankroll for ${risk} risk`,
    certain: "Certain",
    none: "–",
    noise: "The difference is within two errors of zero, so it may be chance.",
    help: "Amounts are in units, and ± is one standard error. N0 is the rounds until the expected win equals one deviation. SCORE is the win in 100 rounds with a bankroll of 10,000 at the best stakes.",
    byChart:
      "The rounds are played by the chart, not by best play. For a flat bet from a fresh shoe, without indices:",
    gap: (chart: string, best: string, gap: string) =>
      `The chart returns ${chart} and best play ${best}, a gap of ${gap}.`,
    outcomesTitle: "How rounds ended",
    outcomes: {
      win: "Won",
      push: "Tied",
      lose: "Lost",
      double: "Doubled",
      split: "Split",
      insure: "Insured",
      raise: "Raised",
    },
  },
  notes: {
    unclear: "The edge cannot be told from zero, so its risk cannot be given. Play more rounds.",
    noBets: "Every round was sat out, so nothing was bet.",
    noShoe: "The cards are shuffled for every round, so the count never moves a bet.",
    dealFurther: "To count, deal further into the shoe.",
    noInsurance: "There is no insurance, so the count to insure from is not used.",
  },
  plots: {
    rounds: "Rounds",
    trueCount: "True count",
    runningCount: "Running count",
    convergence: "The estimate settles",
    convergenceHelp: "Return a round so far. The band is two standard errors each way.",
    advantage: "Advantage by count",
    advantageHelp:
      "Return of one unit bet at each count, with two standard errors. Rare counts are left out.",
    frequency: "Frequency by count",
    frequencyHelp: "The share of rounds that begin at each count.",
    fan: "Where the bankroll goes",
    fanHelp: (paths: number, ruined: string) =>
      `${paths} simulated players. The line is the median; the bands hold the middle half and nine in ten. Ruined by the end: ${ruined}.`,
    range: (low: string, high: string) => `${low} to ${high}`,
  },
  worths: {
    title: "What each rule is worth",
    help: (rules: string) =>
      `What one change to ${rules} gives the player: solved for a flat bet from a fresh shoe, not simulated. Estimates are marked ≈.`,
    theseRules: "these rules",
    rulesA: "rules A",
    head: ["Change", "Loss or gain", "Worth"],
    all: (count: number) => `Show all ${count}`,
    fewer: "Show fewer",
  },
  share: {
    title: "Keep this run",
    link: "Link to this run",
    copy: "Copy link",
    copied: "Link copied.",
    copyByHand: "The link is selected. Copy it from the field.",
    stopped: "The link repeats the whole run, not only the part before Stop.",
  },
};
