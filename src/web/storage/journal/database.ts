import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { JournalEntry, PastMistake } from "./records.ts";
import type { ModeTotals } from "./totals.ts";

interface Schema extends DBSchema {
  rounds: { key: [mode: string, place: number]; value: JournalEntry; indexes: { id: string } };
  totals: { key: string; value: ModeTotals };
  mistakes: { key: string; value: PastMistake; indexes: { game: string } };
}

export const STORES = ["rounds", "totals", "mistakes"] as const;

export type Change = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export const DATABASE = "upcard-journal";
const VERSION = 1;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade(fresh) {
      fresh
        .createObjectStore("rounds", { keyPath: ["mode", "place"] })
        .createIndex("id", "id", { unique: true });
      fresh.createObjectStore("totals", { keyPath: "mode" });
      fresh.createObjectStore("mistakes", { keyPath: "key" }).createIndex("game", "game");
    },
    blocking() {
      database.close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  });
  return database;
}

/** Rejects where the browser stores nothing, or a later release has changed the layout. */
export function journal(): Promise<IDBPDatabase<Schema>> {
  opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

/** All of `work` is stored or none of it, and no other tab's change comes between its reads and writes. */
export async function change(work: (stores: Change) => Promise<unknown>): Promise<void> {
  const transaction = (await journal()).transaction(STORES, "readwrite");
  const undo = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  await Promise.all([work(transaction).catch(undo), transaction.done]);
}
