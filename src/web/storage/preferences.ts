import { signal } from "@preact/signals";
import * as v from "valibot";
import { COACH_MODES, COACH_SOURCES } from "../../analysis/coach/advice.ts";
import { StorageItem } from "./web-storage.ts";

export const LANGUAGES = ["en", "es"] as const;
export const PACES = ["relaxed", "normal", "quick", "instant"] as const;
export type Pace = (typeof PACES)[number];

/** The running count drill's cards a minute; at 0 the player turns each one. */
export const COUNT_PACES = [0, 30, 45, 60, 90, 120, 180] as const;
/** None is a whole deck, whose count is known without looking. */
export const COUNT_LENGTHS = [10, 20, 30, 45] as const;

/** Each setting has a default, so adding one needs no new version; loose, so a later release's are kept. */
const schema = v.looseObject({
  version: v.literal(1),
  language: v.optional(v.picklist(["auto", ...LANGUAGES]), "auto"),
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

export type Preferences = v.InferOutput<typeof schema>;

const slot = new StorageItem("preferences", (data) => v.parse(schema, data));

export const preferences = signal<Preferences>(slot.readIfChanged() ?? v.parse(schema, { version: 1 }));

function catchUp(): void {
  preferences.value = slot.readIfChanged() ?? preferences.peek();
}

slot.onChange(catchUp);

export function setPreferences(changes: Partial<Preferences>): void {
  catchUp();
  preferences.value = { ...preferences.peek(), ...changes };
  slot.write(preferences.peek());
}
