import { sql } from "kysely";
import { chips } from "../../core/chips.ts";
import { rulebook } from "../../games/index.ts";
import { type History, type ShoeRange, writeHistory } from "../../history/history.ts";
import type { ShoeProof } from "../../history/proof.ts";
import type { SettledRecord } from "../../history/record.ts";
import {
  MOST_HISTORY_ROUNDS,
  type PastRound,
  ROUNDS_PER_PAGE,
  type Standing,
  type Standings,
} from "../../table/live/protocol.ts";
import type { LiveEvent } from "../../table/live/state.ts";
import { at } from "../../util/data.ts";
import type { Database, LedgerRow, SqlDialect } from "./schema.ts";

export const HOUSE_ACCOUNT = "house";

/** The prefix keeps a player called "house" apart from the house. */
export const accountOf = (player: string): string => `player:${player}`;

/** A transfer of `amount` hundredths of a chip, which is negative for a loss. It is stored as two rows, its legs. */
export interface LedgerEntry extends Pick<LedgerRow, "kind" | "round" | "amount"> {
  readonly to: string;
  readonly from: string;
}

/** One entry for each bet, even a tie. */
export const roundEntries = ({ number, banker, bets, nets }: SettledRecord): LedgerEntry[] =>
  bets.map(({ player }, index) => ({
    kind: "round",
    round: number,
    to: accountOf(player),
    from: banker === null ? HOUSE_ACCOUNT : accountOf(banker),
    amount: chips(at(nets, index)),
  }));

function eventEntries(event: LiveEvent): LedgerEntry[] {
  if (event.type === "settled") return roundEntries(event.record);
  if (event.type !== "grant" && event.type !== "refill") return [];
  const { type: kind, player, amount } = event;
  return [{ kind, round: null, to: accountOf(player), from: HOUSE_ACCOUNT, amount: chips(amount) }];
}

/** How many ledger entries and rounds `appendEvents` will write. */
export const countAppends = (events: readonly LiveEvent[]) => ({
  entries: events.flatMap(eventEntries).length,
  rounds: events.filter(({ type }) => type === "settled").length,
});

/** Appends the events' ledger entries, rounds, proofs and seeds. The last new entry gets the number `lastEntry`. */
export async function appendEvents(
  db: Database,
  code: string,
  lastEntry: number,
  events: readonly LiveEvent[],
) {
  const entries = events.flatMap(eventEntries);
  const legs = entries.flatMap(({ kind, round, to, from, amount }, index): LedgerRow[] => {
    const entry = lastEntry - entries.length + 1 + index;
    return [
      { code, entry, leg: 0, kind, round, account: to, amount },
      { code, entry, leg: 1, kind, round, account: from, amount: 0 - amount },
    ];
  });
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

/** Runs `read` in a transaction that sees the database as it stood at one moment. */
export function inSnapshot<Result>(
  db: Database,
  dialect: SqlDialect,
  read: (db: Database) => Promise<Result>,
) {
  const transaction = db.transaction();
  return (dialect === "postgres" ? transaction.setIsolationLevel("repeatable read") : transaction).execute(
    read,
  );
}

export const selectShoes = (db: Database, code: string, first: number) =>
  db
    .selectFrom("shoes")
    .leftJoin("seeds", (join) => join.onRef("seeds.code", "=", "shoes.code").onRef("shoe", "=", "number"))
    .select(["number", "proof", "seed"])
    .where("shoes.code", "=", code)
    .where("number", ">=", first)
    .orderBy("number");

/** Rounds have no index by shoe, so this scans back from the latest, which is quick for a recent shoe. */
async function lastRoundBefore(db: Database, code: string, shoe: number): Promise<number> {
  if (shoe <= 1) return 0;
  const round = await db
    .selectFrom("rounds")
    .select("number")
    .where("code", "=", code)
    .where("shoe", "<", shoe)
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
  return round?.number ?? 0;
}

/** A history with no shoe in the range is empty, and states the game's default rules. */
export async function loadHistory(
  db: Database,
  code: string,
  { from = 1, to = Number.MAX_SAFE_INTEGER }: Partial<ShoeRange> = {},
): Promise<History | undefined> {
  const table = await db.selectFrom("live_tables").select("game").where("code", "=", code).executeTakeFirst();
  if (!table) return undefined;
  const latest = await db
    .selectFrom("rounds")
    .select(["shoe", "record"])
    .where("code", "=", code)
    .where("number", ">", await lastRoundBefore(db, code, from))
    .where("shoe", "<=", to)
    .orderBy("number", "desc")
    .limit(MOST_HISTORY_ROUNDS + 1)
    .execute();
  // A shoe can be checked only from its first card, so a shoe that the limit cuts into is left out.
  const cutShoe = latest[MOST_HISTORY_ROUNDS]?.shoe ?? from - 1;
  const rounds = latest.filter(({ shoe }) => shoe > cutShoe).map(({ record }) => JSON.parse(record));
  const shoes = await selectShoes(db, code, cutShoe + 1)
    .where("number", "<=", to)
    .execute();
  const proofs = shoes.map(({ proof, seed }): ShoeProof => ({ ...JSON.parse(proof), seed }));
  return writeHistory(rulebook(table.game, { rules: proofs.at(-1)?.rules }), rounds.reverse(), {
    shoes: proofs,
  });
}

/** The latest page of settled rounds whose numbers are below `before`, latest first. */
export async function loadRounds(
  db: Database,
  code: string,
  before = Number.MAX_SAFE_INTEGER,
): Promise<PastRound[] | undefined> {
  const table = await db.selectFrom("live_tables").select("game").where("code", "=", code).executeTakeFirst();
  if (!table) return undefined;
  const rows = await db
    .selectFrom("rounds")
    .innerJoin("shoes", (join) =>
      join.onRef("shoes.code", "=", "rounds.code").onRef("shoes.number", "=", "shoe"),
    )
    .select(["record", "proof"])
    .where("rounds.code", "=", code)
    .where("rounds.number", "<", before)
    .orderBy("rounds.number", "desc")
    .limit(ROUNDS_PER_PAGE)
    .execute();
  return rows.map(({ record, proof }) => ({
    ...table,
    rules: JSON.parse(proof).rules,
    record: JSON.parse(record),
  }));
}

/** Sums each player's `round` entries: all of them, and those from the round `firstTonight` on. */
export async function loadStandings(
  db: Database,
  code: string,
  firstTonight = Number.MAX_SAFE_INTEGER,
): Promise<Standings> {
  const { rows } = await sql<
    Record<"net" | "rounds" | "net_tonight" | "rounds_tonight", number> & { account: string }
  >`
    select account, cast(sum(amount) as bigint) as net, count(distinct round) as rounds,
      cast(sum(amount) filter (where round >= ${firstTonight}) as bigint) as net_tonight,
      count(distinct round) filter (where round >= ${firstTonight}) as rounds_tonight
    from ledger where code = ${code} and kind = 'round' and account <> ${HOUSE_ACCOUNT}
    group by account`.execute(db);
  const ranked = (net: "net" | "net_tonight", rounds: "rounds" | "rounds_tonight"): Standing[] =>
    rows
      .filter((row) => row[rounds] > 0)
      .map((row) => ({
        name: row.account.slice(accountOf("").length),
        net: row[net] / 100,
        rounds: row[rounds],
      }))
      .sort((a, b) => b.net - a.net || (a.name < b.name ? -1 : 1));
  return { tonight: ranked("net_tonight", "rounds_tonight"), allTime: ranked("net", "rounds") };
}
