import type { CoachMode, CoachSource } from "../../analysis/coach/advice.ts";
import type { Pace } from "../../web/storage/preferences.ts";

const paces: Record<Pace, string> = {
  relaxed: "Relaxed",
  normal: "Normal",
  quick: "Quick",
  instant: "Instant",
};
const modes: Record<CoachMode, string> = { off: "Off", hint: "On request", mistakes: "After each mistake" };
const sources: Record<CoachSource, string> = { shoe: "A full shoe", seen: "The cards seen" };

export const en = {
  table: "At the table",
  pace: "Pace",
  paces,
  sound: "Sound",
  vibration: "Vibration",
  shortcuts: "Single-key shortcuts",
  shortcutsHelp: (hit: string, stand: string) =>
    `With a keyboard, ${hit} hits, ${stand} stands and 1 to 5 add chips.`,
  coach: "Coach",
  when: "Advice",
  whenHelp: "The Hint button is there unless the coach is off.",
  modes,
  from: "Advise from",
  fromHelp:
    "A full shoe gives a chart’s advice, but for a few close hands. The cards seen are all those shown since the shuffle, as a perfect counter knows them. A hidden card is never used.",
  sources,
  language: "Language",
  automatic: "The browser’s",
  data: "Export, import or erase your data",
  kept: "Settings apply at once, to every table on this device.",
};

export type SettingsText = typeof en;
