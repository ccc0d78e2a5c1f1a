// The account of a table's purses: what they held, every chip that came or went outside of play, and what they hold.
import * as v from "valibot";
import { type Chips, chips, minus, NO_CHIPS, plus, toNumber } from "../core/chips.ts";
import { amountSchema, countSchema, nameSchema, unsignedAmountSchema } from "../core/schema.ts";
import { quote } from "../util/text.ts";
import type { HistoryProblem } from "./proof.ts";
import { type SettledRecord, signedAmount, TRANSFER_TYPES, type Transfer } from "./record.ts";

export interface Balance {
  readonly player: string;
  readonly purse: number;
}

/** A transfer between rounds. One made during a round is in that round's record. */
export interface LedgerEntry extends Transfer {
  /** The number of the round that it came before. */
  readonly round: number;
}

export interface Ledger {
  /** The first round that the ledger accounts for. `opening` holds the purses before that round and its transfers. */
  readonly round: number;
  readonly opening: readonly Balance[];
  readonly transfers: readonly LedgerEntry[];
  readonly closing: readonly Balance[];
}

const balancesSchema = v.array(v.object({ player: nameSchema, purse: amountSchema }));

export const ledgerSchema = v.object({
  round: countSchema,
  opening: balancesSchema,
  transfers: v.array(
    v.object({
      type: v.picklist(TRANSFER_TYPES),
      player: nameSchema,
      amount: unsignedAmountSchema,
      round: countSchema,
    }),
  ),
  closing: balancesSchema,
});

/** The purses as transfers and rounds move them, and whatever did not fit on the way. */
export class RunningBalances {
  readonly problems: HistoryProblem[] = [];
  readonly #purses: Map<string, Chips>;

  constructor(opening: readonly Balance[]) {
    this.#purses = new Map(opening.map(({ player, purse }) => [player, chips(purse)]));
  }

  get balances(): Balance[] {
    return [...this.#purses].map(([player, purse]) => ({ player, purse: toNumber(purse) }));
  }

  /** Takes the rounds in order, each after the transfers that came before it. */
  run(transfers: readonly LedgerEntry[], rounds: readonly SettledRecord[]): this {
    let next = 0;
    const transferUpTo = (round: number): void => {
      for (let entry = transfers[next]; entry && entry.round <= round; entry = transfers[++next])
        this.#transfer(entry, entry.round);
    };
    for (const record of rounds) {
      transferUpTo(record.number);
      this.#settle(record);
    }
    transferUpTo(Infinity);
    return this;
  }

  /** Notes a purse that differs from the ledger's, and goes on from it, so that one fault is reported once. */
  expect({ player, purse }: Balance, round: number, when: string): void {
    const due = this.#purses.get(player);
    if (due === chips(purse)) return;
    const found = due === undefined ? "has them at no seat" : `gives ${toNumber(due)}`;
    this.problems.push({ round, message: `${quote(player)} had ${purse} ${when}, but the ledger ${found}.` });
    this.#purses.set(player, chips(purse));
  }

  #transfer(transfer: Transfer, round: number): void {
    const { type, player, amount } = transfer;
    if (type === "leave") {
      this.expect({ player, purse: amount }, round, "on leaving");
      this.#purses.delete(player);
      return;
    }
    if (this.#purses.has(player) === (type === "join")) {
      const where = type === "join" ? "already" : "not";
      this.problems.push({
        round,
        message: `A ${type} names ${quote(player)}, who was ${where} at the table.`,
      });
    }
    if (this.#add(player, signedAmount(transfer)) < 0)
      this.problems.push({
        round,
        message: `${quote(player)} withdrew ${amount}, more than the purse held.`,
      });
  }

  #settle({ number, banker, bankPurse, bets, transfers = [], nets }: SettledRecord): void {
    for (const bet of bets) this.expect(bet, number, "before the bets");
    if (banker !== null && bankPurse !== undefined)
      this.expect({ player: banker, purse: bankPurse }, number, "before the bets");
    for (const transfer of transfers) this.#transfer(transfer, number);
    bets.forEach(({ player }, index) => {
      const net = chips(nets[index] ?? 0);
      this.#add(player, net);
      if (banker !== null) this.#add(banker, minus(NO_CHIPS, net));
    });
  }

  #add(player: string, amount: Chips): Chips {
    const purse = plus(this.#purses.get(player) ?? NO_CHIPS, amount);
    this.#purses.set(player, purse);
    return purse;
  }
}

/** Lists each purse that does not follow from the opening ones, the transfers and the rounds' results. */
export function checkLedger(ledger: Ledger, rounds: readonly SettledRecord[]): HistoryProblem[] {
  const covered = rounds.filter(({ number }) => number >= ledger.round);
  const running = new RunningBalances(ledger.opening).run(ledger.transfers, covered);
  const round = covered.at(-1)?.number ?? 0;
  for (const balance of ledger.closing) running.expect(balance, round, "at the end");
  const closed = new Set(ledger.closing.map(({ player }) => player));
  const missing = running.balances
    .filter(({ player }) => !closed.has(player))
    .map(({ player }) => ({ round, message: `${quote(player)} never left, but has no purse at the end.` }));
  return [...running.problems, ...missing];
}
