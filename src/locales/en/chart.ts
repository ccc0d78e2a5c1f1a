import { caveats } from "./analysis.ts";

export type ChartMove = "hit" | "stand" | "double" | "split" | "surrender" | "raise";

/** A chart's cell in words: a move, then its fallbacks. After a raise the hand plays on. */
export const cellText = (moves: readonly ChartMove[]): string =>
  moves[0] === "raise" && moves.length > 1
    ? `raise, then ${cellText(moves.slice(1))}`
    : moves.join(", else ");

/** What a chart says both on the screen and on paper. */
export const chart = {
  /** In lower case. But for the raise, they are the same as the keys that make those moves at the table. */
  letters: { hit: "h", stand: "s", double: "d", split: "p", surrender: "r", raise: "r" },
  cell: cellText,
  sections: {
    hard: "Hard totals",
    soft: "Soft totals",
    pairs: "Pairs",
    "first-two": "First two cards",
    later: "Later play",
    totals: "Totals",
    "with-wild": "With the wild card",
    "hard-cards": "Hard, by number of cards",
    "soft-cards": "Soft, by number of cards",
    suits: "By suits",
    "hard-doubled": "Hard, after doubling",
    "soft-doubled": "Soft, after doubling",
    "hard-free": "Hard, on a free hand",
    "soft-free": "Soft, on a free hand",
  },
  /** Follows two cards of one suit: "6,7 suited". */
  suited: "suited",
  exceptions:
    "The later sections hold exceptions: where a cell is blank, play as with fewer cards, or as in the sections before.",
  doubled: "After doubling, stand unless a cell says otherwise.",
  raise: "Only a first card can raise. Raise by the most allowed, and then play on as the cell says.",
  wild: "The star is the wild card. The number after it is what your other cards are worth.",
  hand: "Hand",
  anyCard: "Move",
  byChart: "This chart",
  byBestPlay: "Best play",
};

/** A chart as a file, or in the terminal. */
export const printedChart = {
  ...chart,
  caveats,
  title: (game: string) => `${game} strategy`,
  defaultOptions: "Default options",
  /** Lists the changed options by their names on the command line. With `null`, each is given in words. */
  optionFlags: ((flags) => `Options: ${flags}`) as ((flags: string) => string) | null,
  /** Heads the first column of a CSV file in this language. With `null`, the file is the library's own. */
  csvSection: null as string | null,
  continued: (section: string) => `${section}, continued`,
  upCard: "dealer's up card",
  dealerTotal: "dealer's total",
  ten: "T",
  percent: (ev: number) => `${ev < 0 ? "−" : "+"}${Math.abs(ev * 100).toFixed(4)}%`,
  pairs: "A pair that may not be split plays by its total.",
  later: "Later play is for hands of three cards or more.",
  softDealer: "An S marks a dealer's soft total.",
  insurance: "Never take insurance.",
  insuranceGains: "Insurance gains under these rules, and the values count it on each hand where it does.",
  takeEvenMoney: "Take even money.",
  declineEvenMoney: "Decline even money.",
  values: "Values are the player's expected result per opening bet.",
  inexact: (caveat: string) => `Not exact: ${caveat}`,
};

/** The screens that show what the solver finds. */
export const study = {
  failed: "This could not be worked out. Check the connection, and reload.",
  working: "Working it out…",
  yes: "yes",
  no: "no",
  sideBet: { off: "off", on: "on", odds: (odds: readonly string[]) => `pays ${odds.join(" / ")} to 1` },
  caveats,
  edge: {
    house: "House edge",
    player: "Player’s edge",
    help: "Of each opening bet, with best play",
    estimate: "Estimated, with best play",
  },
  chart: {
    ...chart,
    title: (game: string) => `${game} chart`,
    intro: "For the rules at your table. Your hand is down the side, and the dealer’s up card along the top.",
    introNoUpCard: "For the rules at your table. The bank shows no card, so your hand alone decides.",
    legend: "Legend",
    exceptionsTitle: "Exceptions",
    blank: "no exception",
    cardsHelp: "14 (4+) is a 14 of four cards or more.",
    suitsHelp: "For these two cards. A row that names no suit is for any suits.",
    freeHelp: "A free hand is one that the house staked when you split.",
    /** Rows' names as they are read aloud. */
    withCards: (total: string, cards: string) => `${total}, with ${cards} cards or more`,
    inSuit: (cards: string, suit: string) => `${cards} of ${suit}`,
    wildCard: "wild card",
    worth: "What it is worth",
    valuesHelp:
      "Won or lost on average, of each opening bet. Best play also looks at the cards that make up a total.",
    download: "Download",
  },
  parSheet: {
    link: "Par sheet",
    linkHelp: "The odds of each result, the dealer’s totals, and what each rule is worth.",
    slow: "On a phone, this can take a minute or more.",
    inPercent: "Chances are in percent.",
    now: (value: string) => `Now: ${value}`,
    chart: "Strategy chart",
    download: "Download",
    downloadHelp: "One HTML file, to keep or print.",
    solving: (done: number) => `Solving each rule’s worth: ${done} so far.`,
  },
};
