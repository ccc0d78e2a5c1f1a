import { signal } from "@preact/signals";
import type { Plan } from "../../analysis/counting/plan.ts";
import { countOf } from "../../analysis/counting/systems.ts";
import { fairCount } from "../../analysis/practice/fair-count.ts";
import { gradeWager, stakeOf, type Wager, type WagerGrade } from "../../analysis/practice/wagers.ts";
import type { Card } from "../../core/cards.ts";
import { chips } from "../../core/chips.ts";
import type { Move } from "../../core/moves.ts";
import { deriveSeed } from "../../core/random.ts";
import { needsShuffle, seenCards } from "../../core/shoe.ts";
import { nextRoundNumber, ownCards, roundInPlay, STEP_MS, type TableState } from "../../table/state.ts";
import { t } from "../i18n/index.ts";
import { LocalConnection, run, withComputersDealt } from "../play/state/local-connection.ts";
import type { SavedPlan } from "../storage/plans.ts";
import { restorePracticeTable, savePracticeTable, tableEntry } from "../storage/practice.ts";
import { withTally, withUngraded, withWager } from "./score.ts";
import { Scorekeeper } from "./scorekeeper.ts";
import { companyAt, counterAt, startingPurse, tableFor, withComputers } from "./seating.ts";

/** The count is asked for after one round in this many, on average. */
const ROUNDS_A_QUESTION = 6;

/** The cards by which the next bet is made: none, if the cut card has come out. */
export const seenForBet = ({ shoe }: TableState): Card[] => (needsShuffle(shoe) ? [] : seenCards(shoe));

/** What the table has to say of a bet or of a count, for as long as this round is on the felt. */
export type Verdict = { readonly round: number } & (
  | { readonly wager: WagerGrade }
  | { readonly given: number; readonly running: number }
);

function withWagerPlaced(state: TableState, wager: Wager): TableState {
  if (wager === "leave") return { ...state, shoe: { ...state.shoe, cut: 0 } };
  if (wager.bet === 0) return withComputersDealt(state);
  const round = nextRoundNumber(state);
  const { name: player, seats } = counterAt(state);
  const placed = seats
    .slice(0, wager.hands)
    .reduce((table, seat) => run(table, { type: "bet", round, player, seat, bet: wager.bet }), state);
  return companyAt(state).length > 0 ? withComputersDealt(placed) : run(placed, { type: "deal", round });
}

/** A local table whose player is graded against a plan. Its rounds stay out of the journal, which judges by the chart. */
export class PracticeTable extends LocalConnection {
  readonly id: string;
  readonly plan: Plan;
  readonly keeper: Scorekeeper;
  readonly verdict = signal<Verdict | undefined>(undefined);

  constructor(saved: SavedPlan) {
    super({
      entry: tableEntry(saved.id),
      hidesCards: false,
      fresh: () => tableFor(saved.plan, t.common.player(1)),
      save: savePracticeTable,
      restore: restorePracticeTable,
    });
    this.id = saved.id;
    this.plan = saved.plan;
    this.keeper = new Scorekeeper(saved);
  }

  /** Whether the count must be given before the next bet. The table's secret decides, so a reload cannot avoid it. */
  get asksCount(): boolean {
    const { record, shoe, secret } = this.state.value;
    if (!record || needsShuffle(shoe) || this.keeper.score.value.countedAfter === record.number) return false;
    const chance = Number.parseInt(deriveSeed(secret, `count ${record.number}`).slice(0, 6), 16);
    return chance % ROUNDS_A_QUESTION === 0;
  }

  answerCount(given: number): void {
    const state = this.state.peek();
    const round = nextRoundNumber(state) - 1;
    const { running } = countOf(state, this.plan.count, seenForBet(state));
    this.verdict.value = { round, given, running };
    this.keeper.update((score) =>
      score.countedAfter === round
        ? score
        : { ...withTally(score, "count", given === running), countedAfter: round },
    );
  }

  /** A wager is not graded if the purse could not cover the plan's. */
  wager(made: Wager): void {
    const before = this.state.peek();
    const isOpen = !roundInPlay(before) && (made !== "leave" || seenForBet(before).length > 0);
    if (!isOpen || !this.change((state) => withWagerPlaced(state, made))) return;
    const wager = gradeWager(this.plan, fairCount(before, this.plan.count, seenForBet(before)), made);
    const isGraded = chips(stakeOf(wager.wanted)) <= counterAt(before).purse;
    const round = nextRoundNumber(this.state.peek()) - 1;
    this.verdict.value = isGraded && !wager.right ? { round, wager } : undefined;
    this.keeper.update((score) => ({
      ...(isGraded ? withWager(score, wager) : score),
      rounds: score.rounds + Number(made !== "leave"),
    }));
  }

  override move(move: Move, decision: number): boolean {
    const before = this.state.peek();
    const { record, shoe } = before;
    if (!super.move(move, decision)) return false;
    // Once the discards are shuffled in during a round, there is no count to play by.
    if (!record || record.steps.some(({ type }) => type === "reshuffle")) return true;
    const own = ownCards(before, counterAt(before).name);
    const id = `${record.number} ${decision}`;
    this.keeper.update((score) => withUngraded(score, { id, move, record, own, seen: seenCards(shoe) }));
    return true;
  }

  /** Brings the purse back to the plan's bankroll. */
  override refill(): void {
    const purse = chips(startingPurse(this.plan));
    this.#betweenRounds((state) => ({
      ...state,
      players: state.players.map((player) => (player.computer ? player : { ...player, purse })),
    }));
  }

  seatComputers(computers: number): void {
    this.#betweenRounds((state) => withComputers(state, this.plan, computers));
  }

  setClock(seconds: number): void {
    const clock = seconds > 0 ? { decisionMs: seconds * 1000, stepMs: STEP_MS } : null;
    this.#betweenRounds((state) => ({ ...state, clock }));
  }

  #betweenRounds(change: (state: TableState) => TableState): void {
    this.change((state) => (roundInPlay(state) ? state : change(state)));
  }
}

/** By the saved plan itself, so that one which is deleted and saved again starts afresh. */
const tables = new WeakMap<SavedPlan, PracticeTable>();

export function practiceTable(saved: SavedPlan): PracticeTable {
  const table = tables.get(saved) ?? new PracticeTable(saved);
  tables.set(saved, table);
  return table;
}
