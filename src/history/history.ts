import * as v from "valibot";
import type { Card } from "../core/cards.ts";
import { toNumber } from "../core/chips.ts";
import { UpcardError } from "../core/errors.ts";
import { type Rulebook, seatCount } from "../core/game.ts";
import { totalStaked } from "../core/legality.ts";
import type { StoredRules } from "../core/options.ts";
import { boxAt, isOver, type Round } from "../core/round.ts";
import { checkFormat, openStored, validate } from "../core/schema.ts";
import { settle } from "../core/settlement.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import { gameNamed, rulebook } from "../games/index.ts";
import { type KnownGames, readKnownGames } from "../games/query.ts";
import { jsonCopy, sum } from "../util/data.ts";
import { checkLedger, type Ledger, ledgerSchema } from "./ledger.ts";
import { type BookOfShoe, checkShoes, type HistoryProblem, proofSchema, type ShoeProof } from "./proof.ts";
import { replay, type SettledRecord } from "./record.ts";
import { settledRecordSchema } from "./record-schema.ts";

const FORMAT = "upcard-history";
/** A history is written in this version only if it has a ledger, which an older release would not check. */
const LEDGER_VERSION = 2;

/** Settled rounds as plain JSON. It holds only what the players saw. */
export interface History {
  readonly format: typeof FORMAT;
  readonly version: 1 | typeof LEDGER_VERSION;
  readonly game: string;
  readonly rules: StoredRules;
  readonly rounds: readonly SettledRecord[];
  /** A live table's proof of each shoe, in order. The rules in a proof override `rules` for that shoe's rounds. */
  readonly shoes?: readonly ShoeProof[];
  /** The account of the purses, at a table whose host has moved chips or players. */
  readonly ledger?: Ledger;
}

/** A range of shoe numbers, including both ends. */
export interface ShoeRange {
  readonly from: number;
  readonly to: number;
}

export const writeHistory = (
  book: Rulebook,
  rounds: readonly SettledRecord[],
  { shoes, ledger }: { shoes?: readonly ShoeProof[]; ledger?: Ledger | undefined } = {},
): History =>
  jsonCopy({
    format: FORMAT,
    version: ledger ? LEDGER_VERSION : 1,
    game: book.id,
    rules: book.storedRules,
    rounds,
    ...(shoes && { shoes }),
    ...(ledger && { ledger }),
  });

const historySchema = v.object({
  game: v.string(),
  rules: v.unknown(),
  rounds: v.array(settledRecordSchema),
  shoes: v.optional(v.array(proofSchema)),
  ledger: v.optional(ledgerSchema),
});

export function parseHistory(data: unknown): v.InferOutput<typeof historySchema> {
  checkFormat(data, FORMAT, LEDGER_VERSION, "the history");
  const needsLedger = (data as History).version === LEDGER_VERSION;
  return validate(needsLedger ? v.required(historySchema, ["ledger"]) : historySchema, data, "the history");
}

function betProblems(book: Rulebook, { bets, banker }: SettledRecord, round: Round): string[] {
  const problems: string[] = [];
  const seats = seatCount(book);
  if (Boolean(book.banker) !== (banker !== null)) problems.push("The rules do not fit who held the bank.");
  const odds = book.banker?.family?.bestOdds;
  if (odds && odds * sum(round.hands.map(({ stake }) => stake)) > (round.bank?.purse ?? 0))
    problems.push("The banker's purse did not cover the stakes.");
  bets.forEach(({ seat, player, bet }, index) => {
    if (seat >= seats || seat <= (bets[index - 1]?.seat ?? -1))
      problems.push(`Seat ${seat} is out of place.`);
    if (bet === 0 && !book.betsOptional) problems.push(`Seat ${seat} played without a bet.`);
    for (const { sideBet } of round.boxes[index]?.sides ?? [])
      if (!sideBet.isOffered)
        problems.push(`Seat ${seat} bet on ${sideBet.name}, which these rules do not offer.`);
    if (totalStaked(round, player) > boxAt(round, index).purse)
      problems.push(`Seat ${seat} staked more than its purse.`);
  });
  return problems;
}

