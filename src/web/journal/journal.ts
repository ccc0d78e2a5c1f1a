import { signal } from "@preact/signals";
import { MODES, modeFor } from "../modes.ts";
import { reviewText } from "../text/review.ts";
import { notify } from "../ui/notice-board.ts";
import type { JournalApi } from "../workers/journal.worker.ts";
import { Lane } from "../workers/lane.ts";
import { change, journal } from "./database.ts";
import { bookOf, type Entry, type PlayedRound, type Price } from "./entry.ts";
import { fileMistake } from "./mistakes.ts";
import { noTotals, type Totals, withPrice, withRound } from "./totals.ts";

/** Rises whenever this tab or another writes to the journal. */
export const edition = signal(0);

const otherTabs = new BroadcastChannel("upcard-journal");
otherTabs.onmessage = () => edition.value++;

function publish(): void {
  edition.value++;
  otherTabs.postMessage(null);
}

export const totalsOf = async (mode: string): Promise<Totals> =>
  (await (await journal()).get("totals", mode)) ?? noTotals(mode);

/** Both ends are included. */
export const roundsOf = async (mode: string, first: number, last: number): Promise<Entry[]> =>
  (await journal()).getAll("rounds", IDBKeyRange.bound([mode, first], [mode, last]));

/** A round that is already there is left alone. A failure is told to the player, and play goes on. */
export async function addRound(round: PlayedRound): Promise<void> {
  const mode = modeFor(bookOf(round))?.id ?? round.game;
  try {
    await change(async (stores) => {
      const rounds = stores.objectStore("rounds");
      if (await rounds.index("id").getKey(round.id)) return;
      const totals = withRound((await stores.objectStore("totals").get(mode)) ?? noTotals(mode), round);
      await rounds.add({ ...round, mode, place: totals.rounds, price: null });
      await stores.objectStore("totals").put(totals);
    });
  } catch {
    notify({ id: "journal", words: () => reviewText.notKept });
    return;
  }
  publish();
  priceBacklog();
}

const lane = new Lane<JournalApi>(
  () => new Worker(new URL("../workers/journal.worker.ts", import.meta.url), { type: "module" }),
);

/** Another tab may have priced the round meanwhile, or replaced the whole journal. */
const filePrice = (entry: Entry, price: Price): Promise<void> =>
  change(async (stores) => {
    const totals = await stores.objectStore("totals").get(entry.mode);
    const stored = await stores.objectStore("rounds").get([entry.mode, entry.place]);
    if (stored?.id !== entry.id || totals?.priced.rounds !== entry.place - 1) return;
    await stores.objectStore("rounds").put({ ...entry, price });
    await stores.objectStore("totals").put(withPrice(totals, entry, price));
    if (entry.where === "shared-device") return;
    for (const slip of price.slips) {
      const step = entry.record.steps[slip.step];
      if (step?.type === "move" && !step.timedOut) await fileMistake(stores, entry, slip);
    }
  });

async function priceAll(): Promise<void> {
  for (const { id } of MODES) {
    for (;;) {
      const next = (await totalsOf(id)).priced.rounds + 1;
      const [entry] = await roundsOf(id, next, next);
      if (!entry) break;
      await filePrice(entry, await lane.run((api) => api.price(entry)));
      publish();
    }
  }
}

let pricing: Promise<void> = Promise.resolve();

/** Prices whatever waits. After a failure the rounds wait on, and the review says how many. */
export function priceBacklog(): void {
  pricing = pricing.then(priceAll).catch(() => undefined);
}
