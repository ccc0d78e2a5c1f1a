import { expose } from "comlink";
import { replay } from "../../../history/record.ts";
import { change, journal, STORES } from "./database.ts";
import { priceRound, revisePrice, slipAt } from "./price.ts";
import {
  bookOf,
  isDrilled,
  type JournalEntry,
  type PastMistake,
  type PlayedRound,
  type Price,
  withSlip,
} from "./records.ts";
import { type ModeTotals, noTotals, withPrice, withRound } from "./totals.ts";

const api = {
  /** A damaged round is put down to luck, so that it does not hold up those after it. */
  price(round: PlayedRound): Price {
    try {
      return priceRound(round);
    } catch {
      return { edge: 0, cost: 0, slips: [] };
    }
  },

  revise: reviseJournal,
};

export type JournalApi = typeof api;

expose(api);

const hasSlips = ({ price }: JournalEntry): boolean => Boolean(price?.slips.length);

/** A damaged round keeps its price, so that it does not hold up the others. */
function revised(entry: JournalEntry): JournalEntry {
  try {
    return entry.price && hasSlips(entry) ? { ...entry, price: revisePrice(entry, entry.price) } : entry;
  } catch {
    return entry;
  }
}

function totalsOver(rounds: readonly JournalEntry[]): ModeTotals[] {
  const byMode = new Map<string, ModeTotals>();
  for (const round of rounds) {
    const totals = withRound(byMode.get(round.mode) ?? noTotals(round.mode), round);
    byMode.set(round.mode, round.price ? withPrice(totals, round, round.price) : totals);
  }
  return [...byMode.values()];
}

function mistakesIn(rounds: readonly JournalEntry[]): Map<string, PastMistake> {
  const mistakes = new Map<string, PastMistake>();
  for (const round of rounds
    .filter((each) => hasSlips(each) && isDrilled(each))
    .sort((a, b) => a.at - b.at)) {
    for (const slip of round.price?.slips ?? [])
      mistakes.set(slip.situation, withSlip(mistakes.get(slip.situation), round, slip));
  }
  return mistakes;
}

/** The mistakes are merged afresh from the rounds. What was learnt stays with the question that was drilled. */
function revisedMistakes(
  stored: readonly PastMistake[],
  before: readonly JournalEntry[],
  after: readonly JournalEntry[],
): PastMistake[] {
  const fromRounds = mistakesIn(before);
  const mistakes = mistakesIn(after);
  for (const old of stored) {
    const slip = slipAt(replay(bookOf(old), old.record, old.step), old.step, old.played);
    const key = slip?.situation ?? old.key;
    // An imported file may hold a mistake without its round.
    const merged = mistakes.get(key) ?? (slip && !fromRounds.has(old.key) ? { ...old, key } : undefined);
    if (merged) mistakes.set(key, { ...merged, streak: old.streak });
  }
  return [...mistakes.values()];
}

/**
 * Corrects every stored price, and works out the totals and the mistakes again, all in one transaction. It writes
 * nothing if the journal has changed meanwhile, so the caller looks again. It reads every round: run it in a worker.
 */
export async function reviseJournal(): Promise<void> {
  const reading = (await journal()).transaction(STORES);
  const [before, totalsBefore, mistakesBefore] = await Promise.all([
    reading.objectStore("rounds").getAll(),
    reading.objectStore("totals").getAll(),
    reading.objectStore("mistakes").getAll(),
  ]);
  const after = before.map(revised);
  const rounds = after.filter((entry, index) => entry !== before[index]);
  const totals = totalsOver(after);
  const mistakes = revisedMistakes(mistakesBefore, before, after);
  await change(async (stores) => {
    if (JSON.stringify(await stores.objectStore("totals").getAll()) !== JSON.stringify(totalsBefore)) return;
    await Promise.all([
      stores.objectStore("totals").clear(),
      stores.objectStore("mistakes").clear(),
      ...rounds.map((each) => stores.objectStore("rounds").put(each)),
      ...totals.map((each) => stores.objectStore("totals").put(each)),
      ...mistakes.map((each) => stores.objectStore("mistakes").put(each)),
    ]);
  });
}
