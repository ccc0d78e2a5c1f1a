import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { deleteDB, unwrap } from "idb";
import * as v from "valibot";
import { MOVE_NAMES } from "../../../core/moves.ts";
import { cardSchema, countSchema, moveSchema, nameSchema } from "../../../core/schema.ts";
import { checkRounds } from "../../../history/history.ts";
import { settledRecordSchema } from "../../../history/record-schema.ts";
import { isRecord } from "../../../util/data.ts";
import { MODES, modeFor, restoreSave } from "../modes.ts";
import { PLANS_ENTRY, parsePlans } from "../plans.ts";
import { checkPracticeEntry } from "../practice.ts";
import { checkEntry, reloadOtherTabs, replaceEntries, storedEntries } from "../web-storage.ts";
import { checkPrice } from "./check-price.ts";
import { DATABASE, openJournal, STORES, transact } from "./database.ts";
import { bookOf, type JournalEntry, type PastMistake, type PlayedRound } from "./records.ts";
import { type ModeTotals, noTotals, withPrice, withRound } from "./totals.ts";

// Exports, imports and erases everything that the browser holds for the player.

const FORMAT = "upcard-player-data";
const VERSION = 1;
export const MAX_FILE_MB = 400;

const LATEST_DATE = 8.64e15;

interface PlayerData {
  /** The text of each entry in the browser's storage, by its name. */
  readonly storage: Readonly<Record<string, string>>;
  readonly rounds: readonly JournalEntry[];
  readonly totals: readonly ModeTotals[];
  readonly mistakes: readonly PastMistake[];
  /** Whether a checksum was checked. A file from the first release has none. */
  readonly verified: boolean;
}

type ImportFault = "too-large" | "foreign" | "version" | "checksum" | "table" | "entry" | "round" | "mistake";

export class ImportError extends Error {
  readonly fault: ImportFault;
  /** Identifies the entry, round or mistake that is at fault. */
  readonly which: string;

  constructor(fault: ImportFault, which = "") {
    super(`${fault} ${which}`);
    this.fault = fault;
    this.which = which;
  }
}

/** Turns any error from `work` into an `ImportError`. */
function orFail<Result>(fault: ImportFault, which: string | number, work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new ImportError(fault, String(which));
  }
}

/** The number of items to handle before yielding to the event loop, so that a long file does not freeze the page. */
const BATCH = 2000;

async function* inBatches<Item>(items: readonly Item[]): AsyncGenerator<[number, Item]> {
  for (const [index, item] of items.entries()) {
    if (index % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
    yield [index, item];
  }
}

interface BackupContents {
  readonly storage: unknown;
  readonly rounds: readonly unknown[];
  readonly mistakes: readonly unknown[];
}

/** SHA-256 of the storage, each round and each mistake, as lines of compact JSON, so the file's spacing is ignored. */
async function checksumOf({ storage, rounds, mistakes }: BackupContents): Promise<string> {
  const hash = sha256.create();
  for await (const [, part] of inBatches([storage, ...rounds, ...mistakes]))
    hash.update(utf8ToBytes(`${JSON.stringify(part)}\n`));
  return bytesToHex(hash.digest());
}

const amount = v.pipe(v.number(), v.minValue(-1e15), v.maxValue(1e15));
const cost = v.pipe(amount, v.minValue(0));
const label = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const roundFields = {
  game: v.string(),
  rules: v.custom<JournalEntry["rules"]>(isRecord),
  record: settledRecordSchema,
};
const mistakeFields = { step: countSchema, played: moveSchema, cost };

const roundSchema = v.object({
  ...roundFields,
  id: label,
  at: v.pipe(countSchema, v.maxValue(LATEST_DATE)),
  where: v.picklist(["alone", "shared-device", "live"]),
  player: nameSchema,
  seenBefore: v.exactOptional(v.array(cardSchema)),
  price: v.nullable(
    v.object({
      edge: amount,
      cost: amount,
      slips: v.array(v.object({ ...mistakeFields, better: v.picklist(MOVE_NAMES), situation: label })),
      clock: v.exactOptional(cost),
      sides: v.exactOptional(v.record(v.string(), amount)),
    }),
  ),
});

const mistakeSchema = v.object({
  ...roundFields,
  ...mistakeFields,
  key: label,
  times: countSchema,
  streak: countSchema,
  costByMove: v.exactOptional(v.record(v.picklist(MOVE_NAMES), cost)),
});

/** The object is strict, or a file whose `checksum` key was damaged would pass for one without a checksum. */
const fileSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  checksum: v.optional(v.string()),
  storage: v.record(v.string(), v.string()),
  rounds: v.array(v.unknown()),
  mistakes: v.array(v.unknown()),
});

/** Replays the round to check it, and returns its mode's id. Each of `moves` must point at a step that is a move. */
function checkPlay(
  round: Pick<PlayedRound, keyof typeof roundFields>,
  moves: readonly { step: number }[],
): string {
  const book = bookOf(round);
  const [problem] = checkRounds(() => book, [round.record]);
  if (problem) throw new Error(problem.message);
  if (moves.some(({ step }) => round.record.steps[step]?.type !== "move")) throw new Error("Not a move.");
  return modeFor(book)?.id ?? book.id;
}

