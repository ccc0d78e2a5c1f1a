import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ConnectionOptions, rootCertificates } from "node:tls";
import { promisify } from "node:util";
import { sql } from "kysely";
import pg from "pg";
import { badInput } from "../../core/errors.ts";
import { type Database, MIGRATION_TABLE } from "./schema.ts";

/** The URL's parameters that mean the same to libpq, and the variables by which it takes them. */
const PARAMETER_VARIABLES = {
  channel_binding: "PGCHANNELBINDING",
  connect_timeout: "PGCONNECT_TIMEOUT",
  options: "PGOPTIONS",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslnegotiation: "PGSSLNEGOTIATION",
};

/** The certificate authorities that Node trusts, as PEM. libpq has none of its own. */
async function nodeAuthorities(): Promise<string> {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  return [...rootCertificates, extra ? await readFile(extra, "utf8") : ""].join("\n");
}

/** Makes libpq check the database's certificate as strictly as the server does. */
async function tlsVariables(ssl: boolean | ConnectionOptions, scratch: string): Promise<NodeJS.ProcessEnv> {
  if (!ssl) return { PGSSLMODE: "disable" };
  const { rejectUnauthorized, checkServerIdentity, ca }: ConnectionOptions = ssl === true ? {} : ssl;
  const authorities = join(scratch, "authorities.pem");
  // With `require`, libpq checks the certificate only if this file exists.
  if (rejectUnauthorized === false) return { PGSSLMODE: "require", PGSSLROOTCERT: authorities };
  await writeFile(authorities, ca ? String(ca) : await nodeAuthorities());
  return { PGSSLMODE: checkServerIdentity ? "verify-ca" : "verify-full", PGSSLROOTCERT: authorities };
}

/**
 * Describes the connection to libpq, which pg_dump uses, as node-postgres reads the URL. Given the URL itself, libpq
 * refuses some and reads others differently. Variables also keep the password out of the arguments, which are public.
 */
async function libpqVariables(url: string, scratch: string): Promise<NodeJS.ProcessEnv> {
  const { host, port, user, password, database, ssl } = new pg.Client({ connectionString: url });
  const parameters = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  const given = Object.entries(PARAMETER_VARIABLES)
    .filter(([parameter]) => parameters.has(parameter))
    .map(([parameter, variable]) => [variable, parameters.get(parameter)]);
  return {
    PGHOST: host,
    PGPORT: String(port),
    PGUSER: user,
    PGPASSWORD: password ?? undefined,
    PGDATABASE: database,
    ...Object.fromEntries(given),
    ...(await tlsVariables(ssl, scratch)),
  };
}

/** The schemas in which other Upcard servers keep their ledgers, quoted for pg_dump. */
async function otherLedgers(db: Database): Promise<string[]> {
  const { rows } = await sql<{ schema: string }>`
    select relnamespace::regnamespace::text as schema from pg_class
    where relname = ${MIGRATION_TABLE} and oid <> to_regclass(${MIGRATION_TABLE})`.execute(db);
  return rows.map(({ schema }) => schema);
}

/** Runs pg_dump. If `file` cannot be written, it throws the error that `writeError` makes. */
export async function dumpPostgres(
  db: Database,
  url: string,
  file: string,
  writeError: (cause: string) => Error,
): Promise<void> {
  const exclusions = (await otherLedgers(db)).map((schema) => `--exclude-schema=${schema}`);
  const args = ["--format=custom", "--no-password", `--file=${file}`, ...exclusions];
  const scratch = await mkdtemp(join(tmpdir(), "upcard-"));
  try {
    // LC_ALL keeps the messages in English, so that a write error can be recognised.
    const env = { ...process.env, ...(await libpqVariables(url, scratch)), LC_ALL: "C" };
    await promisify(execFile)("pg_dump", args, { env });
  } catch (error) {
    const { code, signal, stderr, message } = error as Error &
      Partial<Record<"code" | "signal" | "stderr", string>>;
    if (signal === "SIGXFSZ") throw writeError("file size limit exceeded");
    const [complaint = ""] = (stderr || message).trim().split("\n");
    if (/No space left|quota exceeded|File too large/.test(complaint)) throw writeError(complaint);
    const cause = code === "ENOENT" ? "pg_dump is not installed" : complaint;
    throw badInput(
      `Cannot back up Postgres: ${cause}. A backup needs pg_dump on the PATH, as new as the database's server.`,
    );
  } finally {
    await rm(scratch, { recursive: true });
  }
}
