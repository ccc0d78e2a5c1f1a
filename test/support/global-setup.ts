import { startPostgres } from "./databases.ts";

/** Starts the Postgres that a run's tests share. Each takes a database of its own in it, with `newDatabase`. */
export default async function setup() {
  // Another project of this run has started it.
  if (process.env.UPCARD_TEST_POSTGRES) return undefined;
  const postgres = await startPostgres({ tls: true, fsync: false });
  process.env.UPCARD_TEST_POSTGRES = postgres.url;
  process.env.UPCARD_TEST_CERTIFICATE = postgres.certificate;
  return postgres.stop;
}
