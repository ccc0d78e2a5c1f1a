import { expose } from "comlink";
import { knownAt } from "../../../analysis/coach/known-cards.ts";
import { openJournal, STORES, transact } from "./database.ts";
import { mistakeAt, priceRound, revisePrice } from "./price.ts";
import {
  bookOf,
  isDrilled,
  type JournalEntry,
  type PastMistake,
  type PlayedRound,
  type Price,
  withMistake,
} from "./records.ts";
import { type ModeTotals, noTotals, withPrice, withRound } from "./totals.ts";

const hasMistakes = ({ price }: JournalEntry): boolean => Boolean(price?.slips.length);

/** A damaged round keeps its price, so that it does not hold up the others. */
function revised(entry: JournalEntry): JournalEntry {
  try {
    return entry.price && hasMistakes(entry) ? { ...entry, price: revisePrice(entry, entry.price) } : entry;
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
  const drilled = rounds.filter((round) => hasMistakes(round) && isDrilled(round));
  for (const round of drilled.sort((a, b) => a.at - b.at)) {
    for (const mistake of round.price?.slips ?? [])
      mistakes.set(mistake.situation, withMistake(mistakes.get(mistake.situation), round, mistake));
  }
  return mistakes;
}

/** Rebuilds the past mistakes from the rounds. Each drilled question keeps its streak, even if its key changes. */
function revisedMistakes(
  stored: readonly PastMistake[],
  before: readonly JournalEntry[],
  after: readonly JournalEntry[],
): PastMistake[] {
  const fromRounds = mistakesIn(before);
  const mistakes = mistakesIn(after);
  for (const old of stored) {
    const mistake = mistakeAt(knownAt(bookOf(old), old.record, old.step), old.step, old.played);
    const key = mistake?.situation ?? old.key;
    // An imported file may hold a mistake without its round.
    const merged = mistakes.get(key) ?? (mistake && !fromRounds.has(old.key) ? { ...old, key } : undefined);
    if (merged) mistakes.set(key, { ...merged, streak: old.streak });
  }
  return [...mistakes.values()];
}

/**
 * Corrects every stored price, and recomputes the totals and the past mistakes, in one transaction. If the journal has
 * changed meanwhile, nothing is written, and the caller tries again.
 */
async function reviseJournal(): Promise<void> {
  const reading = (await openJournal()).transaction(STORES);
  const [before, totalsBefore, mistakesBefore] = await Promise.all([
    reading.objectStore("rounds").getAll(),
    reading.objectStore("totals").getAll(),
    reading.objectStore("mistakes").getAll(),
  ]);
  const after = before.map(revised);
  const rounds = after.filter((entry, index) => entry !== before[index]);
  const totals = totalsOver(after);
  const mistakes = revisedMistakes(mistakesBefore, before, after);
  await transact(async (stores) => {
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

const api = {
  /** A damaged round's result is put down to luck, so that it does not hold up the rounds after it. */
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
