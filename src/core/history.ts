import * as v from "valibot";
import type { Card } from "./cards.ts";
import { chips, toNumber } from "./chips.ts";
import { UpcardError } from "./errors.ts";
import { type Rulebook, seatCount } from "./game.ts";
import { committed } from "./legality.ts";
import type { Rules } from "./options.ts";
import { replay, type SettledRecord } from "./record.ts";
import { isOver, type Round } from "./round.ts";
import { checkFormat, jsonCopy, read, settledRecordSchema } from "./schema.ts";
import { settle } from "./settle.ts";

const FORMAT = "upcard-history";
const VERSION = 1;

/** Settled rounds as plain JSON. It holds only what the players saw. */
export interface History {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: string;
  readonly rules: Rules;
  readonly rounds: readonly SettledRecord[];
}

export const writeHistory = (book: Rulebook, rounds: readonly SettledRecord[]): History =>
  jsonCopy({ format: FORMAT, version: VERSION, game: book.id, rules: book.rules, rounds });

const historySchema = v.object({
  game: v.string(),
  rules: v.unknown(),
  rounds: v.array(settledRecordSchema),
});

export function readHistory(data: unknown): v.InferOutput<typeof historySchema> {
  checkFormat(data, FORMAT, VERSION, "the history");
  return read(historySchema, data, "the history");
}

export interface Problem {
  readonly round: number;
  readonly message: string;
}

function betProblems(book: Rulebook, { bets, banker }: SettledRecord, round: Round): string[] {
  const problems: string[] = [];
  const seats = seatCount(book);
  if (bets.length > book.seats)
    problems.push(`This game takes ${book.seats} bets at most, not ${bets.length}.`);
  if (Boolean(book.banker) !== (banker !== null)) problems.push("The rules do not fit who held the bank.");
  bets.forEach(({ seat, player, bet, purse }, index) => {
    if (seat >= seats || seat <= (bets[index - 1]?.seat ?? -1))
      problems.push(`Seat ${seat} is out of place.`);
    if (bet === 0 && !book.betsOptional) problems.push(`Seat ${seat} played without a bet.`);
    if (committed(round, player) > chips(purse)) problems.push(`Seat ${seat} staked more than its purse.`);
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

/** Plays every round again, and lists what breaks the rules or was paid wrongly. */
export function checkRounds(book: Rulebook, rounds: readonly SettledRecord[]): Problem[] {
  const tally = new Map<Card, number>();
  return rounds.flatMap((record, index) => {
    const previous = rounds[index - 1];
    if (record.shoe !== previous?.shoe) tally.clear();
    const disorder = previous && (record.number <= previous.number || record.shoe < previous.shoe);
    return [
      ...(disorder ? [`It is out of order after round ${previous.number}.`] : []),
      ...cardProblems(book, record, tally),
      ...replayProblems(book, record),
    ].map((message) => ({ round: record.number, message }));
  });
}
