// The careless computer player. It knows the game, but often goes by a hunch, and it fears a bust too much.
import { toNumber } from "../../core/chips.ts";
import { raiseCost, timeoutMove } from "../../core/legality.ts";
import type { Move, MoveName } from "../../core/moves.ts";
import type { Seed } from "../../core/random.ts";
import { type Decision, handAt, type Round } from "../../core/round.ts";
import { soundMove } from "./sound.ts";

/** How often each whim takes it, where it can. */
const WHIMS = { offer: 0.6, insurance: 0.3, bluff: 0.12, hunch: 0.5, split: 0.6, double: 0.06, hide: 0.3 };
type Whims = (whim: keyof typeof WHIMS) => boolean;

/** On a hunch, it stands once this share of the pack would bust the hand. */
const NERVE = 0.3;

/** Each whim reads its own 16 bits of the seed. */
const whimsOf =
  (chance: Seed): Whims =>
  (whim) => {
    const start = 4 * Object.keys(WHIMS).indexOf(whim);
    return Number.parseInt(chance.slice(start, start + 4), 16) < WHIMS[whim] * 2 ** 16;
  };

function fearsBust({ book }: Round, cards: Round["dealer"]["cards"]): boolean {
  const busts = book.pack.cards.filter((card) => book.score([...cards, card], false).bust);
  return busts.length >= NERVE * book.pack.cards.length;
}

function hunch(round: Round, decision: Decision, feels: Whims): MoveName {
  const { moves } = decision;
  const { cards, score } = handAt(round, round.turn);
  if (moves.includes("split") && feels("split")) return "split";
  if (!moves.includes("hit") || fearsBust(round, cards)) return "stand";
  // A soft hand cannot bust, which is no reason to throw a good total away.
  if (score.soft && soundMove(round, decision) !== "hit") return "stand";
  if (moves.includes("double") && feels("double")) return "double";
  return moves.includes("hit-down") && feels("hide") ? "hit-down" : "hit";
}

/** It pays no heed to the seats' play. Where every card shows, there is nothing to overlook. */
function bankMove(round: Round, decision: Decision, feels: Whims): MoveName {
  if (!round.book.banker?.family) return soundMove(round, decision);
  return feels("hunch") && fearsBust(round, round.dealer.cards) ? "stand" : timeoutMove(round, decision);
}

export function carelessMove(round: Round, decision: Decision, chance: Seed): Move {
  const { by, moves } = decision;
  const feels = whimsOf(chance);
  if (by === "bank") return bankMove(round, decision, feels);
  if (round.phase === "offers") return (feels("offer") && moves[0]) || "decline";
  if (moves.includes("insure") && feels("insurance")) return "insure";
  if (moves.includes("raise") && feels("bluff"))
    return `raise:${Math.min(toNumber(raiseCost(round)), toNumber(handAt(round, round.turn).bet))}`;
  return feels("hunch") ? hunch(round, decision, feels) : soundMove(round, decision);
}
