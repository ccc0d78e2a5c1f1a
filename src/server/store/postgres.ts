import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { badInput } from "../../core/errors.ts";
import type { Database } from "./schema.ts";

const STATEMENT_TIMEOUT_MS = 5000;
const MOST_PREPARED_STATEMENTS = 200;

/** Names the database without its password. */
export function describePostgres(url: string): string {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw badInput("DATABASE_URL must look like postgres://user:password@host/database.");
  if (!URL.canParse(url)) return "the Postgres database";
  const { host, pathname } = new URL(url);
  return `the Postgres database at ${host}${pathname}`;
}

/** Wraps a pooled client to use prepared statements. A connection that has failed is dropped, as its transaction may be open. */
function wrapClient(client: pg.PoolClient, names: Map<string, string>): PostgresPoolClient {
  let failure: unknown;
  async function query(text: string, values: unknown[]) {
    if (failure) throw failure;
    if (values.length > 0 && !names.has(text) && names.size < MOST_PREPARED_STATEMENTS)
      names.set(text, `upcard_${names.size}`);
    try {
      return await client.query({ name: names.get(text), text, values });
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity === "FATAL") failure = error;
      throw error;
    }
  }
  // Kysely's type also has a form for cursors, which nothing here uses.
  return { query, release: () => client.release(Boolean(failure)) } as unknown as PostgresPoolClient;
}

/** A `patient` connection is for an operator's command, whose statements may cover a whole table. */
export function connectPostgres(url: string, { patient }: { patient: boolean }): Database {
  const timeout = patient ? 12 * STATEMENT_TIMEOUT_MS : STATEMENT_TIMEOUT_MS;
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "upcard",
    options: "-c synchronous_commit=on",
    // `options` in the URL replace those above. Only `remote_apply` promises more than `on`.
    onConnect: (client) =>
      client.query(`select set_config('synchronous_commit', 'on', false)
                    where current_setting('synchronous_commit') <> 'remote_apply'`),
    max: 4,
    types,
    keepAlive: true,
    connectionTimeoutMillis: STATEMENT_TIMEOUT_MS,
    statement_timeout: timeout,
    // A database that has stopped answering cannot enforce its own timeout.
    query_timeout: timeout + 1000,
    // A frozen process must not keep its tables locked against their next owner.
    idle_in_transaction_session_timeout: timeout,
  });
  // The pool replaces a lost connection, and a query that was using it rejects. With no listener, Node would exit.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const names = new Map<string, string>();
  const connect = async () => wrapClient(await pool.connect(), names);
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}
