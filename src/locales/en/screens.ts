// The strings of every screen but the home screen and the table. They are fetched with the first such screen.
export { remarks } from "./analysis.ts";
export { printedChart, study } from "./chart.ts";
export { grader } from "./grader.ts";
export { guides } from "./guides.ts";
export { indices } from "./indices.ts";
export { lab } from "./lab.ts";
export { learn } from "./learn.ts";
export { live } from "./live.ts";
export { parSheet } from "./par-sheet.ts";
export { practice } from "./practice.ts";
export { review } from "./review.ts";
export { workbench } from "./workbench.ts";

export const settings = {
  table: "At the table",
  pace: "Pace",
  paces: {
    relaxed: "Relaxed",
    normal: "Normal",
    quick: "Quick",
    instant: "Instant",
  },
  sound: "Sound",
  vibration: "Vibration",
  shortcuts: "Single-key shortcuts",
  shortcutsHelp: (hit: string, stand: string) =>
    `With a keyboard, ${hit} hits, ${stand} stands and 1 to 5 add chips.`,
  coach: "Coach",
  when: "Advice",
  whenHelp: "The Hint button is there unless the coach is off.",
  modes: { off: "Off", hint: "On request", mistakes: "After each mistake" },
  from: "Advise from",
  fromHelp:
    "A full shoe gives a chart’s advice, but for a few close hands. The cards seen are all those shown since the shuffle, as a perfect counter knows them. A hidden card is never used.",
  sources: { shoe: "A full shoe", seen: "The cards seen" },
  language: "Language",
  automatic: "The browser’s",
  data: "Export, import or erase your data",
  kept: "Settings apply at once, to every table on this device.",
};
