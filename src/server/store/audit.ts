import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import * as v from "valibot";
import { chips } from "../../core/chips.ts";
import { validate } from "../../core/schema.ts";
import { STARTING_PURSE } from "../../table/state.ts";
import { quote } from "../../util/text.ts";
import { type AuditedTable, BEFORE_ALL, PAGE, paged, type Report, roundsOf } from "./audit/rows.ts";
import { accountOf, type Entry, HOUSE, roundEntries } from "./entries.ts";
import type { Database, LedgerRow } from "./schema.ts";

const pursesSchema = v.array(v.tuple([v.string(), v.number()]));

async function* legsByEntry(db: Database, code: string): AsyncGenerator<[LedgerRow, ...LedgerRow[]]> {
  const rows = paged<LedgerRow>((last) =>
    db
      .selectFrom("ledger")
      .selectAll()
      .where("code", "=", code)
      .where(sql<boolean>`(entry, leg) > (${last?.entry ?? BEFORE_ALL}, ${last?.leg ?? 0})`)
      .orderBy("entry")
      .orderBy("leg")
      .limit(PAGE)
      .execute(),
  );
  let legs: [LedgerRow, ...LedgerRow[]] | undefined;
  for await (const row of rows) {
    if (legs?.[0].entry === row.entry) legs.push(row);
    else {
      if (legs) yield legs;
      legs = [row];
    }
  }
  if (legs) yield legs;
}

/** The entries that are whole, with their numbers. Gaps, and legs that do not match, are reported. */
async function* storedEntries(
  db: Database,
  table: AuditedTable,
  report: Report,
): AsyncGenerator<[number, Entry]> {
  let last = 0;
  for await (const [first, second, extra] of legsByEntry(db, table.code)) {
    const { entry, kind, round, account, amount } = first;
    if (entry !== last + 1) report(`The ledger jumps from entry ${last} to entry ${entry}.`);
    last = entry;
    if (!second || extra) report(`Ledger entry ${entry} does not have two legs.`, round);
    else if (second.amount !== -amount) report(`Ledger entry ${entry} does not balance.`, round);
    else if (first.leg !== 0 || second.leg !== 1 || second.kind !== kind || second.round !== round)
      report(`The legs of ledger entry ${entry} do not match.`, round);
    yield [entry, { kind, round, to: account, from: second?.account ?? HOUSE, amount }];
  }
  if (last !== table.entries) report(`The ledger ends at entry ${last}, but ${table.entries} were written.`);
}

/** A player gets one grant, of the starting purse, before anything else. Only the house gives. */
function isProperGift(
  { kind, round, to, from, amount }: Entry,
  balances: ReadonlyMap<string, number>,
): boolean {
  if (from !== HOUSE || to === HOUSE || round !== null) return false;
  if (kind === "grant") return !balances.has(to) && amount === chips(STARTING_PURSE);
  return kind === "refill" && balances.has(to) && amount > 0;
}

/** Walks the ledger beside the journal. Each round states its players' purses, which ties down what came before. */
export async function auditLedger(db: Database, table: AuditedTable, report: Report): Promise<void> {
  const balances = new Map<string, number>();
  const astray = new Set<string>();
  function checkPurse(player: string, purse: number, round?: number): void {
    const balance = balances.get(accountOf(player)) ?? 0;
    if (balance === purse || astray.has(player)) return;
    astray.add(player);
    report(`The purse of ${quote(player)} is ${purse / 100}, but the ledger gives ${balance / 100}.`, round);
  }

  const rounds = roundsOf(db, table.code);
  let next = await rounds.next();
  let due: Entry[] = [];
  const reportUnpaid = () => due[0] && report("A result of it is not in the ledger.", due[0].round);
  async function openRoundsUpTo(number: number): Promise<void> {
    for (; !next.done && next.value.number <= number; next = await rounds.next()) {
      reportUnpaid();
      for (const { player, purse } of next.value.bets) checkPurse(player, chips(purse), next.value.number);
      due = roundEntries(next.value);
    }
  }

  for await (const [number, entry] of storedEntries(db, table, report)) {
    const { kind, round, to, from, amount } = entry;
    if (kind === "round") {
      await openRoundsUpTo(round ?? 0);
      if (!isDeepStrictEqual(entry, due.shift()))
        report(`Ledger entry ${number} is not what the round paid.`, round);
    } else if (!isProperGift(entry, balances))
      report(`Ledger entry ${number} is not a proper grant or refill.`);
    balances.set(to, (balances.get(to) ?? 0) + amount);
    balances.set(from, (balances.get(from) ?? 0) - amount);
  }
  await openRoundsUpTo(Number.POSITIVE_INFINITY);
  reportUnpaid();

  balances.delete(HOUSE);
  for (const [player, purse] of validate(pursesSchema, JSON.parse(table.purses), "the purses")) {
    checkPurse(player, purse);
    balances.delete(accountOf(player));
  }
  for (const account of balances.keys())
    report(`The account ${quote(account)} belongs to nobody at the table.`);
}
