import { UpcardError } from "../../core/errors.ts";
import { REACTION_RATE } from "../../table/live/protocol.ts";

/** Limits the rate of reactions at a table. It counts by person, so reconnecting earns no more. */
export class ReactionLimiter {
  #recent: { readonly player: string; readonly id: string; readonly at: number }[] = [];

  /** Returns false for a repeat of a recent command, and throws if the person has sent too many. */
  admits(player: string, id: string, now: number): boolean {
    const { most, seconds } = REACTION_RATE;
    this.#recent = this.#recent.filter(({ at }) => now - at < seconds * 1000);
    const own = this.#recent.filter((sent) => sent.player === player);
    if (own.some((sent) => sent.id === id)) return false;
    if (own.length >= most)
      throw new UpcardError("limit", `You can send ${most} reactions in ${seconds} seconds.`);
    this.#recent.push({ player, id, at: now });
    return true;
  }
}
