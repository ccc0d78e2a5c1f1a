import { seenBeforeRound } from "../../../analysis/coach/known-cards.ts";
import type { Card } from "../../../core/cards.ts";
import { toNumber } from "../../../core/chips.ts";
import { seedFromText } from "../../../core/random.ts";
import { isOver } from "../../../core/round.ts";
import { settle } from "../../../core/settlement.ts";
import { rulebook } from "../../../games/index.ts";
import { type RoundRecord, replay } from "../../../history/record.ts";
import { preferences } from "../preferences.ts";
import type { PlayedRound } from "./records.ts";

interface ObservedRound extends Pick<PlayedRound, "game" | "rules" | "where" | "player"> {
  /** Identifies the table, and with the round's number, the round. It may be a secret, so only a hash is stored. */
  readonly table: string;
  readonly record: RoundRecord;
  /** Every card shown since the shuffle. Give it only if this is still the table's latest round. */
  readonly seen?: readonly Card[];
  /** When the round was played. The default is now. */
  readonly at?: number;
}

/** Rounds wait here while the journal's code loads. This file is the only part of the journal on the first page. */
const waiting: PlayedRound[] = [];
let latest = "";

async function flush(): Promise<void> {
  const { addRound } = await import("./journal.ts");
  await Promise.all(waiting.splice(0).map(addRound));
}

/** Queues a round for the journal if it is settled and the player took part. Repeating a round is harmless. */
export function journalRound({ table, record, seen, at = Date.now(), ...rest }: ObservedRound): void {
  const name = `journal ${table} ${record.number}`;
  const players = [record.banker, ...record.bets.map(({ player }) => player)];
  if (name === latest || !players.includes(rest.player)) return;
  const round = replay(rulebook(rest.game, { rules: rest.rules }), record);
  if (!isOver(round)) return;
  latest = name;
  const nets = settle(round).map(toNumber);
  const seenBefore = seen && preferences.peek().coachFrom === "seen" && seenBeforeRound(record, seen);
  const id = seedFromText(name).slice(0, 32);
  waiting.push({ ...rest, id, at, record: { ...record, nets }, ...(seenBefore && { seenBefore }) });
  // If the code cannot be loaded, the rounds stay queued for the next try.
  flush().catch(() => undefined);
}
