import { chips } from "../../core/chips.ts";
import { rulebook } from "../../games/index.ts";
import { type History, type ShoeRange, writeHistory } from "../../history/history.ts";
import type { ShoeProof } from "../../history/proof.ts";
import type { SettledRecord } from "../../history/record.ts";
import { MOST_HISTORY_ROUNDS } from "../../table/live/protocol.ts";
import type { LiveEvent } from "../../table/live/state.ts";
import { at } from "../../util/data.ts";
import type { Database, Engine, LedgerRow } from "./schema.ts";

/** Everything that `read` sees is from one moment. */
export function inSnapshot<Result>(db: Database, engine: Engine, read: (db: Database) => Promise<Result>) {
  const transaction = db.transaction();
  return (engine === "postgres" ? transaction.setIsolationLevel("repeatable read") : transaction).execute(
    read,
  );
}

export const shoesFrom = (db: Database, code: string, first: number) =>
  db
    .selectFrom("shoes")
    .leftJoin("seeds", (join) => join.onRef("seeds.code", "=", "shoes.code").onRef("shoe", "=", "number"))
    .select(["number", "proof", "seed"])
    .where("shoes.code", "=", code)
    .where("number", ">=", first)
    .orderBy("number");

/** No index holds the shoe, so this reads back from the latest round: little for a recent shoe. */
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

/** A history without a shoe is empty, and states the game's usual rules. */
export async function readHistory(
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
  // A shoe can be checked only from its first card, so the one that the limit cuts into is left out.
  const cutShoe = latest[MOST_HISTORY_ROUNDS]?.shoe ?? from - 1;
  const rounds = latest.filter(({ shoe }) => shoe > cutShoe).map(({ record }) => JSON.parse(record));
  const shoes = await shoesFrom(db, code, cutShoe + 1)
    .where("number", "<=", to)
    .execute();
  const proofs = shoes.map(({ proof, seed }): ShoeProof => ({ ...JSON.parse(proof), seed }));
  return writeHistory(rulebook(table.game, { rules: proofs.at(-1)?.rules }), rounds.reverse(), proofs);
}

export const HOUSE = "house";

/** The prefix keeps a player called "house" apart from the house. */
export const accountOf = (player: string): string => `player:${player}`;

/** A movement of `amount` hundredths, which is negative for a loss. */
export interface Entry extends Pick<LedgerRow, "kind" | "round" | "amount"> {
  readonly to: string;
  readonly from: string;
}

/** One for each bet, a tie too. */
export const roundEntries = ({ number, banker, bets, nets }: SettledRecord): Entry[] =>
  bets.map(({ player }, index) => ({
    kind: "round",
    round: number,
    to: accountOf(player),
    from: banker === null ? HOUSE : accountOf(banker),
    amount: chips(at(nets, index)),
  }));

export function entriesOf(event: LiveEvent): Entry[] {
  if (event.type === "settled") return roundEntries(event.record);
  if (event.type !== "grant" && event.type !== "refill") return [];
  return [
    { kind: event.type, round: null, to: accountOf(event.player), from: HOUSE, amount: chips(event.amount) },
  ];
}

export const legsOf = (
  code: string,
  entry: number,
  { kind, round, to, from, amount }: Entry,
): LedgerRow[] => [
  { code, entry, leg: 0, kind, round, account: to, amount },
  { code, entry, leg: 1, kind, round, account: from, amount: 0 - amount },
];
