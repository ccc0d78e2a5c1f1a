import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { badInput } from "../../core/errors.ts";
import { quote } from "../../util/text.ts";

export type SqlDialect = "sqlite" | "postgres";
type Flag = 0 | 1;

/** A row of `live_tables`, the only SQL table whose rows change. `info`, `purses` and `save` are JSON. */
export interface LiveTableRow {
  code: string;
  game: string;
  epoch: number;
  version: number;
  owner: string | null;
  listed: Flag;
  closed: Flag;
  /** How many ledger entries and rounds the table has, so that the audit notices if the last ones are lost. */
  entries: number;
  rounds: number;
  info: string;
  purses: string;
  save: string;
  /** When the table last changed, in milliseconds since 1970. */
  used_at: number;
}

/** One of an entry's two legs: 0 is the player's, and 1 is the other side's. Entries count from 1 at each table. */
export interface LedgerRow {
  code: string;
  entry: number;
  leg: Flag;
  kind: "grant" | "refill" | "round";
  round: number | null;
  account: string;
  /** In hundredths of a chip. */
  amount: number;
}

interface DatabaseSchema {
  live_tables: LiveTableRow;
  ledger: LedgerRow;
  rounds: { code: string; number: number; shoe: number; record: string };
  /** A shoe's proof as it was before its first card, without its seed. */
  shoes: { code: string; number: number; proof: string };
  seeds: { code: string; shoe: number; seed: string };
}

export type Database = Kysely<DatabaseSchema>;

export const MIGRATION_TABLE = "upcard_migrations";

/** The SQL tables whose rows belong to a live table, and never change. */
export const APPEND_ONLY = ["ledger", "rounds", "shoes", "seeds"] as const;

/** A live table's `owner` within the transaction that removes it. Only then can its append-only rows be deleted. */
export const PRUNING_OWNER = "prune";
export const PRUNING_MIGRATION = "0002-pruning";

function appendOnlyTriggers(dialect: SqlDialect, name: string): string[] {
  if (dialect === "postgres") {
    return [
      `create trigger ${name}_append_only before update or delete or truncate on ${name}
       for each statement execute function upcard_refuse_change()`,
    ];
  }
  return ["update", "delete"].map(
    (change) => `create trigger ${name}_no_${change} before ${change} on ${name}
                 begin select raise(abort, '${name} is append-only'); end`,
  );
}

function firstSchema(dialect: SqlDialect): string[] {
  const [int64, strict] = dialect === "sqlite" ? ["integer", " strict"] : ["bigint", ""];
  const codeColumn = "code text not null references live_tables (code)";
  const refuseChange = `create function upcard_refuse_change() returns trigger language plpgsql
                   as $$ begin raise exception '% is append-only', tg_table_name; end $$`;
  return [
    `create table live_tables (
       code text not null primary key, game text not null,
       epoch ${int64} not null, version ${int64} not null, owner text,
       listed integer not null, closed integer not null,
       entries ${int64} not null, rounds ${int64} not null,
       info text not null, purses text not null, save text not null)${strict}`,
    "create index live_tables_owned on live_tables (listed, code) where owner is not null and closed = 0",
    `create table ledger (
       ${codeColumn}, entry ${int64} not null, leg integer not null check (leg in (0, 1)),
       kind text not null check (kind in ('grant', 'refill', 'round')), round ${int64},
       account text not null, amount ${int64} not null,
       primary key (code, entry, leg))${strict && `${strict}, without rowid`}`,
    `create table rounds (
       ${codeColumn}, number ${int64} not null, shoe ${int64} not null, record text not null,
       primary key (code, number))${strict}`,
    `create table shoes (
       ${codeColumn}, number ${int64} not null, proof text not null, primary key (code, number))${strict}`,
    `create table seeds (
       ${codeColumn}, shoe ${int64} not null, seed text not null, primary key (code, shoe))${strict}`,
    ...(dialect === "postgres" ? [refuseChange] : []),
    ...["ledger", "rounds", "shoes", "seeds"].flatMap((name) => appendOnlyTriggers(dialect, name)),
  ];
}

/** Nothing recorded when the existing tables were last used, so they count as used at the upgrade. */
function pruningSchema(dialect: SqlDialect): string[] {
  const names = ["ledger", "rounds", "shoes", "seeds"];
  const isKept = `not exists (select 1 from live_tables where code = old.code and owner = '${PRUNING_OWNER}')`;
  const addColumn = (type: string) =>
    `alter table live_tables add column used_at ${type} not null default ${Date.now()}`;
  if (dialect === "sqlite") {
    return [
      addColumn("integer"),
      ...names.flatMap((name) => [
        `drop trigger ${name}_no_delete`,
        `create trigger ${name}_no_delete before delete on ${name} when ${isKept}
         begin select raise(abort, '${name} is append-only'); end`,
      ]),
    ];
  }
  return [
    addColumn("bigint"),
    `create function upcard_refuse_delete() returns trigger language plpgsql as $$ begin
       if ${isKept} then raise exception '% is append-only', tg_table_name; end if;
       return old;
     end $$`,
    ...names.flatMap((name) => [
      `drop trigger ${name}_append_only on ${name}`,
      `create trigger ${name}_append_only before update or truncate on ${name}
       for each statement execute function upcard_refuse_change()`,
      `create trigger ${name}_no_delete before delete on ${name}
       for each row execute function upcard_refuse_delete()`,
    ]),
  ];
}

/** A released migration never changes: a change to the schema is a new migration. */
const MIGRATIONS: Record<string, (dialect: SqlDialect) => string[]> = {
  "0001-ledger": firstSchema,
  [PRUNING_MIGRATION]: pruningSchema,
};

/** The names of the migrations that have run. It writes nothing, and refuses a database from a later release. */
export async function appliedMigrations(db: Database, dialect: SqlDialect, place: string): Promise<string[]> {
  const lookUp =
    dialect === "sqlite"
      ? sql`select 1 from sqlite_schema where name = ${MIGRATION_TABLE}`
      : sql`select 1 where to_regclass(${MIGRATION_TABLE}) is not null`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const later = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (later) {
    throw badInput(
      `Cannot use ${place}: a later release of Upcard wrote it (step ${quote(later.name)}). Upgrade Upcard.`,
    );
  }
  return rows.map(({ name }) => name);
}

/** The Postgres schema that holds the ledger, or will. By itself, Kysely could find another schema's migrations. */
async function ledgerSchema(db: Database): Promise<string> {
  const { rows } = await sql<{ schema: string | null }>`
    select coalesce(
      (select nspname from pg_namespace join pg_class on relnamespace = pg_namespace.oid
       where pg_class.oid = to_regclass(${MIGRATION_TABLE})),
      current_schema()) as schema`.execute(db);
  const schema = rows[0]?.schema;
  if (schema) return schema;
  throw badInput(
    "The search_path for DATABASE_URL names no schema that exists and that this role may use. Create the schema first.",
  );
}

/** Runs all pending migrations or none. A lock (in Postgres, or on the data folder) keeps other processes out. */
export async function migrate(db: Database, dialect: SqlDialect): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]): [string, Migration] => [
    name,
    {
      async up(within: Kysely<unknown>) {
        for (const statement of statements(dialect)) await sql.raw(statement).execute(within);
      },
    },
  ]);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    ...(dialect === "postgres" && { migrationTableSchema: await ledgerSchema(db) }),
  }).migrateToLatest();
  if (error) throw error;
}
