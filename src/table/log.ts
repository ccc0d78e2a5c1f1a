// What a library table remembers: its latest rounds and, once its host has moved chips or players, their ledger.
import { minus, toNumber } from "../core/chips.ts";
import { type Balance, type Ledger, RunningBalances } from "../history/ledger.ts";
import { type SettledRecord, signedAmount } from "../history/record.ts";
import { at } from "../util/data.ts";
import type { Transition } from "./reduce.ts";
import { nextRoundNumber, roundInPlay, type TableState } from "./state.ts";

/** The ledger keeps this many transfers between rounds. Older ones are added into its opening purses. */
const MOST_TRANSFERS = 10_000;

/** Lists are trimmed in batches, so they may be this much longer than their limits. */
const SLACK = 1.1;

type OpenLedger = Omit<Ledger, "closing" | "transfers"> & { transfers: Ledger["transfers"][number][] };

/** The purses as of the settled rounds: a round in play takes its transfers into the history only when it ends. */
function settledBalances(state: TableState): Balance[] {
  const pending = (roundInPlay(state) && state.record?.transfers) || [];
  return state.players.map(({ name, purse }) => {
    const own = pending.filter(({ player }) => player === name);
    return {
      player: name,
      purse: toNumber(own.reduce((left, each) => minus(left, signedAmount(each)), purse)),
    };
  });
}

const firstUnsettledRound = (state: TableState): number =>
  nextRoundNumber(state) - (roundInPlay(state) ? 1 : 0);

const emptyLedger = (state: TableState): OpenLedger => ({
  round: firstUnsettledRound(state),
  opening: settledBalances(state),
  transfers: [],
});

export class TableLog {
  readonly keepRounds: number;
  /** Oldest first. */
  #rounds: SettledRecord[];
  #ledger: OpenLedger | undefined;

  constructor(keepRounds: number, rounds: SettledRecord[] = [], ledger?: OpenLedger) {
    this.keepRounds = keepRounds;
    this.#rounds = rounds;
    this.#ledger = ledger;
  }

  /** A table that never calls this keeps no ledger, and so writes the first version of each format. */
  startLedger(state: TableState): void {
    this.#ledger ??= emptyLedger(state);
  }

  add({ state, events }: Transition): void {
    const last = events[events.length - 1];
    if (last?.type === "settled") this.#rounds.push(last.record);
    else if (last && "amount" in last && !roundInPlay(state))
      this.#ledger?.transfers.push({ ...last, round: nextRoundNumber(state) });
    const transfers = this.#ledger?.transfers.length ?? 0;
    if (this.#rounds.length > SLACK * this.keepRounds || transfers > SLACK * MOST_TRANSFERS) this.#trim();
  }

  /** What a history or a save holds. */
  contents(state: TableState): { rounds: readonly SettledRecord[]; ledger?: Ledger } {
    this.#trim();
    const rounds = this.#rounds;
    return this.#ledger
      ? { rounds, ledger: { ...this.#ledger, closing: settledBalances(state) } }
      : { rounds };
  }

  /** A log that starts from here, with nothing in it. */
  cleared(state: TableState): TableLog {
    return new TableLog(this.keepRounds, [], this.#ledger && emptyLedger(state));
  }

  #trim(): void {
    const dropped = Math.max(0, this.#rounds.length - this.keepRounds);
    if (this.#ledger) this.#ledger = trimmedLedger(this.#ledger, this.#rounds, dropped);
    this.#rounds = this.#rounds.slice(dropped);
  }
}

/** Opens the ledger later, so that it needs neither the first `dropped` rounds nor too many transfers. */
function trimmedLedger(ledger: OpenLedger, rounds: readonly SettledRecord[], dropped: number): OpenLedger {
  const { opening, transfers } = ledger;
  const excess = Math.max(0, transfers.length - MOST_TRANSFERS);
  const round = Math.max(
    ledger.round,
    dropped > 0 ? at(rounds, dropped - 1).number + 1 : 0,
    excess > 0 ? at(transfers, excess - 1).round : 0,
  );
  const isOld = (entry: { round: number }, index: number): boolean => index < excess || entry.round < round;
  const passed = rounds.filter(({ number }) => number >= ledger.round && number < round);
  return {
    round,
    opening: new RunningBalances(opening).run(transfers.filter(isOld), passed).balances,
    transfers: transfers.filter((entry, index) => !isOld(entry, index)),
  };
}
