import { signal } from "@preact/signals";
import * as v from "valibot";
import { COACH_MODES, COACH_SOURCES } from "../../analysis/coach/advice.ts";
import { StorageItem } from "./web-storage.ts";

export const PACES = ["relaxed", "normal", "quick", "instant"] as const;
export type Pace = (typeof PACES)[number];

/** The speeds of the running-count drill, in cards a minute. At 0 the player turns each card. */
export const COUNT_PACES = [0, 30, 45, 60, 90, 120, 180] as const;
/** The lengths of that drill, in cards. None is a whole deck, whose count would be known without looking. */
export const COUNT_LENGTHS = [10, 20, 30, 45] as const;

/**
 * Each setting has a default, so a new one needs no new version. The object is loose, to keep a later release's keys.
 */
const schema = v.looseObject({
  version: v.literal(1),
  // main.ts reads this before the app starts. A language that this release lacks is treated as "auto".
  language: v.optional(v.string(), "auto"),
  coach: v.optional(v.picklist(COACH_MODES), "hint"),
  coachFrom: v.optional(v.picklist(COACH_SOURCES), "shoe"),
  pace: v.optional(v.picklist(PACES), "normal"),
  sound: v.optional(v.boolean(), true),
  vibration: v.optional(v.boolean(), true),
  shortcuts: v.optional(v.boolean(), true),
  countSystem: v.optional(v.string(), "hi-lo"),
  countPace: v.optional(v.picklist(COUNT_PACES), 45),
  countCards: v.optional(v.picklist(COUNT_LENGTHS), 20),
});

type Preferences = v.InferOutput<typeof schema>;

const stored = new StorageItem("preferences", (data) => v.parse(schema, data));

export const preferences = signal<Preferences>(stored.readIfChanged() ?? v.parse(schema, { version: 1 }));

function syncFromStorage(): void {
  preferences.value = stored.readIfChanged() ?? preferences.peek();
}

stored.onChange(syncFromStorage);

export function setPreferences(changes: Partial<Preferences>): void {
  syncFromStorage();
  preferences.value = { ...preferences.peek(), ...changes };
  stored.write(preferences.peek());
}

/** The factor by which each pace multiplies every pause and animation. */
export const PACE_FACTORS: Record<Pace, number> = { relaxed: 1.7, normal: 1, quick: 0.45, instant: 0 };
