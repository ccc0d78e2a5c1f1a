import { deleteDB, unwrap } from "idb";
import { reloadOtherTabs, replaceEntries, storedEntries } from "../local/storage.ts";
import { checkStored, FORMAT, type PlayerData, VERSION } from "./data-file.ts";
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

export async function exportData(): Promise<string> {
  const stores = (await journal()).transaction(STORES);
  const [rounds, mistakes] = await Promise.all([
    stores.objectStore("rounds").getAll(),
    stores.objectStore("mistakes").getAll(),
  ]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    storage: Object.fromEntries(Object.entries(storedEntries()).map(exportable)),
    rounds: rounds.map(({ mode: _byRules, place: _byOrder, ...round }) => round),
    mistakes,
  });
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
