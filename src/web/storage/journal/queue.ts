import { seenBeforeRound } from "../../../analysis/coach/known-cards.ts";
import type { Card } from "../../../core/cards.ts";
import { toNumber } from "../../../core/chips.ts";
import { seedFromText } from "../../../core/random.ts";
import { isOver, settle } from "../../../core/round.ts";
import { type RoundRecord, replay } from "../../../history/record.ts";
import { preferences } from "../preferences.ts";
import { bookOf, type PlayedRound } from "./records.ts";

interface Sighting extends Pick<PlayedRound, "game" | "rules" | "where" | "player"> {
  /** Together with the round's number, tells this round from every other. It is stored only as a hash. */
  readonly table: string;
  readonly record: RoundRecord;
  /** Every card shown since the shuffle, if the table still stands at this round. */
  readonly seen?: readonly Card[];
  /** When it was played, if not just now. */
  readonly at?: number;
}

/** Rounds wait here while the journal's code is fetched, and for the next try if it cannot be. */
const waiting: PlayedRound[] = [];
let latest = "";

async function handOver(): Promise<void> {
  const { addRound } = await import("./journal.ts");
  await Promise.all(waiting.splice(0).map(addRound));
}

/** Journals a round if it is settled and the player took part. Telling it the same round again is harmless. */
export function journalRound({ table, record, seen, at = Date.now(), ...rest }: Sighting): void {
  const name = `journal ${table} ${record.number}`;
  const players = [record.banker, ...record.bets.map(({ player }) => player)];
  if (name === latest || !players.includes(rest.player)) return;
  const round = replay(bookOf(rest), record);
  if (!isOver(round)) return;
  latest = name;
  const nets = settle(round).map(toNumber);
  const seenBefore = seen && preferences.peek().coachFrom === "seen" && seenBeforeRound(record, seen);
  const id = seedFromText(name).slice(0, 32);
  waiting.push({
    ...rest,
    id,
    at,
    record: { ...record, nets },
    ...(seenBefore && { seenBefore }),
  });
  handOver().catch(() => undefined);
}
