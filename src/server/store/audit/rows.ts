import { validate } from "../../../core/schema.ts";
import type { SettledRecord } from "../../../history/record.ts";
import { settledRecordSchema } from "../../../history/record.ts";
import type { Database, LiveTableRow } from "../schema.ts";

export const PAGE = 500;

/** Lower than any key, so that rows with a forged one are read too. */
export const BEFORE_ALL = Number.MIN_SAFE_INTEGER;

export type AuditedTable = Pick<LiveTableRow, "code" | "game" | "closed" | "entries" | "rounds" | "purses">;

export type Report = (message: string, round?: number | null) => void;

/** Every row, a `PAGE` at a time. `pageAfter` gets the last row of the page before. */
export async function* paged<Row>(
  pageAfter: (last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row, undefined> {
  let page: Row[] = [];
  do {
    page = await pageAfter(page.at(-1));
    yield* page;
  } while (page.length === PAGE);
}

export async function* roundsOf(db: Database, code: string): AsyncGenerator<SettledRecord, undefined> {
  const rows = paged<{ number: number; shoe: number; record: string }>((last) =>
    db
      .selectFrom("rounds")
      .select(["number", "shoe", "record"])
      .where("code", "=", code)
      .where("number", ">", last?.number ?? BEFORE_ALL)
      .orderBy("number")
      .limit(PAGE)
      .execute(),
  );
  for await (const row of rows) {
    const record = validate(settledRecordSchema, JSON.parse(row.record), `round ${row.number}`);
    if (record.number !== row.number || record.shoe !== row.shoe)
      throw new RangeError(`Round ${row.number} is filed under the wrong number or shoe.`);
    yield record;
  }
}
