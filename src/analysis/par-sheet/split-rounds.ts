// The rounds in which best play splits. Their hands share a dealer and a shoe, so their joint results are sampled,
// by playing them through the engine with the solver's choices.
import { rankOf } from "../../core/cards.ts";
import { type Chips, toNumber } from "../../core/chips.ts";
import { totalStaked } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { deriveSeed, seededShuffle, seedFromText } from "../../core/random.ts";
import { boxFor, handAt, type Round, type Step } from "../../core/round.ts";
import { boxNet } from "../../core/settlement.ts";
import { fullShoe } from "../../core/shoe.ts";
import { copyRound, startRound, takeStep } from "../../core/state-machine.ts";
import type { RoundEvaluator } from "../solver/game-value.ts";
import { DOUBLE, movesIn } from "../solver/hand-rules.ts";
import { OPENING_STAKE } from "../solver/model.ts";
import type { SplitCase } from "../solver/openings.ts";
import { Reach } from "../solver/reach.ts";
import { NO_CARDS } from "../solver/tagged-hands.ts";
import { followHands } from "./endings.ts";

/** One opening that best play splits, against one up card. */
export interface SplitOpening {
  readonly evaluator: RoundEvaluator;
  readonly splitCase: SplitCase;
  readonly insures: boolean;
}

/** Successive rounds start this far apart in one shuffle. Wherever a round starts, its cards are a fair sample. */
const STRIDE = 16;

/** The sheet for one set of rules is always the same. */
const SEED = seedFromText("par sheet");

function chooser({
  evaluator,
  splitCase,
  insures,
}: SplitOpening): (round: Round, moves: readonly MoveName[]) => MoveName {
  const { model } = evaluator.unsplit.subgame;
  const [left = 0, right = 0] = splitCase.cards.map(model.graph.denominationOf);
  const mostHands = evaluator.splitValue(splitCase).hands;
  const resplitValues = new Map<string, number>();
  // The solver's stake for the hand in turn, which a double leaves as it is where only the amounts change.
  let stake = OPENING_STAKE;
  return (round, moves) => {
    const hand = handAt(round, round.turn);
    if (moves.includes("decline")) return insures ? "insure" : "decline";
    if (!hand.split) return "split";
    const first = model.graph.denominationOf(hand.cards[0]!);
    const handEvaluator = evaluator.splits.handEvaluator(first, first === right ? left : right);
    const number = model.hands.numberOf(hand.cards);
    if (!hand.doubled) stake = model.stakeNumber(hand);
    if (moves.includes("split") && round.hands.length < mostHands) {
      if (!model.splitsAnyTwo) return "split";
      const maxHands = mostHands - round.hands.length + 1;
      const key = `${first} ${number} ${stake} ${maxHands}`;
      if (!resplitValues.has(key))
        resplitValues.set(
          key,
          evaluator.splits.evaluate({ cards: hand.cards, maxHands, copies: 0, splitStake: stake }).value,
        );
      if (resplitValues.get(key)! > handEvaluator.value(number, stake)) return "split";
    }
    const choice = handEvaluator.choice(number, stake);
    if (choice === DOUBLE) stake = model.stakeAfterDouble(number, first, stake);
    return movesIn(choice)[0]!;
  };
}

/** Plays `count` rounds from a full shoe, and reports what each nets and wagers, in opening bets. */
export function sampleSplitRounds(
  opening: SplitOpening,
  count: number,
  stream: string,
  onRound: (net: number, wagered: number) => void,
): void {
  const { model, upCards } = opening.evaluator.unsplit.subgame;
  const { book, graph } = model;
  const choose = chooser(opening);
  const start = startRound(book, [
    boxFor(book, { seat: 0, player: "", bet: 1 }, Number.POSITIVE_INFINITY as Chips),
  ]);
  const rest = fullShoe(book);
  const seatCards = opening.splitCase.cards.map((card) => {
    const place = rest.includes(card)
      ? rest.indexOf(card)
      : rest.findIndex((other) => rankOf(other) === rankOf(card));
    return rest.splice(place, 1)[0]!;
  });

  const upChoices = upCards.denominations.map((denomination) =>
    rest.filter((card) => graph.denominationOf(card) === denomination),
  );
  let source = { dealerCards: NO_CARDS, shoe: NO_CARDS, from: 0 };
  let [toSeat, toDealer, drawn] = [0, 0, 0];
  let hole = seatCards[0]!;

  function nextStep(round: Round): Step {
    const { need } = round;
    const { dealerCards, shoe, from } = source;
    if (need.type === "move") return { type: "move", by: need.by, move: choose(round, need.moves) };
    if (need.type === "reveal") return { type: "reveal", card: hole };
    if (need.type === "peek")
      return { type: "peek", found: book.score([hole, round.dealer.upCard!], false).natural };
    if (drawn === shoe.length) return { type: "void" };
    if (need.type === "card") {
      const given = need.to === "bank" ? dealerCards.at(toDealer++) : seatCards.at(toSeat++);
      return { type: "card", to: need.to, card: given ?? shoe[(from + drawn++) % shoe.length]! };
    }
    hole = shoe[(from + drawn++) % shoe.length]!;
    return { type: "hole" };
  }

  for (let played = 0, shuffles = 0; played < count; shuffles++) {
    const unseen = rest.slice();
    // The cards that could be the up card take turns, since only their ranks and suits differ.
    const dealerCards = upChoices.map((choices, index) => {
      const turn = choices.map((_, step) => choices[(shuffles + index + step) % choices.length]!);
      return unseen.splice(unseen.indexOf(turn.find((card) => unseen.includes(card))!), 1)[0]!;
    });
    const shoe = seededShuffle(unseen, deriveSeed(SEED, `${stream} ${shuffles}`));
    for (let from = 0; from < shoe.length && played < count; from += STRIDE, played++) {
      const round = copyRound(start);
      source = { dealerCards, shoe, from };
      toSeat = toDealer = drawn = 0;
      while (round.need.type !== "done") takeStep(round, nextStep(round));
      onRound(toNumber(boxNet(round, 0)), toNumber(totalStaked(round, "")));
    }
  }
}

/** The least and the most that the split can net: each hand at its worst or best, as if the shoe had the cards for all. */
export function splitExtremes({ evaluator, splitCase }: SplitOpening, memo: Map<string, number[]>): number[] {
  const { model } = evaluator.unsplit.subgame;
  const { cards } = splitCase;
  const denominations = cards.map(model.graph.denominationOf);
  function extremes(index: number, stake: number): number[] {
    const [first = 0, other = 0] = [denominations[index], denominations[1 - index]];
    const start = model.hands.numberOf([cards[index]!]);
    const key = `${start} ${other} ${stake}`;
    if (memo.has(key)) return memo.get(key)!;
    const reach = new Reach(evaluator.splits.handEvaluator(first, other));
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    reach.draw(start, stake, 1);
    followHands(reach, ({ net }) => {
      [least, most] = [Math.min(least, net), Math.max(most, net)];
    });
    memo.set(key, [least, most]);
    return [least, most];
  }
  const hands = [extremes(0, OPENING_STAKE), extremes(1, model.splitStake(cards, false))];
  while (hands.length < evaluator.splitValue(splitCase).hands)
    hands.push(extremes(0, model.splitStake([cards[0]!, cards[0]!], true)));
  return [0, 1].map((end) => hands.reduce((sum, hand) => sum + hand[end]!, 0));
}
