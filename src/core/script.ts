import { listOf } from "../util/text.ts";
import { parseCards, splitList } from "./cards.ts";
import type { Chips } from "./chips.ts";
import { UpcardError } from "./errors.ts";
import { checkBet, checkBetCount, type Rulebook } from "./game.ts";
import { withOwnCards } from "./hidden.ts";
import { parseMove } from "./moves.ts";
import { seedFromText } from "./random.ts";
import { type Box, boxFor, type Decision, type Round } from "./round.ts";
import { draw, hiddenCard, newShoe, type Shoe } from "./shoe.ts";
import { apply, startRound } from "./state-machine.ts";

interface Script {
  readonly bets: readonly number[];
  /** The side bets of each seat, in the order of `bets`. */
  readonly sides?: readonly unknown[] | undefined;
  /** The cards in dealing order. Any that are left over are ignored. */
  readonly cards: string;
  readonly moves: string;
}

const UNLIMITED_PURSE = Number.POSITIVE_INFINITY as Chips;

function boxesFor(book: Rulebook, { bets, sides = [] }: Script): Box[] {
  checkBetCount(book, bets.length);
  if (sides.length > bets.length)
    throw new UpcardError(
      "bad-bet",
      `Side bets are given for ${sides.length} seats, but only ${bets.length} bet.`,
    );
  return bets.map((bet, seat) => {
    checkBet(book, bet);
    return boxFor(
      book,
      { seat, player: `Seat ${seat + 1}`, bet, sides: sides[seat] ?? undefined },
      UNLIMITED_PURSE,
    );
  });
}

function missingMove(round: Round, shoe: Shoe, { by, moves }: Decision): UpcardError {
  const own = round.hands[round.turn]?.hidden
    ? [{ to: round.turn, card: hiddenCard(shoe, round, round.turn) }]
    : [];
  const cards = (withOwnCards(round, own).hands[round.turn] ?? round.dealer).cards.join(" ");
  const who = by === "bank" ? "The bank" : `Seat ${by + 1}`;
  return new UpcardError("missing-move", `${who} holds ${cards} and needs a move: ${listOf(moves, "or")}.`);
}

/** Plays one round from given cards and moves, with no purse and no table limits. */
export function playScript(book: Rulebook, script: Script): Round {
  const cards = parseCards(script.cards, book.pack, book.decks);
  const moves = splitList(script.moves).map(parseMove);
  let round = startRound(book, boxesFor(book, script));
  const shoe = newShoe(book, seedFromText(""), cards);
  let played = 0;
  while (round.need.type !== "done") {
    const step = draw(shoe, round);
    if (step) {
      if (shoe.dealt > cards.length) {
        throw new UpcardError("missing-card", `The round needs more than the ${cards.length} cards given.`);
      }
      round = apply(round, step);
    } else if (round.need.type === "move") {
      const move = moves[played++];
      if (!move) throw missingMove(round, shoe, round.need);
      round = apply(round, { type: "move", by: round.need.by, move });
    }
  }
  if (played < moves.length) {
    throw new UpcardError(
      "spare-move",
      `The round ended before move ${played + 1}, ${moves[played]}. Leave it out: a hand with no choice left stands by itself.`,
    );
  }
  return round;
}
