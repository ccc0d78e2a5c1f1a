// What is said of playing indices: on a printed card, by the reader of a person's own, and in the lab.
import { listOf } from "../../util/text.ts";
import type { ChartMove } from "./chart.ts";
import { against, type ChartPosition, cited, type Excerpt, graderProblems } from "./grader.ts";
import { number } from "./numbers.ts";

type AboutCell = { cell: Excerpt };
type AboutIndex = AboutCell & ChartPosition;
type Conflict = { first: Excerpt; second: Excerpt };

export type SkippedIndex = Excerpt & { readonly reason: keyof typeof SKIPPED };

const SKIPPED = {
  "not-an-index": "it is not read as an index",
  "no-effect": "it changes no play under these rules",
};

export const skippedText = (skipped: SkippedIndex): string =>
  `${cited(skipped)} is left out: ${SKIPPED[skipped.reason]}.`;

export const indexProblems = {
  ...graderProblems,
  "no-indices": () =>
    "No indices were found. Give rows of hand, up card, count and move, such as 16,10,0,stand, or a grid with the dealer's cards along the top and cells such as 4+ and -1-.",
  "too-many-indices": ({ most }: { most: number }) => `The file has more than ${number(most)} indices.`,
  "rival-columns": ({ first, second }: Conflict) =>
    `${cited(first)} and ${cited(second)} head columns of the same kind. Keep one of counts and one of moves.`,
  "bad-up-card": ({ cell }: AboutCell) =>
    `${cited(cell)} is not one of the dealer's cards in this game's chart.`,
  "bad-index": ({ cell }: AboutCell) =>
    `${cited(cell)} is not an index. Write a whole count and any move, such as 4+, -1- or "stand 0+".`,
  "bad-insurance": ({ cell }: AboutCell) =>
    `${cited(cell)} does not say from which count to insure. Write a whole count, such as 3+.`,
  "insurance-twice": ({ first, second }: Conflict) =>
    `Insurance has two counts: ${cited(first)} and ${cited(second)}. Keep one.`,
  "index-twice": ({ hand, vs, first, second }: ChartPosition & Conflict) =>
    `Two indices for ${against(hand, vs)} disagree: ${cited(first)} and ${cited(second)}. Keep one.`,
  "no-move": ({ cell, hand, vs }: AboutIndex) =>
    `${cited(cell)} does not say what replaces the chart's move for ${against(hand, vs)}. Name that move, as in "stand 4+".`,
  "several-moves": ({ cell, hand, vs, moves }: AboutIndex & { moves: readonly ChartMove[] }) =>
    `${cited(cell)} could mean ${listOf(moves, "or")} for ${against(hand, vs)}. Name the move, as in "stand 4+".`,
  "s-on-pair": ({ cell, hand, vs }: AboutIndex) =>
    `${cited(cell)} could be stand or split for ${against(hand, vs)}. Write the whole word.`,
  "split-total": ({ cell, hand, vs }: AboutIndex) =>
    `${cited(cell)} splits ${against(hand, vs)}, which is a total. Write the two cards, such as 10,10.`,
};

export const indexCard = {
  title: (game: string) => `${game} indices`,
  insure: (count: string) => `Take insurance at ${count}.`,
  evenMoney: (count: string) => `Take even money at ${count}.`,
  /** `stand` and `hit` are those moves' letters. */
  convention: (stand: string, hit: string) =>
    `A boxed cell has an index: "${stand} 4+" is stand at a count of 4 or more, and "${hit} −1−" is hit below −1. At other counts, play by its colour.`,
  tags: (tags: string) => `Tags, from the lowest card, with an ace as 1: ${tags}.`,
  trueCount: "Counts are true counts, rounded down.",
  runningCount: (start: string) => `Counts are running counts, from ${start}.`,
  values: "The values at the top are per opening bet, without counting.",
  noShoe: "The cards are shuffled for every round, so these indices gain next to nothing.",
};

export const indices = {
  title: "What to learn",
  intro: "Each index, by what it adds in an hour with your bets. 4+ is from 4 up, and −1− is below −1.",
  none: "No count calls for a departure from the chart.",
  perHour: "Chips an hour",
  insurance: "Insurance",
  evenMoney: "Even money",
  never: "never",
  byChart: "the chart",
  played: "Played",
  showAll: (count: number) => `Show all ${number(count)}`,
  showFewer: "Show fewer",
  downloadCard: "Card (SVG)",
  downloadList: "List (CSV)",
  cardHelp: (count: number) => `The card is the chart with the indices that you play: ${number(count)}.`,
  cardHelpBest: (count: number) => `The card is the chart with the best ${number(count)}.`,
  own: {
    title: "Your own indices",
    help: "Rows of hand, up card, count and move, or a grid of 4+ and −1−, as CSV, text or xlsx. The file stays on this device, but a link to this page holds its indices.",
    choose: "Choose a file",
    remove: "Remove",
    worth: (yours: string, best: string) => `Yours add ${yours} chips an hour. All of ours add ${best}.`,
    cost: "Against ours, an hour",
    versus: (yours: string, best: string) => `Yours: ${yours}. Ours: ${best}.`,
    missing: "The best that you lack",
    skipped: skippedText,
  },
  card: indexCard,
  problems: indexProblems,
};
