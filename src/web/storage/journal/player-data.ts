import { deleteDB, unwrap } from "idb";
import { reloadOtherTabs, replaceEntries, storedEntries } from "../web-storage.ts";
import { checkStored, FORMAT, type PlayerData, VERSION } from "./backup.ts";
import { checksumOf } from "./checksum.ts";
import { change, DATABASE, journal, STORES } from "./database.ts";

/** A damaged entry is exported as if set aside, so that the file can still be imported. */
function exportable([name, text]: [string, string]): [string, string] {
  try {
    checkStored(name, text);
    return [name, text];
  } catch {
    return [`${name}:set-aside:${Date.now()}`, text];
  }
}

async function readStorage(): Promise<PlayerData["storage"]> {
  return Object.fromEntries(Object.entries(storedEntries()).map(exportable));
}

async function readJournal() {
  const stores = (await journal()).transaction(STORES);
  const [rounds, mistakes] = await Promise.all([
    stores.objectStore("rounds").getAll(),
    stores.objectStore("mistakes").getAll(),
  ]);
  return { rounds: rounds.map(({ mode: _byRules, place: _byOrder, ...round }) => round), mistakes };
}

/** `unsaved` is whatever was played or set while its stored entry was damaged, and so is only in memory. */
type Lack = "rounds" | "storage" | "unsaved";

/** Exports what can be read, and says what the file `lacks`. It throws if nothing can be. */
export async function exportData(): Promise<{ text: string; lacks: Lack | null }> {
  const storage = await readStorage().catch(() => null);
  const record = await readJournal().catch(() => null);
  if (!storage && !record) throw new Error("The browser's storage cannot be read.");
  const contents = { storage: storage ?? {}, rounds: [], mistakes: [], ...record };
  const checksum = await checksumOf(contents);
  const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum, ...contents });
  if (!record || !storage) return { text, lacks: record ? "storage" : "rounds" };
  const hasDamage = Object.keys(storedEntries()).some((name) => !Object.hasOwn(storage, name));
  return { text, lacks: hasDamage ? "unsaved" : null };
}

export const canKeepRounds = (): Promise<boolean> =>
  journal().then(
    () => true,
    () => false,
  );

/** The import for a browser that cannot keep rounds: the chips, settings and seats alone. */
export async function replaceStorage({ storage }: PlayerData): Promise<void> {
  const before = storedEntries();
  try {
    replaceEntries(storage);
  } catch (error) {
    replaceEntries(before);
    throw error;
  }
  reloadOtherTabs();
}

/** The entries are written while the journal's change can still be undone, and put back if either fails. */
export async function replaceData(data: PlayerData): Promise<void> {
  let before: PlayerData["storage"] | undefined;
  try {
    await change(async (stores) => {
      for (const name of STORES) {
        const store = unwrap(stores).objectStore(name);
        store.clear();
        for (const value of data[name]) store.put(value);
      }
      // Requests are answered in order, so this one waits for all the writes.
      await stores.objectStore("totals").count();
      before = storedEntries();
      replaceEntries(data.storage);
    });
  } catch (error) {
    if (before) replaceEntries(before);
    throw error;
  }
  reloadOtherTabs();
}

/** The database is deleted rather than emptied, which also cures one that cannot be opened. */
export async function eraseData(): Promise<void> {
  if (globalThis.indexedDB) await deleteDB(DATABASE);
  replaceEntries({});
  reloadOtherTabs();
}