/** Throws an `ImportError` if the app could not use the entry. One that was set aside as damaged is not checked. */
function checkStored(name: string, text: string): void {
  if (name.includes(":set-aside:")) return;
  const shownName = name.slice(0, 60);
  const data: unknown = orFail("entry", shownName, () => JSON.parse(text));
  const mode = MODES.find(({ id }) => name === `table:${id}`);
  const isTable = name.startsWith("table:") || (isRecord(data) && data.format === "upcard-save");
  if (isTable && !mode) throw new ImportError("table", shownName);
  orFail("entry", shownName, () => (mode ? restoreSave(mode, data) : checkEntry(name, data)));
  orFail("entry", shownName, () =>
    name === PLANS_ENTRY ? parsePlans(data) : checkPracticeEntry(name, data),
  );
}

/** The file holds no totals. They are recomputed here, so they cannot disagree with its rounds. */
async function readRounds(given: readonly unknown[]): Promise<Pick<PlayerData, "rounds" | "totals">> {
  const totals = new Map<string, ModeTotals>();
  const ids = new Set<string>();
  const rounds: JournalEntry[] = [];
  for await (const [index, data] of inBatches(given)) {
    orFail("round", index + 1, () => {
      const round = v.parse(roundSchema, data);
      const mode = checkPlay(round, round.price?.slips ?? []);
      if (round.price) checkPrice(round, round.price);
      if (ids.has(round.id)) throw new Error("Repeated.");
      ids.add(round.id);
      const before = totals.get(mode) ?? noTotals(mode);
      const price = before.priced.rounds === before.rounds ? round.price : null;
      const after = withRound(before, round);
      totals.set(mode, price ? withPrice(after, round, price) : after);
      rounds.push({ ...round, mode, place: after.rounds, price });
    });
  }
  // A file does not say how its prices were reached, so the journal will revise them.
  return { rounds, totals: [...totals.values()].map((each) => ({ ...each, judged: null })) };
}

/** Checks the whole file, and stores nothing. Throws an `ImportError` that names the first fault. */
export async function readDataFile(file: Blob): Promise<PlayerData> {
  if (file.size > MAX_FILE_MB * 1e6) throw new ImportError("too-large", String(MAX_FILE_MB));
  const text = await file.text();
  const data = orFail("foreign", "", () =>
    v.parse(v.looseObject({ format: v.literal(FORMAT) }), JSON.parse(text)),
  );
  if (data.version !== VERSION) throw new ImportError("version");
  const { checksum, ...contents } = orFail("foreign", "", () => v.parse(fileSchema, data));
  const { storage, rounds, mistakes } = contents;
  for (const [name, stored] of Object.entries(storage)) checkStored(name, stored);
  const readMistake = (given: unknown): PastMistake => {
    const mistake = v.parse(mistakeSchema, given);
    checkPlay(mistake, [mistake]);
    return mistake;
  };
  const read = {
    storage,
    mistakes: mistakes.map((given, index) => orFail("mistake", index + 1, () => readMistake(given))),
    ...(await readRounds(rounds)),
  };
  // The checksum comes last, because the other checks can say where the damage is.
  const verified = checksum !== undefined;
  if (verified && checksum !== (await checksumOf(contents))) throw new ImportError("checksum");
  return { ...read, verified };
}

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
  const stores = (await openJournal()).transaction(STORES);
  const [rounds, mistakes] = await Promise.all([
    stores.objectStore("rounds").getAll(),
    stores.objectStore("mistakes").getAll(),
  ]);
  return { rounds: rounds.map(({ mode: _byRules, place: _byOrder, ...round }) => round), mistakes };
}

/** What an export may lack. `unsaved` is whatever exists only in memory because its stored entry is damaged. */
type Omission = "rounds" | "storage" | "unsaved";

/** Exports whatever can be read, and says what the file `lacks`. Throws if nothing can be read. */
export async function exportData(): Promise<{ text: string; lacks: Omission | null }> {
  const storage = await readStorage().catch(() => null);
  const journal = await readJournal().catch(() => null);
  if (!storage && !journal) throw new Error("The browser's storage cannot be read.");
  const contents = { storage: storage ?? {}, rounds: [], mistakes: [], ...journal };
  const checksum = await checksumOf(contents);
  const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum, ...contents });
  if (!journal || !storage) return { text, lacks: journal ? "storage" : "rounds" };
  const hasDamage = Object.keys(storedEntries()).some((name) => !Object.hasOwn(storage, name));
  return { text, lacks: hasDamage ? "unsaved" : null };
}

export const canKeepRounds = (): Promise<boolean> =>
  openJournal().then(
    () => true,
    () => false,
  );

/** Imports only the chips, settings and seats, for a browser that cannot store rounds. */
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

/** Imports everything. The entries are written inside the journal's transaction, so a failure of either undoes both. */
export async function replaceData(data: PlayerData): Promise<void> {
  let before: PlayerData["storage"] | undefined;
  try {
    await transact(async (stores) => {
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

/** The database is deleted rather than emptied, which also works if it cannot be opened. */
export async function eraseData(): Promise<void> {
  if (globalThis.indexedDB) await deleteDB(DATABASE);
  replaceEntries({});
  reloadOtherTabs();
}
