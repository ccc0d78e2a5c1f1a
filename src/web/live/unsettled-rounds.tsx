import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { UpcardError } from "../../core/errors.ts";
import { parseHistory } from "../../history/history.ts";
import type { RoundRecord } from "../../history/record.ts";
import type { LiveSnapshot } from "../../table/live/protocol.ts";
import { liveText } from "../i18n/screens.ts";
import { journalRound } from "../storage/journal/queue.ts";
import type { PlayedRound } from "../storage/journal/records.ts";
import { server } from "./api.ts";
import { SharedStorageItem } from "./shared-storage.ts";

const KEPT_ROUNDS = 100;
const POLL_MS = 5000;
/** Polling for a round stops after this long, until the next visit. No clock lets a round last as long. */
const POLL_FOR_MS = 30 * 60 * 1000;
/** A round that is neither settled nor in play after this long never will be: its bet was taken back. */
const LONGEST_WAIT_MS = 24 * 3600 * 1000;

/** A live round that the player is or may be in, and that this device has not seen settled. */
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

const stored = new SharedStorageItem(
  "live-unsettled",
  v.looseObject({ version: v.literal(1), rounds: v.array(awaitedSchema) }),
  { version: 1, rounds: [] },
);

/** The stored rounds, as this tab last read them. */
const awaitedRounds = signal<readonly AwaitedRound[]>(stored.read().rounds);

/** Without a `replacement`, the round is no longer awaited. */
function setAwaited({ code, round }: Pick<AwaitedRound, "code" | "round">, replacement?: AwaitedRound): void {
  const all = stored.read().rounds;
  const known = all.find((each) => each.code === code && each.round === round);
  if (known?.dealt === replacement?.dealt) return;
  const rounds = [...all.filter((each) => each !== known), ...(replacement ? [replacement] : [])];
  stored.write({ ...stored.read(), rounds: rounds.slice(-KEPT_ROUNDS) });
  awaitedRounds.value = stored.read().rounds;
}

function addToJournal(
  { code, player, at }: Pick<AwaitedRound, "code" | "player" | "at">,
  { game, rules, seen }: Pick<PlayedRound, "game" | "rules"> & Partial<Pick<LiveSnapshot, "seen">>,
  record: RoundRecord,
): void {
  // Another server may give out the same code, so the cards are part of the round's identity.
  const table = code + JSON.stringify(record.steps.map((step) => "card" in step && step.card));
  journalRound({ table, game, rules, where: "live", player, record, seen, at });
}

/** Call this before sending a bet, since the page may be closed before the deal. */
export function awaitNextRound({ code, nextRound: round, shoe }: LiveSnapshot, player: string): void {
  setAwaited({ code, round }, { code, player, round, shoe: shoe.number, dealt: false, at: Date.now() });
}

/** Adds the player's round to the journal once it is settled. Until then it is stored, in case the player leaves. */
export function trackRounds(table: LiveSnapshot, player: string): void {
  const { code, record, inTurn, bets, banker } = table;
  const at = Date.now();
  if (record) {
    const round = { code, player, round: record.number, shoe: record.shoe, dealt: true, at };
    const takesPart = record.banker === player || record.bets.some((bet) => bet.player === player);
    if (inTurn === null) addToJournal(round, table, record);
    setAwaited(round, inTurn !== null && takesPart ? round : undefined);
  }
  if (inTurn === null && (banker === player || bets.some((bet) => bet.player === player)))
    awaitNextRound(table, player);
}

const isOverdue = ({ at }: AwaitedRound): boolean => Date.now() - at > LONGEST_WAIT_MS;

/**
 * Tables that the server did not know. They are not asked for again on this visit, since each try counts against the
 * rate limit on wrong codes. Their rounds stay stored, since the server may be running on the wrong data for a while.
 */
const unknownTables = new Set<string>();

async function fetchRound(awaited: AwaitedRound): Promise<void> {
  const shoes = { from: Math.max(1, awaited.shoe), to: awaited.shoe + (awaited.dealt ? 0 : 1) };
  const history = parseHistory(await server.fetchHistory(awaited.code, shoes));
  const record = history.rounds.find(({ number }) => number === awaited.round);
  const proof = history.shoes?.find(({ number }) => number === record?.shoe);
  if (record && proof) addToJournal(awaited, { game: history.game, rules: proof.rules }, record);
  const mayBeInPlay = history.shoes?.some(({ seed }) => seed === null);
  if (record || (!mayBeInPlay && isOverdue(awaited))) setAwaited(awaited);
}

/** Fetches the rounds that ended after the player left. A table that cannot be reached is tried again next time. */
async function catchUp(isWanted: (round: AwaitedRound) => boolean = () => true): Promise<void> {
  awaitedRounds.value = stored.read().rounds;
  for (const awaited of stored.read().rounds.filter(isWanted)) {
    if (unknownTables.has(awaited.code)) continue;
    await fetchRound(awaited).catch((error: unknown) => {
      if (!(error instanceof UpcardError && error.code === "not-found")) return;
      if (isOverdue(awaited)) setAwaited(awaited);
      else unknownTables.add(awaited.code);
    });
  }
}

/** Polls for the awaited rounds while the review is open, and says how many it still lacks. */
export function UnsettledRounds() {
  useEffect(() => {
    void catchUp();
    const poll = () => document.hidden || catchUp(({ at }) => Date.now() - at < POLL_FOR_MS);
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const count = awaitedRounds.value.filter(({ dealt }) => dealt).length;
  return count > 0 ? <p role="status">{liveText.unsettled(count)}</p> : null;
}
