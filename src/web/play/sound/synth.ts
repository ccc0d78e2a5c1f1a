import { ZZFX } from "zzfx";

const [SINE, TRIANGLE, NOISE] = [0, 1, 4];

interface Sound {
  /** How far the pitch strays from one playing to the next, so that no two cards sound alike. */
  readonly waver: number;
  /** In ZzFX's order, less its randomness: volume, pitch, attack, sustain, release, shape, curve, two slides, a jump and its time. */
  readonly tone: readonly number[];
}

const SOUNDS: Record<Cue, Sound> = {
  card: { waver: 0.2, tone: [0.12, 900, 0.004, 0.005, 0.045, NOISE] },
  chip: { waver: 0.08, tone: [0.2, 2300, 0, 0.004, 0.04, TRIANGLE, 2, 0, 0, 500, 0.02] },
  win: { waver: 0, tone: [0.3, 523, 0.01, 0.14, 0.3, SINE, 1, 0, 0, 261, 0.1] },
  lose: { waver: 0, tone: [0.22, 247, 0.01, 0.12, 0.22, SINE, 1, 0, 0, -51, 0.1] },
  push: { waver: 0, tone: [0.2, 392, 0.01, 0.04, 0.16, SINE] },
};

const samples = new Map<Cue, number[]>();

function wake(): void {
  if (ZZFX.audioContext.state !== "running") ZZFX.audioContext.resume().catch(() => undefined);
}

// Phones suspend the sound of a page that has been out of sight, and Safari resumes it only within a tap or a key.
addEventListener("click", wake);
addEventListener("keydown", wake);

export function play(cue: Cue): void {
  const { waver, tone } = SOUNDS[cue];
  const [volume = 0, ...rest] = tone;
  const made = samples.get(cue) ?? ZZFX.buildSamples(volume, 0, ...rest);
  samples.set(cue, made);
  wake();
  ZZFX.playSamples([made], 1, 1 + waver * (2 * Math.random() - 1));
}

export type Cue = "card" | "chip" | "win" | "lose" | "push";
