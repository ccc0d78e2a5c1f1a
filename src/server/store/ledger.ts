import { chips } from "../../core/chips.ts";
import { rulebook } from "../../games/index.ts";
import { type History, type ShoeRange, writeHistory } from "../../history/history.ts";
import type { ShoeProof } from "../../history/proof.ts";
import type { SettledRecord } from "../../history/record.ts";
import { MOST_HISTORY_ROUNDS } from "../../table/live/protocol.ts";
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
