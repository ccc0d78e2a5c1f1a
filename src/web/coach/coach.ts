import { type Signal, signal } from "@preact/signals";
import { type Advice, type Mistake, mistakeIn } from "../../analysis/coach/advice.ts";
import type { Card } from "../../core/cards.ts";
import type { Move } from "../../core/moves.ts";
import type { Round } from "../../core/round.ts";
import { preferences } from "../local/preferences.ts";
import type { Connection } from "../table/connection.ts";
import type { Scene } from "../table/director.ts";
import type { CoachApi } from "../workers/coach.worker.ts";
import { houseOf } from "../workers/house.ts";
import { Lane } from "../workers/lane.ts";

const lane = new Lane<CoachApi>(
  () => new Worker(new URL("../workers/coach.worker.ts", import.meta.url), { type: "module" }),
);

export const adviceFor = ({ book, ...round }: Round, seen: readonly Card[] | null): Promise<Advice | null> =>
  lane.run((api) => api.advise(houseOf(book), round, seen));

const adviceOn = async ({ frame, table }: Scene): Promise<Advice | null> =>
  frame && adviceFor(frame.round, preferences.peek().coachFrom === "seen" ? table.seen : null);

interface RoundMistakes {
  readonly round: number;
  readonly list: readonly Mistake[];
}

/** These outlive the screen, so that a look at the chart does not lose the note. */
const mistakesAt = new WeakMap<Connection, Signal<RoundMistakes>>();

/** One screen's coach. Each answer is filed under its decision or round, so a late one is never shown. */
export class Coach {
  readonly #hint = signal<{ decision: number; advice: Advice | null } | null>(null);
  readonly #mistakes: Signal<RoundMistakes>;
  readonly #failedIn = signal<number | null>(null);
  #reviewed: number | undefined;

  constructor(connection: Connection) {
    const kept = mistakesAt.get(connection);
    const current = kept && kept.peek().round === connection.snapshot.peek().record?.number;
    this.#mistakes = current ? kept : signal({ round: 0, list: [] });
    mistakesAt.set(connection, this.#mistakes);
  }

  /** `null` while the answer is awaited; nothing if no hint was asked for this decision. */
  hintFor({ table, dealing }: Scene): Advice | null | undefined {
    const hint = this.#hint.value;
    return !dealing && hint?.decision === table.decision ? hint.advice : undefined;
  }

  mistakesIn({ frame }: Scene): readonly Mistake[] {
    const { round, list } = this.#mistakes.value;
    return round === frame?.number ? list : [];
  }

  failedIn({ frame }: Scene): boolean {
    return this.#failedIn.value === frame?.number;
  }

  async toggleHint(scene: Scene): Promise<void> {
    const asked = this.hintFor(scene) ? null : { decision: scene.table.decision, advice: null };
    this.#hint.value = asked;
    if (!asked) return;
    const advice = await this.#ask(scene);
    if (this.#hint.peek() === asked) this.#hint.value = advice && { ...asked, advice };
  }

  /** Judges a move as it is sent to the table, which does not wait. */
  async review(scene: Scene, move: Move): Promise<void> {
    if (preferences.peek().coach !== "mistakes" || this.#reviewed === scene.table.decision) return;
    this.#reviewed = scene.table.decision;
    const advice = await this.#ask(scene);
    const mistake = advice && mistakeIn(advice, move);
    if (mistake && scene.frame)
      this.#mistakes.value = { round: scene.frame.number, list: [...this.mistakesIn(scene), mistake] };
  }

  async #ask(scene: Scene): Promise<Advice | null> {
    this.#failedIn.value = null;
    try {
      return await adviceOn(scene);
    } catch {
      this.#failedIn.value = scene.frame?.number ?? null;
      return null;
    }
  }
}
