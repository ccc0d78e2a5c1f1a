export const review = {
  title: "Your play",
  game: "Game",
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
  splitHelp: "Running totals in chips. The parts below add up to the result.",
  edge: { house: "House’s edge", theirs: "Opponent’s edge", yours: "Your edge" },
  parts: { mistakes: "Mistakes", clock: "Clock’s moves", luck: "Luck", net: "Result" },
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
  result: (sign: number): string => (sign > 0 ? "Won" : sign < 0 ? "Lost" : "Even"),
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
    slip: (played: string, better: string, cost: string | null) =>
      `Mistake: ${played}${cost ? ` cost ${cost} on average` : ""}. Best: ${better}.`,
    toSlip: (step: number) => `Mistake at step ${step}`,
  },
  keeping: {
    title: "Keeping it safe",
    reminder:
      "A browser may erase all this: Safari does after seven days without a visit. Install Upcard, or export it.",
    granted:
      "This browser has agreed to keep your data when space runs short. Clearing the site’s data still erases it, so export it now and then.",
    notGranted:
      "This browser has not agreed to keep your data, and may erase it when space runs short. Export it now and then.",
    safari:
      "Safari erases a site’s data after seven days without a visit, but spares an installed app. To install Upcard, choose Share, then Add to Home Screen. The app has its own storage: export here, and import there.",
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
    roundsLeftOut: "This browser cannot keep rounds, so only the chips, settings and seats will be imported.",
    noChecksum: "The file is an older one with no checksum, so not all damage to it would show.",
    confirmErase: "Erase all your chips, settings, rounds and progress? This cannot be undone.",
    replace: "Replace everything",
    eraseAll: "Erase everything",
    working: "Working…",
    exported: "Your data has been exported.",
    exportedWithout: {
      rounds:
        "Your chips, settings and seats have been exported. This browser could not read any rounds or mistakes, so the file has none.",
      storage:
        "Your rounds and mistakes have been exported. This browser could not read any chips, settings or seats, so the file has none.",
      unsaved:
        "Your data has been exported, but some of it is damaged, and the file lacks the chips or settings that could not be saved over it. Set the damaged data aside, then export again.",
    },
    imported: "Your data has been imported.",
    erased: "Your data has been erased.",
    failed: "The browser’s storage is full or unavailable.",
    unchanged: "Nothing was changed.",
    faults: {
      "too-large": (megabytes: string) => `The file is over the limit of ${megabytes} MB.`,
      foreign: () => "This is not a whole file of Upcard player data.",
      version: () => "The file is from another version of Upcard. A later release may open it.",
      checksum: () =>
        "The file does not match its checksum: it was changed or damaged after it was exported.",
      table: (name: string) => `The file holds a table that Upcard does not know: “${name}”.`,
      entry: (name: string) => `The file’s entry “${name}” is damaged.`,
      round: (number: string) => `Round ${number} of the file is damaged, repeated or against the rules.`,
      mistake: (number: string) => `Mistake ${number} of the file is damaged.`,
    },
  },
};
