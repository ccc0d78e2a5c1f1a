import { sql } from "kysely";
import { UpcardError } from "../../../core/errors.ts";
import { auditLedger } from "../audit.ts";
import { inSnapshot } from "../ledger.ts";
import { readDatabase, type StoreOptions } from "../open.ts";
import type { Database, Engine } from "../schema.ts";
import { auditJournal } from "./journal.ts";
import { type AuditedTable, PAGE, paged, type Report } from "./rows.ts";

export const MOST_PROBLEMS = 1000;

export interface AuditProblem {
  readonly table: string | null;
  readonly round: number | null;
  readonly message: string;
}

export interface Audit {
  ok: boolean;
  tables: number;
  rounds: number;
  entries: number;
  /** Revealed shoes that were dealt again. */
  shuffles: number;
  /** The first `MOST_PROBLEMS`. */
  problems: AuditProblem[];
}

function reporter(audit: Audit, table: string | null): Report {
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
      .limit(PAGE)
      .execute(),
  );

async function auditStrays(db: Database, audit: Audit): Promise<void> {
  for (const name of ["ledger", "rounds", "shoes", "seeds"]) {
    const { rows } = await sql<{ code: string }>`
      select distinct code from ${sql.table(name)} as kept
      where not exists (select 1 from live_tables where live_tables.code = kept.code)
      limit ${MOST_PROBLEMS}`.execute(db);
    for (const { code } of rows)
      reporter(audit, code)(`It has rows in ${name}, but the table itself is missing.`);
  }
}

/** As opposed to a database that cannot be reached, which says nothing about the books. */
const isBadRow = (error: unknown): error is Error =>
  [UpcardError, SyntaxError, RangeError].some((kind) => error instanceof kind);

async function auditAll(db: Database, engine: Engine): Promise<Audit> {
  const audit: Audit = { ok: true, tables: 0, rounds: 0, entries: 0, shuffles: 0, problems: [] };
  if (engine === "sqlite") {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
    for (const { quick_check: finding } of rows)
      if (finding !== "ok") reporter(audit, null)(`The file fails SQLite's own check: ${finding}`);
    if (rows.some(({ quick_check }) => /page/i.test(quick_check))) return audit;
  }
  await auditStrays(db, audit);
  for await (const table of tablesOf(db)) {
    const report = reporter(audit, table.code);
    audit.tables++;
    audit.rounds += table.rounds;
    audit.entries += table.entries;
    try {
      audit.shuffles += await auditJournal(db, table, report);
      await auditLedger(db, table, report);
    } catch (error) {
      if (!isBadRow(error)) throw error;
      report(`A row is unreadable, so the rest of this table was not checked. ${error.message}`);
    }
  }
  return audit;
}

/** Checks the books as they stood at one moment. Only a database that is missing or cannot be read throws. */
export const auditStore = (options: StoreOptions): Promise<Audit> =>
  readDatabase(options, (db, engine) => inSnapshot(db, engine, (snapshot) => auditAll(snapshot, engine)));
