export type Cue = "card" | "chip" | "win" | "lose" | "push";
