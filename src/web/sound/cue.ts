import { preferences } from "../local/preferences.ts";
import type { Cue } from "./names.ts";

const PULSES_MS: Partial<Record<Cue, number[]>> = { chip: [8], win: [20, 60, 20], lose: [45] };
/** Cards that land together make one sound. */
const LEAST_GAP_MS = 60;

let last = { name: "", at: 0 };

/** Sounds and vibrates, as far as the settings allow. Browsers permit neither before a first tap or key. */
export function cue(name: Cue): void {
  const at = performance.now();
  if (!navigator.userActivation?.hasBeenActive || document.hidden) return;
  if (name === last.name && at - last.at < LEAST_GAP_MS) return;
  last = { name, at };
  // After the next paint: making a sound takes long enough to hold up the picture.
  requestAnimationFrame(() => setTimeout(() => perform(name)));
}

function perform(name: Cue): void {
  const { sound, vibration } = preferences.peek();
  const pulses = PULSES_MS[name];
  if (vibration && pulses) navigator.vibrate?.(pulses);
  // A table that cannot make a sound plays on in silence.
  if (sound) import("./synth.ts").then(({ play }) => play(name)).catch(() => undefined);
}
