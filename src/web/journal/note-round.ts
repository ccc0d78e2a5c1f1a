import { toNumber } from "../../core/chips.ts";
import { seedFromText } from "../../core/random.ts";
import { type RoundRecord, replay } from "../../core/record.ts";
import { isOver } from "../../core/round.ts";
import { settle } from "../../core/settle.ts";
import { bookOf, type PlayedRound } from "./entry.ts";

interface Sighting extends Pick<PlayedRound, "game" | "rules" | "where" | "player"> {
  /** Together with the round's number, tells this round from every other. It is stored only as a hash. */
  readonly table: string;
  readonly record: RoundRecord;
}

/** Rounds wait here while the journal's code is fetched, and for the next try if it cannot be. */
const waiting: PlayedRound[] = [];
let latest = "";

async function handOver(): Promise<void> {
  const { addRound } = await import("./journal.ts");
  await Promise.all(waiting.splice(0).map(addRound));
}

/** Journals a round if it is settled and the player took part. Telling it the same round again is harmless. */
export function noteRound({ table, record, ...rest }: Sighting): void {
  const name = `journal ${table} ${record.number}`;
  const players = [record.banker, ...record.bets.map(({ player }) => player)];
  if (name === latest || !players.includes(rest.player)) return;
  const round = replay(bookOf(rest), record);
  if (!isOver(round)) return;
  latest = name;
  const nets = settle(round).map(toNumber);
  waiting.push({ ...rest, id: seedFromText(name).slice(0, 32), at: Date.now(), record: { ...record, nets } });
  handOver().catch(() => undefined);
}
