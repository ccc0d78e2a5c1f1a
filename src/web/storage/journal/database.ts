import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { JournalEntry, PastMistake } from "./records.ts";
import type { ModeTotals } from "./totals.ts";

/** The journal is the player's record, in IndexedDB: every settled round, each mode's totals, and past mistakes. */
interface JournalSchema extends DBSchema {
  rounds: { key: [mode: string, place: number]; value: JournalEntry; indexes: { id: string } };
  totals: { key: string; value: ModeTotals };
  mistakes: { key: string; value: PastMistake; indexes: { game: string } };
}

export const STORES = ["rounds", "totals", "mistakes"] as const;

type WriteTransaction = IDBPTransaction<JournalSchema, typeof STORES, "readwrite">;

export const DATABASE = "upcard-journal";
const VERSION = 1;

let opened: Promise<IDBPDatabase<JournalSchema>> | undefined;

async function open(): Promise<IDBPDatabase<JournalSchema>> {
  const database = await openDB<JournalSchema>(DATABASE, VERSION, {
    upgrade(created) {
      created
        .createObjectStore("rounds", { keyPath: ["mode", "place"] })
        .createIndex("id", "id", { unique: true });
      created.createObjectStore("totals", { keyPath: "mode" });
      created.createObjectStore("mistakes", { keyPath: "key" }).createIndex("game", "game");
    },
    blocking() {
      database.close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  });
  return database;
}

/** Rejects if the browser stores nothing, or if a later release has changed the database's layout. */
export function openJournal(): Promise<IDBPDatabase<JournalSchema>> {
  opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

/** Runs `work` in one transaction: all of its writes are stored or none, and no other tab's write comes between. */
export async function transact(work: (stores: WriteTransaction) => Promise<unknown>): Promise<void> {
  const transaction = (await openJournal()).transaction(STORES, "readwrite");
  const abort = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  await Promise.all([work(transaction).catch(abort), transaction.done]);
}
