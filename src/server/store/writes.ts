import { sql } from "kysely";
import type { LiveEvent } from "../../table/live/state.ts";
import { entriesOf, legsOf } from "./entries.ts";
import type { Database, LiveTableRow } from "./schema.ts";
import type { Lease, TableRow } from "./store.ts";

export const FIRST_EPOCH = 1;

const columnsOf = ({ info, listed, closed, version, save, purses }: TableRow) =>
  ({
    version,
    listed: listed ? 1 : 0,
    closed: closed ? 1 : 0,
    info: JSON.stringify(info),
    purses: JSON.stringify([...purses]),
    save,
  }) satisfies Partial<LiveTableRow>;

const countsOf = (events: readonly LiveEvent[]) => ({
  entries: events.flatMap(entriesOf).length,
  rounds: events.filter(({ type }) => type === "settled").length,
});

async function append(db: Database, code: string, lastEntry: number, events: readonly LiveEvent[]) {
  const legs = events
    .flatMap(entriesOf)
    .flatMap((entry, index, { length }) => legsOf(code, lastEntry - length + 1 + index, entry));
  if (legs.length > 0) await db.insertInto("ledger").values(legs).execute();
  for (const event of events) {
    if (event.type === "settled") {
      const { number, shoe } = event.record;
      await db
        .insertInto("rounds")
        .values({ code, number, shoe, record: JSON.stringify(event.record) })
        .execute();
    } else if (event.type === "proof") {
      const { number, seed } = event.proof;
      await (seed === null
        ? db.insertInto("shoes").values({ code, number, proof: JSON.stringify(event.proof) })
        : db.insertInto("seeds").values({ code, shoe: number, seed })
      ).execute();
    }
  }
}

/** False, with nothing written, if the code is in use. */
export async function insertTable(db: Database, row: TableRow, events: readonly LiveEvent[], owner: string) {
  const { code, game } = row.info;
  const inserted = await db
    .insertInto("live_tables")
    .values({ code, game, owner, epoch: FIRST_EPOCH, ...countsOf(events), ...columnsOf(row) })
    .onConflict((conflict) => conflict.column("code").doNothing())
    .returning("entries")
    .executeTakeFirst();
  if (inserted) await append(db, code, inserted.entries, events);
  return inserted !== undefined;
}

/** False, with nothing written, unless the lease is still held and the row is the very next version. */
export async function advanceTable(db: Database, lease: Lease, row: TableRow, events: readonly LiveEvent[]) {
  const { version, listed, closed, info, purses, save } = columnsOf(row);
  const { entries, rounds } = countsOf(events);
  // Plain SQL, since this runs on every move and the query builder would cost more than the query.
  const { rows } = await sql<{ entries: number }>`
    update live_tables
    set version = ${version}, listed = ${listed}, closed = ${closed}, info = ${info}, purses = ${purses},
      save = ${save}, entries = entries + ${entries}, rounds = rounds + ${rounds}
    where code = ${lease.code} and epoch = ${lease.epoch} and version = ${version - 1} and owner is not null
    returning entries`.execute(db);
  const [updated] = rows;
  if (updated) await append(db, lease.code, updated.entries, events);
  return updated !== undefined;
}
