import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { UpcardError } from "../../core/errors.ts";
import { quote } from "../../util/text.ts";

export type Engine = "sqlite" | "postgres";
export type Flag = 0 | 1;

/** The only rows that change. `info`, `purses` and `save` are JSON. */
export interface LiveTableRow {
  code: string;
  game: string;
  epoch: number;
  version: number;
  owner: string | null;
  listed: Flag;
  closed: Flag;
  /** How many ledger entries and rounds it has, so that the loss of the last ones shows. */
  entries: number;
  rounds: number;
  info: string;
  purses: string;
  save: string;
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

export interface Schema {
  live_tables: LiveTableRow;
  ledger: LedgerRow;
  rounds: { code: string; number: number; shoe: number; record: string };
  /** A shoe's proof as it was before its first card, without its seed. */
  shoes: { code: string; number: number; proof: string };
  seeds: { code: string; shoe: number; seed: string };
}

export type Database = Kysely<Schema>;

export const MIGRATION_TABLE = "upcard_migrations";

function appendOnly(engine: Engine, table: string): string[] {
  if (engine === "postgres") {
    return [
      `create trigger ${table}_append_only before update or delete or truncate on ${table}
       for each statement execute function upcard_refuse_change()`,
    ];
  }
  return ["update", "delete"].map(
    (change) => `create trigger ${table}_no_${change} before ${change} on ${table}
                 begin select raise(abort, '${table} is append-only'); end`,
  );
}

function firstSchema(engine: Engine): string[] {
  const [whole, strict] = engine === "sqlite" ? ["integer", " strict"] : ["bigint", ""];
  const ofTable = "code text not null references live_tables (code)";
  const refusal = `create function upcard_refuse_change() returns trigger language plpgsql
                   as $$ begin raise exception '% is append-only', tg_table_name; end $$`;
  return [
    `create table live_tables (
       code text not null primary key, game text not null,
       epoch ${whole} not null, version ${whole} not null, owner text,
       listed integer not null, closed integer not null,
       entries ${whole} not null, rounds ${whole} not null,
       info text not null, purses text not null, save text not null)${strict}`,
    "create index live_tables_owned on live_tables (listed, code) where owner is not null and closed = 0",
    `create table ledger (
       ${ofTable}, entry ${whole} not null, leg integer not null check (leg in (0, 1)),
       kind text not null check (kind in ('grant', 'refill', 'round')), round ${whole},
       account text not null, amount ${whole} not null,
       primary key (code, entry, leg))${strict && `${strict}, without rowid`}`,
    `create table rounds (
       ${ofTable}, number ${whole} not null, shoe ${whole} not null, record text not null,
       primary key (code, number))${strict}`,
    `create table shoes (
       ${ofTable}, number ${whole} not null, proof text not null, primary key (code, number))${strict}`,
    `create table seeds (
       ${ofTable}, shoe ${whole} not null, seed text not null, primary key (code, shoe))${strict}`,
    ...(engine === "postgres" ? [refusal] : []),
    ...["ledger", "rounds", "shoes", "seeds"].flatMap((table) => appendOnly(engine, table)),
  ];
}

/** A released step never changes: a new schema is a new step. */
const STEPS: Record<string, (engine: Engine) => string[]> = { "0001-ledger": firstSchema };

/** The names of the steps that have run. It only reads, and refuses a database from a later release. */
export async function appliedSteps(db: Database, engine: Engine, place: string): Promise<string[]> {
  const lookUp =
    engine === "sqlite"
      ? sql`select 1 from sqlite_schema where name = ${MIGRATION_TABLE}`
      : sql`select 1 where to_regclass(${MIGRATION_TABLE}) is not null`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const later = rows.find(({ name }) => !Object.hasOwn(STEPS, name));
  if (later) {
    throw new UpcardError(
      "bad-input",
      `Cannot use ${place}: a later release of Upcard wrote it (step ${quote(later.name)}). Upgrade Upcard.`,
    );
  }
  return rows.map(({ name }) => name);
}

/** The Postgres schema that holds the ledger, or is to. Left to itself, Kysely would find another schema's table. */
async function ledgerSchema(db: Database): Promise<string> {
  const { rows } = await sql<{ schema: string | null }>`
    select coalesce(
      (select nspname from pg_namespace join pg_class on relnamespace = pg_namespace.oid
       where pg_class.oid = to_regclass(${MIGRATION_TABLE})),
      current_schema()) as schema`.execute(db);
  const schema = rows[0]?.schema;
  if (schema) return schema;
  throw new UpcardError(
    "bad-input",
    "The search_path for DATABASE_URL names no schema that exists and that this role may use. Create the schema first.",
  );
}

/** All steps or none. Postgres makes rival processes take turns; on SQLite the folder's lock does. */
export async function migrate(db: Database, engine: Engine): Promise<void> {
  const migrations = Object.entries(STEPS).map(([name, statements]): [string, Migration] => [
    name,
    {
      async up(within: Kysely<unknown>) {
        for (const statement of statements(engine)) await sql.raw(statement).execute(within);
      },
    },
  ]);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    ...(engine === "postgres" && { migrationTableSchema: await ledgerSchema(db) }),
  }).migrateToLatest();
  if (error) throw error;
}
