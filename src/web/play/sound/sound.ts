import { afterPaint } from "../../platform/background.ts";
import { preferences } from "../../storage/preferences.ts";
import type { Cue } from "./synth.ts";

const PULSES_MS: Partial<Record<Cue, number[]>> = { chip: [8], win: [20, 60, 20], lose: [45] };
/** Cards that land together make one sound. */
const LEAST_GAP_MS = 60;

let last = { name: "", at: 0 };

/** Browsers permit no sound or vibration before a first tap or key. */
const isPermitted = (): boolean => navigator.userActivation?.hasBeenActive === true && !document.hidden;

/** A table that cannot make a sound plays on in silence. */
const loadSynth = () => import("./synth.ts").catch(() => undefined);

/** Opening the audio device stalls the page, so a table does it before the first chip is tapped. */
export function prepareSound(): void {
  if (preferences.peek().sound && isPermitted()) afterPaint(loadSynth);
}

/** Sounds and vibrates, as far as the settings allow. */
export function playSound(name: Cue): void {
  const at = performance.now();
  if (!isPermitted() || (name === last.name && at - last.at < LEAST_GAP_MS)) return;
  last = { name, at };
  afterPaint(() => perform(name));
}

function perform(name: Cue): void {
  const { sound, vibration } = preferences.peek();
  const pulses = PULSES_MS[name];
  if (vibration && pulses) navigator.vibrate?.(pulses);
  if (sound) void loadSynth().then((synth) => synth?.play(name));
}