function payoutProblems({ nets, bets }: SettledRecord, round: Round): string[] {
  if (!isOver(round)) return ["Its steps stop before the round is over."];
  if (nets.length !== bets.length) return [`It records ${nets.length} results for ${bets.length} bets.`];
  return settle(round)
    .map(toNumber)
    .flatMap((due, index) =>
      due === nets[index]
        ? []
        : [`Seat ${bets[index]?.seat} was paid ${nets[index]}, but its cards give ${due}.`],
    );
}

function replayProblems(book: Rulebook, record: SettledRecord): string[] {
  try {
    const round = replay(book, record);
    return [...betProblems(book, record, round), ...payoutProblems(record, round)];
  } catch (error) {
    if (error instanceof UpcardError) return [error.message];
    throw error;
  }
}

/** Adds the round's cards to the `tally` for its shoe, and reports any that the shoe cannot have held. */
function cardProblems(book: Rulebook, { steps }: SettledRecord, tally: Map<Card, number>): string[] {
  if (steps.some((step) => step.type === "reshuffle")) tally.clear();
  return steps.flatMap((step) => {
    if (!("card" in step)) return [];
    const copies = (tally.get(step.card) ?? 0) + 1;
    tally.set(step.card, copies);
    const held = book.pack.cards.includes(step.card) ? book.decks : 0;
    return copies > held ? [`The shoe holds ${held} of ${step.card}, and this is copy ${copies}.`] : [];
  });
}

/** Replays every round, and lists what breaks the rules or was paid wrongly. */
export function checkRounds(bookOf: BookOfShoe, rounds: readonly SettledRecord[]): HistoryProblem[] {
  const tally = new Map<Card, number>();
  return rounds.flatMap((record, index) => {
    const book = bookOf(record.shoe);
    const previous = rounds[index - 1];
    if (record.shoe !== previous?.shoe) tally.clear();
    const isOutOfOrder = previous && (record.number <= previous.number || record.shoe < previous.shoe);
    return [
      ...(isOutOfOrder ? [`It is out of order after round ${previous.number}.`] : []),
      ...cardProblems(book, record, tally),
      ...replayProblems(book, record),
    ].map((message) => ({ round: record.number, message }));
  });
}

function openHistory(history: unknown, known: KnownGames) {
  const games = readKnownGames(known);
  const { game, rules, rounds, shoes, ledger } = parseHistory(history);
  const bookFor = (rules: unknown) =>
    openStored("the history", () => rulebook(gameNamed(game, games), { rules }));
  const book = bookFor(rules);
  const books = new Map(shoes?.map((proof) => [proof.number, bookFor(proof.rules)]));
  return { rounds, shoes, ledger, bookOf: (shoe: number) => books.get(shoe) ?? book };
}

/** Returns the view of each round of a history as it ended. Throws at a step that breaks the rules. */
export function replayHistory(history: unknown, known: KnownGames = {}): RoundView[] {
  const { rounds, bookOf } = openHistory(history, known);
  return rounds.map((record) =>
    viewRound(openStored(`round ${record.number} of the history`, () => replay(bookOf(record.shoe), record))),
  );
}

export interface Verdict {
  ok: boolean;
  rounds: number;
  /** Only a live table's history has shuffles to check. */
  shuffles: { checked: number; unrevealed: number };
  problems: HistoryProblem[];
}

/** Checks every step and payout of a history, its ledger and each revealed shuffle. Throws only if the data is not a history. */
export function verifyHistory(history: unknown, known: KnownGames = {}): Verdict {
  const { rounds, shoes, ledger, bookOf } = openHistory(history, known);
  const problems = [
    ...checkRounds(bookOf, rounds),
    ...(shoes ? checkShoes(bookOf, rounds, shoes) : []),
    ...(ledger ? checkLedger(ledger, rounds) : []),
  ];
  const checked = shoes?.filter(({ seed }) => seed !== null).length ?? 0;
  const shuffles = { checked, unrevealed: (shoes?.length ?? 0) - checked };
  return { ok: problems.length === 0, rounds: rounds.length, shuffles, problems };
}
