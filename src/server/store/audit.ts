import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import * as v from "valibot";
import { chips } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import { rulebook } from "../../games/index.ts";
import { checkRounds } from "../../history/history.ts";
import { proofSchema, shoeProblem } from "../../history/proof.ts";
import type { SettledRecord } from "../../history/record.ts";
import { settledRecordSchema } from "../../history/record-schema.ts";
import { STARTING_PURSE } from "../../table/state.ts";
import { quote } from "../../util/text.ts";
import {
  accountOf,
  HOUSE_ACCOUNT,
  inSnapshot,
  type LedgerEntry,
  roundEntries,
  selectShoes,
} from "./ledger.ts";
import { readDatabase, type StoreOptions } from "./open.ts";
import { APPEND_ONLY, type Database, type LedgerRow, type LiveTableRow, type SqlDialect } from "./schema.ts";

export const MOST_PROBLEMS = 1000;

export interface AuditProblem {
  readonly table: string | null;
  readonly round: number | null;
  readonly message: string;
}

interface Audit {
  ok: boolean;
  tables: number;
  rounds: number;
  entries: number;
  /** How many revealed shoes were dealt again. */
  shuffles: number;
  /** The first `MOST_PROBLEMS`. */
  problems: AuditProblem[];
}

const PAGE_ROWS = 500;

/** Lower than any key, so that a row with a forged negative key is read too. */
const BEFORE_ALL = Number.MIN_SAFE_INTEGER;

type AuditedTable = Pick<LiveTableRow, "code" | "game" | "closed" | "entries" | "rounds" | "purses">;

type ReportProblem = (message: string, round?: number | null) => void;

