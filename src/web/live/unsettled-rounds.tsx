import { signal } from "@preact/signals";
import * as v from "valibot";
import { parseHistory } from "../../history/history.ts";
import type { RoundRecord } from "../../history/record.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { RefusalError } from "../../table/live/protocol.ts";
import { journalRound } from "../storage/journal/queue.ts";
import type { PlayedRound } from "../storage/journal/records.ts";
import { fetchHistory } from "./api.ts";
import { Stored } from "./shared-storage.ts";

const KEPT_ROUNDS = 100;
/** A round that is neither settled nor in play after this long never will be: its bet was taken back. */
const LONGEST_WAIT_MS = 24 * 3600 * 1000;

/** A live round that the player is in, or may be, and that this device has not seen settled. */
const awaitedSchema = v.object({
  code: v.string(),
  player: v.string(),
  round: v.number(),
  /** The shoe in use at the time. A round that was not yet dealt may come from the next. */
  shoe: v.number(),
  dealt: v.boolean(),
  at: v.number(),
});
type AwaitedRound = v.InferOutput<typeof awaitedSchema>;

const stored = new Stored(
  "live-unsettled",
  v.looseObject({ version: v.literal(1), rounds: v.array(awaitedSchema) }),
  { version: 1, rounds: [] },
);

/** As of the last change or catch-up in this tab. */
export const awaitedRounds = signal<readonly AwaitedRound[]>(stored.read().rounds);

/** Without a `replacement`, the round is no longer awaited. */
function update({ code, round }: Pick<AwaitedRound, "code" | "round">, replacement?: AwaitedRound): void {
  const all = stored.read().rounds;
  const known = all.find((each) => each.code === code && each.round === round);
  if (known?.dealt === replacement?.dealt) return;
  const rounds = [...all.filter((each) => each !== known), ...(replacement ? [replacement] : [])];
  stored.write({ ...stored.read(), rounds: rounds.slice(-KEPT_ROUNDS) });
  awaitedRounds.value = stored.read().rounds;
}

function journal(
  { code, player, at }: Pick<AwaitedRound, "code" | "player" | "at">,
  { game, rules, seen }: Pick<PlayedRound, "game" | "rules"> & Partial<Pick<LiveSnapshot, "seen">>,
  record: RoundRecord,
): void {
  // Another server may give out the same code, so the cards are part of the name.
  const table = code + JSON.stringify(record.steps.map((step) => "card" in step && step.card));
  journalRound({ table, game, rules, where: "live", player, record, seen, at });
}

/** To be called before a bet is sent, since the page may be gone before the deal. */
export function awaitNextRound({ code, nextRound: round, shoe }: LiveSnapshot, player: string): void {
  update({ code, round }, { code, player, round, shoe: shoe.number, dealt: false, at: Date.now() });
}

/** Journals the player's round once it is settled, and until then remembers it in case the page leaves first. */
export function followRounds(table: LiveSnapshot, player: string): void {
  const { code, record, inTurn, bets, banker } = table;
  const at = Date.now();
  if (record) {
    const round = { code, player, round: record.number, shoe: record.shoe, dealt: true, at };
    const takesPart = record.banker === player || record.bets.some((bet) => bet.player === player);
    if (inTurn === null) journal(round, table, record);
    update(round, inTurn !== null && takesPart ? round : undefined);
  }
  if (inTurn === null && (banker === player || bets.some((bet) => bet.player === player)))
    awaitNextRound(table, player);
}

const isOverdue = ({ at }: AwaitedRound): boolean => Date.now() - at > LONGEST_WAIT_MS;

/** Asked for only once a visit, as each try counts as a wrong code. The server may just be on the wrong data for now. */
const unknownTables = new Set<string>();

async function lookUp(awaited: AwaitedRound): Promise<void> {
  const shoes = { from: Math.max(1, awaited.shoe), to: awaited.shoe + (awaited.dealt ? 0 : 1) };
  const history = parseHistory(await fetchHistory(awaited.code, shoes));
  const record = history.rounds.find(({ number }) => number === awaited.round);
  const proof = history.shoes?.find(({ number }) => number === record?.shoe);
  if (record && proof) journal(awaited, { game: history.game, rules: proof.rules }, record);
  const mayBeInPlay = history.shoes?.some(({ seed }) => seed === null);
  if (record || (!mayBeInPlay && isOverdue(awaited))) update(awaited);
}

/** Asks each table for the rounds that ended unseen. One that cannot be reached is asked again next time. */
export async function catchUp(wanted: (round: AwaitedRound) => boolean = () => true): Promise<void> {
  awaitedRounds.value = stored.read().rounds;
  for (const awaited of stored.read().rounds.filter(wanted)) {
    if (unknownTables.has(awaited.code)) continue;
    await lookUp(awaited).catch((error: unknown) => {
      if (!(error instanceof RefusalError && error.code === "not-found")) return;
      if (isOverdue(awaited)) update(awaited);
      else unknownTables.add(awaited.code);
    });
  }
}
