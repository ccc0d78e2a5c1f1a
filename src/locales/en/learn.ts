import type { DrillTopic } from "../../web/learn/drill-topics.ts";

const topics: Record<DrillTopic, string> = {
  hard: "Hard totals",
  soft: "Soft totals",
  totals: "Totals",
  pairs: "Pairs",
  splits: "Splits",
};

export const en = {
  title: "Learn",
  lead: "Drills follow the house rules at your tables. No chips are at stake.",
  next: "Next",
  right: "Right.",
  score: (right: number, asked: number) => `${right} of ${asked} right`,
  lesson: {
    title: "Guided round",
    deal: "Deal",
    nextHand: "Next hand",
    progress: (number: number, of: number) => `Hand ${number} of ${of}`,
    choose: (move: string) => `Choose ${move}.`,
    notThat: (move: string) => `For this lesson, choose ${move}`,
    skip: "Skip to the table",
    play: "Play at the table",
    drills: "Drills",
  },
  drill: {
    topics,
    ask: "What is the best move?",
    mistakes: "Your mistakes",
    due: (count: number) => (count === 0 ? "None to learn" : `${count} to learn`),
    before: (move: string, cost: string | null, also: boolean) =>
      `${also ? "You also" : "At the table you"} chose ${move}${cost ? `, which has cost ${cost}${also ? "" : " on average"}` : ""}.`,
    streak: (right: number, needed: number) => `That is ${right} in a row: at ${needed} it is learnt.`,
    learnt: "You have learnt this one.",
    noneDue:
      "No mistakes are left to learn. Those you make at the table will come here, the costliest first.",
    failed: "The drill could not be made.",
  },
  counting: {
    title: "Counting cards",
    running: "Running count",
    runningHelp: "Start from 0, and add each card’s tag as it is turned.",
    true: "True count",
    trueHelp: "Divide the running count by the decks left, and round down: −1.5 becomes −2.",
    system: "System",
    pace: "Pace",
    byHand: "At each tap",
    perMinute: (cards: number) => `${cards} a minute`,
    cards: "Cards",
    start: "Start",
    stop: "Stop",
    nextCard: "Next card",
    progress: (number: number, of: number) => `Card ${number} of ${of}`,
    decksLeft: "Decks left",
    lower: "One lower",
    higher: "One higher",
    check: "Check",
    wholeNumber: "Give a whole number, such as 3 or −2.",
    wrong: (given: string) => `Not ${given}.`,
    runningWas: (count: string) => `The running count is ${count}.`,
    trueWas: (sum: string, count: string) => `${sum}, so the true count is ${count}.`,
    trail: "The count after each card",
    again: "Again",
  },
};

export type LearnText = typeof en;