/** Yields every row by keyset pagination: `pageAfter` is given the last row of the previous page. */
async function* paged<Row>(
  pageAfter: (last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row, undefined> {
  let page: Row[] = [];
  do {
    page = await pageAfter(page.at(-1));
    yield* page;
  } while (page.length === PAGE_ROWS);
}

async function* storedRounds(db: Database, code: string): AsyncGenerator<SettledRecord, undefined> {
  const rows = paged<{ number: number; shoe: number; record: string }>((last) =>
    db
      .selectFrom("rounds")
      .select(["number", "shoe", "record"])
      .where("code", "=", code)
      .where("number", ">", last?.number ?? BEFORE_ALL)
      .orderBy("number")
      .limit(PAGE_ROWS)
      .execute(),
  );
  for await (const row of rows) {
    const record = validate(settledRecordSchema, JSON.parse(row.record), `round ${row.number}`);
    if (record.number !== row.number || record.shoe !== row.shoe)
      throw new RangeError(`Round ${row.number} is filed under the wrong number or shoe.`);
    yield record;
  }
}

/** Yields the table's rounds, and reports any gap in their numbers. */
async function* consecutiveRounds(db: Database, table: AuditedTable, report: ReportProblem) {
  let last = 0;
  for await (const record of storedRounds(db, table.code)) {
    if (record.number !== last + 1) report("It is missing from the journal.", last + 1);
    last = record.number;
    yield record;
  }
  if (last !== table.rounds) report(`The journal ends at round ${last}, but ${table.rounds} were played.`);
}

/** Replays every round and re-deals every revealed shoe, one shoe at a time. Returns how many were revealed. */
async function auditRounds(db: Database, table: AuditedTable, report: ReportProblem): Promise<number> {
  const shoes = paged<{ number: number; proof: string; seed: string | null }>((last) =>
    selectShoes(db, table.code, last ? last.number + 1 : BEFORE_ALL)
      .limit(PAGE_ROWS)
      .execute(),
  );
  const rounds = consecutiveRounds(db, table, report);
  const lacksProof = ({ shoe, number }: SettledRecord) =>
    report(`There is no proof of its shoe, ${shoe}.`, number);
  let next = await rounds.next();
  let revealed = 0;
  let withheld: string | undefined;
  for await (const { number, proof: text, seed } of shoes) {
    const proof = validate(proofSchema, { ...JSON.parse(text), seed }, `the proof of shoe ${number}`);
    if (proof.number !== number) report(`The proof of shoe ${proof.number} is filed as shoe ${number}.`);
    const dealt: SettledRecord[] = [];
    for (; !next.done && next.value.shoe <= number; next = await rounds.next()) {
      if (next.value.shoe === number) dealt.push(next.value);
      else lacksProof(next.value);
    }
    const book = rulebook(table.game, proof);
    for (const problem of [...checkRounds(() => book, dealt), shoeProblem(book, proof, dealt)])
      if (problem) report(problem.message, problem.round || null);
    if (withheld) report(withheld);
    withheld = seed === null ? `The seed of shoe ${number} was never revealed.` : undefined;
    if (seed !== null) revealed++;
  }
  if (withheld && table.closed) report(withheld);
  for (; !next.done; next = await rounds.next()) lacksProof(next.value);
  return revealed;
}

const pursesSchema = v.array(v.tuple([v.string(), v.number()]));

async function* legsByEntry(db: Database, code: string): AsyncGenerator<[LedgerRow, ...LedgerRow[]]> {
  const rows = paged<LedgerRow>((last) =>
    db
      .selectFrom("ledger")
      .selectAll()
      .where("code", "=", code)
      .where(sql<boolean>`(entry, leg) > (${last?.entry ?? BEFORE_ALL}, ${last?.leg ?? 0})`)
      .orderBy("entry")
      .orderBy("leg")
      .limit(PAGE_ROWS)
      .execute(),
  );
  let legs: [LedgerRow, ...LedgerRow[]] | undefined;
  for await (const row of rows) {
    if (legs?.[0].entry === row.entry) legs.push(row);
    else {
      if (legs) yield legs;
      legs = [row];
    }
  }
  if (legs) yield legs;
}

/** Yields each entry with its number, and reports gaps and legs that do not match. */
async function* storedEntries(
  db: Database,
  table: AuditedTable,
  report: ReportProblem,
): AsyncGenerator<[number, LedgerEntry]> {
  let last = 0;
  for await (const [first, second, extra] of legsByEntry(db, table.code)) {
    const { entry, kind, round, account, amount } = first;
    if (entry !== last + 1) report(`The ledger jumps from entry ${last} to entry ${entry}.`);
    last = entry;
    if (!second || extra) report(`Ledger entry ${entry} does not have two legs.`, round);
    else if (second.amount !== -amount) report(`Ledger entry ${entry} does not balance.`, round);
    else if (first.leg !== 0 || second.leg !== 1 || second.kind !== kind || second.round !== round)
      report(`The legs of ledger entry ${entry} do not match.`, round);
    yield [entry, { kind, round, to: account, from: second?.account ?? HOUSE_ACCOUNT, amount }];
  }
  if (last !== table.entries) report(`The ledger ends at entry ${last}, but ${table.entries} were written.`);
}

/** Grants and refills come from the house. A player gets one grant, of the starting purse, before anything else. */
function isValidGrantOrRefill(
  { kind, round, to, from, amount }: LedgerEntry,
  balances: ReadonlyMap<string, number>,
): boolean {
  if (from !== HOUSE_ACCOUNT || to === HOUSE_ACCOUNT || round !== null) return false;
  if (kind === "grant") return !balances.has(to) && amount === chips(STARTING_PURSE);
  return kind === "refill" && balances.has(to) && amount > 0;
}

/** Walks the ledger in step with the rounds. Each round records its players' purses, which check the entries so far. */
async function auditLedger(db: Database, table: AuditedTable, report: ReportProblem): Promise<void> {
  const balances = new Map<string, number>();
  const mismatched = new Set<string>();
  function checkPurse(player: string, purse: number, round?: number): void {
    const balance = balances.get(accountOf(player)) ?? 0;
    if (balance === purse || mismatched.has(player)) return;
    mismatched.add(player);
    report(`The purse of ${quote(player)} is ${purse / 100}, but the ledger gives ${balance / 100}.`, round);
  }

  const rounds = storedRounds(db, table.code);
  let next = await rounds.next();
  let due: LedgerEntry[] = [];
  const reportUnpaid = () => due[0] && report("A result of it is not in the ledger.", due[0].round);
  async function openRoundsUpTo(number: number): Promise<void> {
    for (; !next.done && next.value.number <= number; next = await rounds.next()) {
      reportUnpaid();
      for (const { player, purse } of next.value.bets) checkPurse(player, chips(purse), next.value.number);
      due = roundEntries(next.value);
    }
  }

  for await (const [number, entry] of storedEntries(db, table, report)) {
    const { kind, round, to, from, amount } = entry;
    if (kind === "round") {
      await openRoundsUpTo(round ?? 0);
      if (!isDeepStrictEqual(entry, due.shift()))
        report(`Ledger entry ${number} is not what the round paid.`, round);
    } else if (!isValidGrantOrRefill(entry, balances))
      report(`Ledger entry ${number} is not a proper grant or refill.`);
    balances.set(to, (balances.get(to) ?? 0) + amount);
    balances.set(from, (balances.get(from) ?? 0) - amount);
  }
  await openRoundsUpTo(Number.POSITIVE_INFINITY);
  reportUnpaid();

  balances.delete(HOUSE_ACCOUNT);
  for (const [player, purse] of validate(pursesSchema, JSON.parse(table.purses), "the purses")) {
    checkPurse(player, purse);
    balances.delete(accountOf(player));
  }
  for (const account of balances.keys())
    report(`The account ${quote(account)} belongs to nobody at the table.`);
}

function reporter(audit: Audit, table: string | null): ReportProblem {
  return (message, round = null) => {
    audit.ok = false;
    if (audit.problems.length < MOST_PROBLEMS) audit.problems.push({ table, round, message });
  };
}

const tablesOf = (db: Database) =>
  paged<AuditedTable>((last) =>
    db
      .selectFrom("live_tables")
      .select(["code", "game", "closed", "entries", "rounds", "purses"])
      .where("code", ">", last?.code ?? "")
      .orderBy("code")
      .limit(PAGE_ROWS)
      .execute(),
  );

async function auditOrphanRows(db: Database, audit: Audit): Promise<void> {
  for (const name of APPEND_ONLY) {
    const { rows } = await sql<{ code: string }>`
      select distinct code from ${sql.table(name)} as kept
      where not exists (select 1 from live_tables where live_tables.code = kept.code)
      limit ${MOST_PROBLEMS}`.execute(db);
    for (const { code } of rows)
      reporter(audit, code)(`It has rows in ${name}, but the table itself is missing.`);
  }
}

/** Tells a corrupt row, which is a finding, from a database that cannot be reached, which is not. */
const isCorruptRow = (error: unknown): error is Error =>
  [UpcardError, SyntaxError, RangeError].some((kind) => error instanceof kind);

async function auditAll(db: Database, dialect: SqlDialect): Promise<Audit> {
  const audit: Audit = { ok: true, tables: 0, rounds: 0, entries: 0, shuffles: 0, problems: [] };
  if (dialect === "sqlite") {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
    for (const { quick_check: finding } of rows)
      if (finding !== "ok") reporter(audit, null)(`The file fails SQLite's own check: ${finding}`);
    if (rows.some(({ quick_check }) => /page/i.test(quick_check))) return audit;
  }
  await auditOrphanRows(db, audit);
  for await (const table of tablesOf(db)) {
    const report = reporter(audit, table.code);
    audit.tables++;
    audit.rounds += table.rounds;
    audit.entries += table.entries;
    try {
      audit.shuffles += await auditRounds(db, table, report);
      await auditLedger(db, table, report);
    } catch (error) {
      if (!isCorruptRow(error)) throw error;
      report(`A row is unreadable, so the rest of this table was not checked. ${error.message}`);
    }
  }
  return audit;
}

/** Checks the database as it stood at one moment. It throws only if the database is missing or cannot be read. */
export const auditStore = (options: StoreOptions): Promise<Audit> =>
  readDatabase(options, (db, dialect) => inSnapshot(db, dialect, (snapshot) => auditAll(snapshot, dialect)));
