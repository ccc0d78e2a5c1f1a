import { cellText, SECTION_TITLES } from "../../analysis/chart/codes.ts";
import type { BlockReading, Note } from "../../analysis/grade/reading.ts";
import { CAVEATS } from "../../analysis/solver/caveats.ts";

export const en = {
  failed: "This could not be worked out. Check the connection, and reload.",
  working: "Working it out…",
  caveats: CAVEATS,
  edge: {
    house: "House edge",
    player: "Player’s edge",
    help: "Of each opening bet, with best play",
    estimate: "Estimated, with best play",
  },
  chart: {
    title: (game: string) => `${game} chart`,
    sections: SECTION_TITLES,
    cell: cellText,
    hand: "Hand",
    anyCard: "Move",
    intro: "For the rules at your table. Your hand is down the side, and the dealer’s up card along the top.",
    introNoUpCard: "For the rules at your table, against a bank that draws until it wins or busts.",
    legend: "Legend",
    byChart: "This chart",
    byBestPlay: "Best play",
    valuesHelp:
      "Won or lost on average, of each opening bet. Best play also looks at the cards that make up a total.",
    download: "Download",
  },
  grade: {
    title: "Grade your own chart",
    choose: "Choose a file",
    drop: "or drop it on this page",
    formats: "CSV, TSV, text, Markdown, JSON or xlsx. It stays on this device.",
    tooLarge: (megabytes: number) => `That file is over ${megabytes} MB, far more than any chart.`,
    yours: "Your chart",
    ours: "Best chart",
    howRead: "How it was read",
    format: (format: string) => `Format: ${format}`,
    block: ({ shape, at, hands }: BlockReading) => `${hands} hands from ${at} (${shape})`,
    note: (note: Note) => note.message,
    wrong: (count: number) =>
      count === 0 ? "No wrong cells" : count === 1 ? "1 wrong cell" : `${count} wrong cells, worst first`,
    under: (least: string) => `under ${least}`,
    against: (hand: string, upCard: string) => `${hand} against ${upCard}`,
    instead: (plays: string, best: string) => `Yours: ${plays}. Best: ${best}.`,
  },
};

export type StudyText = typeof en;
