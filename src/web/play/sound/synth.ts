import { ZZFX } from "zzfx";

export type SoundName = "card" | "chip" | "win" | "lose" | "push";

const [SINE, TRIANGLE, NOISE] = [0, 1, 4];

interface Sound {
  /** How far the pitch varies each time that the sound is played, so that no two cards sound alike. */
  readonly pitchSpread: number;
  /**
   * ZzFX's parameters, without its randomness: volume, pitch, attack, sustain, release, shape, curve, two slides, a
   * pitch jump and its time.
   */
  readonly tone: readonly number[];
}

const SOUNDS: Record<SoundName, Sound> = {
  card: { pitchSpread: 0.2, tone: [0.12, 900, 0.004, 0.005, 0.045, NOISE] },
  chip: { pitchSpread: 0.08, tone: [0.2, 2300, 0, 0.004, 0.04, TRIANGLE, 2, 0, 0, 500, 0.02] },
  win: { pitchSpread: 0, tone: [0.3, 523, 0.01, 0.14, 0.3, SINE, 1, 0, 0, 261, 0.1] },
  lose: { pitchSpread: 0, tone: [0.22, 247, 0.01, 0.12, 0.22, SINE, 1, 0, 0, -51, 0.1] },
  push: { pitchSpread: 0, tone: [0.2, 392, 0.01, 0.04, 0.16, SINE] },
};

const samples = new Map<SoundName, number[]>();

function resumeAudio(): void {
  if (ZZFX.audioContext.state !== "running") ZZFX.audioContext.resume().catch(() => undefined);
}

// Phones suspend the audio of a page that has been hidden, and Safari resumes it only during a tap or a key press.
addEventListener("click", resumeAudio);
addEventListener("keydown", resumeAudio);

export function synthesise(name: SoundName): void {
  const { pitchSpread, tone } = SOUNDS[name];
  const [volume = 0, ...rest] = tone;
  const built = samples.get(name) ?? ZZFX.buildSamples(volume, 0, ...rest);
  samples.set(name, built);
  resumeAudio();
  ZZFX.playSamples([built], 1, 1 + pitchSpread * (2 * Math.random() - 1));
}
