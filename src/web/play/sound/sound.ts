import { afterPaint } from "../../platform/background.ts";
import { preferences } from "../../storage/preferences.ts";
import type { SoundName } from "./synth.ts";

const VIBRATION_MS: Partial<Record<SoundName, number[]>> = { chip: [8], win: [20, 60, 20], lose: [45] };
/** Cards that land together make one sound. */
const MIN_GAP_MS = 60;

let last = { name: "", at: 0 };

/** Browsers permit no sound or vibration before a first tap or key. */
const isPermitted = (): boolean => navigator.userActivation?.hasBeenActive === true && !document.hidden;

/** If the synthesiser fails to load, play goes on in silence. */
const loadSynth = () => import("./synth.ts").catch(() => undefined);

/** Opening the audio device stalls the page, so a table calls this before the first chip is tapped. */
export function prepareSound(): void {
  if (preferences.peek().sound && isPermitted()) afterPaint(loadSynth);
}

/** Plays a sound and its vibration, as far as the settings allow. */
export function playSound(name: SoundName): void {
  const at = performance.now();
  if (!isPermitted() || (name === last.name && at - last.at < MIN_GAP_MS)) return;
  last = { name, at };
  afterPaint(() => {
    const { sound, vibration } = preferences.peek();
    const pattern = VIBRATION_MS[name];
    if (vibration && pattern) navigator.vibrate?.(pattern);
    if (sound) void loadSynth().then((synth) => synth?.synthesise(name));
  });
}
