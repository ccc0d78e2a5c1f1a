import type { Fault } from "../journal/fault.ts";

const faults: Record<Fault, (which: string) => string> = {
  "too-large": (megabytes) => `The file is over the limit of ${megabytes} MB.`,
  foreign: () => "This is not a whole file of Upcard player data.",
  version: () => "The file is from another version of Upcard. A later release may open it.",
  entry: (name) => `The file’s entry “${name}” is damaged.`,
  round: (number) => `Round ${number} of the file is damaged, repeated or against the rules.`,
  mistake: (number) => `Mistake ${number} of the file is damaged.`,
};

export const en = {
  title: "Your play",
  game: "Game",
  notKept: "Your rounds cannot be kept for review in this browser. You can still play.",
  unreadable:
    "Your past rounds cannot be read. The tables still work, and erasing your data starts a new record.",
  empty: "No rounds yet. Each one that you finish is kept here, on this device alone.",
  forTwo: "On a shared device, the figures take the side that bets.",
  figures: {
    rounds: "Rounds",
    net: "Result",
    bet: "Chips bet",
    won: "Won",
    lost: "Lost",
    even: "Even",
    right: "Right moves",
    best: "Best round",
    worst: "Worst round",
  },
  split: "Where the result came from",
  splitHelp: "Running totals in chips. The edge, the mistakes and luck add up to the result.",
  parts: { edge: "House’s edge", mistakes: "Mistakes", luck: "Luck", net: "Result" },
  unpriced: (count: string) => `Rounds still to be priced: ${count}.`,
  tooFew: (fewest: number) => `It takes ${fewest} rounds with a bet to say how unusual your luck is.`,
  luck: (good: boolean, grade: 0 | 1 | 2) =>
    [
      "Your luck has been ordinary.",
      `You have been ${good ? "lucky" : "unlucky"}.`,
      `You have been very ${good ? "lucky" : "unlucky"}.`,
    ][grade],
  rarity: (good: boolean, share: string, deviation: string) =>
    `Of those who bet and play like you, ${share} would do this ${good ? "well or better" : "badly or worse"}. One standard deviation is ${deviation} chips.`,
  about: (share: string) => `about ${share}`,
  under: (share: string) => `under ${share}`,
  rounds: "Rounds",
  round: (place: string) => `Round ${place}`,
  live: "With friends",
  slips: (count: number) => (count === 1 ? "1 mistake" : `${count} mistakes`),
  newer: "Newer",
  older: "Older",
  range: (first: string, last: string) => `${last} to ${first}`,
  replay: {
    missing: "This round is not in your record, or is damaged.",
    previous: "Previous",
    next: "Next",
    end: "Result",
    restart: "Start",
    export: "Export",
    stepOf: (step: number, of: number) => `Step ${step} of ${of}`,
    bets: "The bets are placed.",
    void: "The round is void.",
    clean: "No mistakes in this round.",
    unpriced: "This round is still to be priced.",
    slip: (played: string, better: string, cost: string) =>
      `Mistake: ${played} cost ${cost}. Best: ${better}.`,
    toSlip: (step: number) => `Mistake at step ${step}`,
  },
  data: {
    title: "Your data",
    intro:
      "Your chips, settings, seats at live tables, rounds and progress are stored in this browser alone.",
    export: "Export",
    exportHelp: "Save it all as one file. Keep it private: it holds the keys to your seats.",
    import: "Import",
    importHelp: (megabytes: number) => `Replace it all with an exported file of up to ${megabytes} MB.`,
    erase: "Erase",
    eraseHelp: "Remove it all from this browser.",
    confirmImport: (rounds: string) =>
      `Replace all your data with this file? Rounds in it: ${rounds}. This cannot be undone.`,
    confirmErase: "Erase all your chips, settings, rounds and progress? This cannot be undone.",
    replace: "Replace everything",
    eraseAll: "Erase everything",
    working: "Working…",
    exported: "Your data has been exported.",
    imported: "Your data has been imported.",
    erased: "Your data has been erased.",
    failed: "The browser’s storage is full or unavailable.",
    unchanged: "Nothing was changed.",
    faults,
  },
};

export type ReviewText = typeof en;
