import { ZZFX } from "zzfx";
import type { Cue } from "./names.ts";

const [SINE, TRIANGLE, NOISE] = [0, 1, 4];

/** In ZzFX's order: volume, randomness, pitch, attack, sustain, release, shape, curve, two slides, a jump and its time. */
const SOUNDS: Record<Cue, number[]> = {
  card: [0.12, 0.2, 900, 0.004, 0.005, 0.045, NOISE],
  chip: [0.2, 0.08, 2300, 0, 0.004, 0.04, TRIANGLE, 2, 0, 0, 500, 0.02],
  win: [0.3, 0, 523, 0.01, 0.14, 0.3, SINE, 1, 0, 0, 261, 0.1],
  lose: [0.22, 0, 247, 0.01, 0.12, 0.22, SINE, 1, 0, 0, -51, 0.1],
  push: [0.2, 0, 392, 0.01, 0.04, 0.16, SINE],
};

export function play(cue: Cue): void {
  // Phones suspend the sound of a page that has been out of sight.
  if (ZZFX.audioContext.state !== "running") ZZFX.audioContext.resume().catch(() => undefined);
  ZZFX.play(...SOUNDS[cue]);
}
