import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { WorkerClient } from "../../platform/background.ts";
import { notify } from "../../platform/notices.ts";
import { modeFor } from "../modes.ts";
import { protectStorage } from "../persistence.ts";
import { openJournal, transact } from "./database.ts";
import type { JournalApi } from "./journal.worker.ts";
import {
  bookOf,
  isDrilled,
  type JournalEntry,
  type PastMistake,
  type PlayedRound,
  type Price,
  withMistake,
} from "./records.ts";
import { type ModeTotals, NO_PRICES, needsRevision, noTotals, withPrice, withRound } from "./totals.ts";

/** Increases whenever this tab or another writes to the journal. */
const journalVersion = signal(0);

const otherTabs = new BroadcastChannel("upcard-journal");
otherTabs.onmessage = () => journalVersion.value++;

function publish(): void {
  journalVersion.value++;
  otherTabs.postMessage(null);
}

/** Calls `read` again whenever `key` or the journal changes. The previous result is returned until it finishes. */
export function useJournal<Result>(key: string, read: () => Promise<Result>): Result | "loading" | "failed" {
  const [state, setState] = useState<Result | "loading" | "failed">("loading");
  useEffect(() => {
    let isCurrent = true;
    read().then(
      (result) => isCurrent && setState(result),
      () => isCurrent && setState("failed"),
    );
    return () => {
      isCurrent = false;
    };
  }, [key, journalVersion.value]);
  return state;
}

const storedTotals = async (mode: string): Promise<ModeTotals> =>
  (await (await openJournal()).get("totals", mode)) ?? noTotals(mode);

/** Here and in `roundsOf`, a round whose price awaits revision is reported as not yet priced. */
export async function totalsOf(mode: string): Promise<ModeTotals> {
  const totals = await storedTotals(mode);
  return needsRevision(totals) ? { ...totals, ...NO_PRICES } : totals;
}

/** The rounds at positions `first` to `last`, inclusive. */
export async function roundsOf(mode: string, first: number, last: number): Promise<JournalEntry[]> {
  const outdated = needsRevision(await storedTotals(mode));
  const rounds = await (await openJournal()).getAll("rounds", IDBKeyRange.bound([mode, first], [mode, last]));
  return outdated ? rounds.map((round) => ({ ...round, price: null })) : rounds;
}

/** Stores a round, unless it is already there. If that fails, the player gets a notice and play goes on. */
export async function addRound(round: PlayedRound): Promise<void> {
  protectStorage();
  const mode = modeFor(bookOf(round))?.id ?? round.game;
  try {
    await transact(async (stores) => {
      const rounds = stores.objectStore("rounds");
      if (await rounds.index("id").getKey(round.id)) return;
      const totals = withRound((await stores.objectStore("totals").get(mode)) ?? noTotals(mode), round);
      await rounds.add({ ...round, mode, place: totals.rounds, price: null });
      await stores.objectStore("totals").put(totals);
    });
  } catch {
    notify({ id: "journal", words: (t) => t.storage.roundsNotKept });
    return;
  }
  publish();
  void priceBacklog();
}

const worker = new WorkerClient<JournalApi>(
  () => new Worker(new URL("./journal.worker.ts", import.meta.url), { type: "module" }),
);

/** Stores nothing if another tab has meanwhile priced the round, or replaced the whole journal. */
const storePrice = (entry: JournalEntry, price: Price): Promise<void> =>
  transact(async (stores) => {
    const totals = await stores.objectStore("totals").get(entry.mode);
    const stored = await stores.objectStore("rounds").get([entry.mode, entry.place]);
    if (stored?.id !== entry.id || totals?.priced.rounds !== entry.place - 1 || needsRevision(totals)) return;
    await stores.objectStore("rounds").put({ ...entry, price });
    await stores.objectStore("totals").put(withPrice(totals, entry, price));
    const mistakes = stores.objectStore("mistakes");
    for (const mistake of isDrilled(entry) ? price.slips : [])
      await mistakes.put(withMistake(await mistakes.get(mistake.situation), entry, mistake));
  });

/** Revises the journal if it needs it, or else prices one round. Returns false if there is nothing to do. */
async function priceNext(): Promise<boolean> {
  const database = await openJournal();
  const modes = await database.getAll("totals");
  if (modes.some(needsRevision)) {
    await worker.run((api) => api.revise());
    return true;
  }
  const behind = modes.find(({ priced, rounds }) => priced.rounds < rounds);
  const entry = behind && (await database.get("rounds", [behind.mode, behind.priced.rounds + 1]));
  if (entry) await storePrice(entry, await worker.run((api) => api.price(entry)));
  return entry !== undefined;
}

async function priceAll(): Promise<void> {
  while (await priceNext()) publish();
}

let pricing: Promise<void> = Promise.resolve();

/** Prices every round that has no price yet. After a failure the rest stay unpriced, and the review says how many. */
export function priceBacklog(): Promise<void> {
  pricing = pricing.then(priceAll).catch(() => undefined);
  return pricing;
}

/** A mistake counts as learnt after this many right answers in a row. */
export const LEARNT_AFTER = 3;

/** The mistakes that are not yet learnt, costliest first. The list is empty if the journal cannot be read. */
export async function dueMistakes(game: string): Promise<PastMistake[]> {
  await priceBacklog();
  try {
    const all = await (await openJournal()).getAllFromIndex("mistakes", "game", game);
    return all
      .filter(({ streak }) => streak < LEARNT_AFTER)
      .sort((a, b) => b.cost - a.cost || b.times - a.times);
  } catch {
    return [];
  }
}

export const markAnswer = (key: string, right: boolean): Promise<void> =>
  transact(async (stores) => {
    const mistakes = stores.objectStore("mistakes");
    const mistake = await mistakes.get(key);
    if (mistake) await mistakes.put({ ...mistake, streak: right ? mistake.streak + 1 : 0 });
  });
