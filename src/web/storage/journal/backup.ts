import * as v from "valibot";
import { MOVE_NAMES } from "../../../core/moves.ts";
import { cardSchema, countSchema, moveSchema, nameSchema } from "../../../core/schema.ts";
import { checkRounds } from "../../../history/history.ts";
import { settledRecordSchema } from "../../../history/record.ts";
import { isRecord } from "../../../util/data.ts";
import { restoreTable } from "../../play/state/local-connection.ts";
import { MODES, modeFor } from "../modes.ts";
import { checkEntry } from "../web-storage.ts";
import { checksumOf, inBatches } from "./checksum.ts";
import type { Fault } from "./fault.ts";
import type { PastMistake } from "./past-mistake.ts";
import { bookOf, type Entry, movesOf, type PlayedRound, type Price, sideOf } from "./records.ts";
import { noTotals, type Totals, withPrice, withRound } from "./totals.ts";

export const FORMAT = "upcard-player-data";
export const VERSION = 1;
export const LARGEST_FILE_MB = 400;

const LATEST_DATE = 8.64e15;

export interface PlayerData {
  /** The text of each entry in the browser's storage, by its name. */
  readonly storage: Readonly<Record<string, string>>;
  readonly rounds: readonly Entry[];
  readonly totals: readonly Totals[];
  readonly mistakes: readonly PastMistake[];
  /** False for a file of the first release, which has no checksum. */
  readonly verified: boolean;
}

export class BadFile extends Error {
  readonly fault: Fault;
  /** Which entry, round or mistake. */
  readonly which: string;

  constructor(fault: Fault, which = "") {
    super(`${fault} ${which}`);
    this.fault = fault;
    this.which = which;
  }
}

function blaming<Result>(fault: Fault, which: string | number, work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new BadFile(fault, String(which));
  }
}

const amount = v.pipe(v.number(), v.minValue(-1e15), v.maxValue(1e15));
const cost = v.pipe(amount, v.minValue(0));
const label = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const played = { game: v.string(), rules: v.custom<Entry["rules"]>(isRecord), record: settledRecordSchema };
const slip = { step: countSchema, played: moveSchema, cost };

const roundSchema = v.object({
  ...played,
  id: label,
  at: v.pipe(countSchema, v.maxValue(LATEST_DATE)),
  where: v.picklist(["alone", "shared-device", "live"]),
  player: nameSchema,
  seenBefore: v.exactOptional(v.array(cardSchema)),
  price: v.nullable(
    v.object({
      edge: amount,
      cost: amount,
      slips: v.array(v.object({ ...slip, better: v.picklist(MOVE_NAMES), situation: label })),
      clock: v.exactOptional(cost),
    }),
  ),
});

const mistakeSchema = v.object({
  ...played,
  ...slip,
  key: label,
  times: countSchema,
  streak: countSchema,
  costByMove: v.exactOptional(v.record(v.picklist(MOVE_NAMES), cost)),
});

/** Strict, or a damaged name of the checksum would pass for a file that has none. */
const fileSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  checksum: v.optional(v.string()),
  storage: v.record(v.string(), v.string()),
  rounds: v.array(v.unknown()),
  mistakes: v.array(v.unknown()),
});

/** Plays the round again, and gives its mode. Each of `moves` must be the place of a move. */
function checkPlay(
  round: Pick<PlayedRound, keyof typeof played>,
  moves: readonly { step: number }[],
): string {
  const book = bookOf(round);
  const [problem] = checkRounds(() => book, [round.record]);
  if (problem) throw new Error(problem.message);
  if (moves.some(({ step }) => round.record.steps[step]?.type !== "move")) throw new Error("Not a move.");
  return modeFor(book)?.id ?? book.id;
}

/** Solving every round again would take hours for a long life, so a price need only add up. */
function checkPrice(round: PlayedRound, { edge, cost, slips }: Price): void {
  const slipped = slips.reduce((sum, each) => sum + each.cost, 0);
  const addsUp = cost === 0 || Math.abs(cost - slipped) < 1e-6;
  if (!addsUp || Math.abs(edge) > sideOf(round).bet || slips.length > movesOf(round).length) {
    throw new Error("Not a possible price.");
  }
}

/** Throws a `BadFile` if the app could not use the entry. What was set aside as damaged is carried as it is. */
export function checkStored(name: string, text: string): void {
  if (name.includes(":set-aside:")) return;
  const shownName = name.slice(0, 60);
  const data: unknown = blaming("entry", shownName, () => JSON.parse(text));
  const mode = MODES.find(({ id }) => name === `table:${id}`);
  const isTable = name.startsWith("table:") || (isRecord(data) && data.format === "upcard-save");
  if (isTable && !mode) throw new BadFile("table", shownName);
  blaming("entry", shownName, () => (mode ? restoreTable(mode, data) : checkEntry(name, data)));
}

/** The file holds no totals: they are worked out again, so they cannot disagree with its rounds. */
async function readRounds(given: readonly unknown[]): Promise<Pick<PlayerData, "rounds" | "totals">> {
  const totals = new Map<string, Totals>();
  const ids = new Set<string>();
  const rounds: Entry[] = [];
  for await (const [index, data] of inBatches(given)) {
    blaming("round", index + 1, () => {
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

/** Checks the whole file and stores nothing. It throws a `BadFile` that names the first fault. */
export async function readDataFile(file: Blob): Promise<PlayerData> {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new BadFile("too-large", String(LARGEST_FILE_MB));
  const text = await file.text();
  const data = blaming("foreign", "", () =>
    v.parse(v.looseObject({ format: v.literal(FORMAT) }), JSON.parse(text)),
  );
  if (data.version !== VERSION) throw new BadFile("version");
  const { checksum, ...contents } = blaming("foreign", "", () => v.parse(fileSchema, data));
  const { storage, rounds, mistakes } = contents;
  for (const [name, stored] of Object.entries(storage)) checkStored(name, stored);
  const readMistake = (given: unknown): PastMistake => {
    const mistake = v.parse(mistakeSchema, given);
    checkPlay(mistake, [mistake]);
    return mistake;
  };
  const read = {
    storage,
    mistakes: mistakes.map((given, index) => blaming("mistake", index + 1, () => readMistake(given))),
    ...(await readRounds(rounds)),
  };
  // Last, as the other checks can say where the damage is.
  const verified = checksum !== undefined;
  if (verified && checksum !== (await checksumOf(contents))) throw new BadFile("checksum");
  return { ...read, verified };
}
