import type { ChartCell } from "../../analysis/chart/chart.ts";
import { cellCode, cellText, longLabel, SECTION_TITLES } from "../../analysis/chart/codes.ts";
import { CAVEATS } from "../../analysis/solver/caveats.ts";

export const en = {
  failed: "This could not be worked out. Check the connection, and reload.",
  working: "Working it out…",
  yesOrNo: (value: boolean): string => (value ? "yes" : "no"),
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
    label: longLabel,
    code: (cell: ChartCell) => cellCode(cell),
    cell: cellText,
    hand: "Hand",
    anyCard: "Move",
    intro: "For the rules at your table. Your hand is down the side, and the dealer’s up card along the top.",
    introNoUpCard: "For the rules at your table. The bank shows no card, so your hand alone decides.",
    legend: "Legend",
    worth: "What it is worth",
    byChart: "This chart",
    byBestPlay: "Best play",
    valuesHelp:
      "Won or lost on average, of each opening bet. Best play also looks at the cards that make up a total.",
    download: "Download",
  },
};

export type StudyText = typeof en;
