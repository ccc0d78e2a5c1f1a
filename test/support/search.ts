import type { Card } from "../../src/core/cards.ts";
import { chips } from "../../src/core/chips.ts";
import type { Rulebook } from "../../src/core/game.ts";
import type { Hand } from "../../src/core/hand.ts";
import type { MoveName } from "../../src/core/moves.ts";
import { boxFor, type Round, type Step } from "../../src/core/round.ts";
import { settle } from "../../src/core/settlement.ts";
import type { SideStakes } from "../../src/core/side-bets.ts";
import { apply, startRound } from "../../src/core/state-machine.ts";
import { after, answersTo, type Unseen, withCards } from "./search-shoe.ts";

const BET = chips(100);

/** A split hand that is imagined alone at the table never splits again. */
const ALONE = 1;

const spell = (cards: readonly Card[]) => cards.toSorted().join("");
const describe = (hand: Hand) =>
  `${hand.split ? hand.cards[0] : ""}:${spell(hand.cards)}:${hand.hidden?.known ?? ""}:${hand.stake}+${hand.free}${hand.isFirst ? "!" : ""}:${hand.exitMove ?? ""}`;

/** Rounds that differ only in the order of drawn cards, or of finished hands, have the same future. */
function keyOf(
  { hands, dealer, boxes, phase, turn, need, toDeal }: Round,
  unseen: Unseen,
  mostHands: number,
) {
  const finished = hands.slice(0, turn).map(describe).sort();
  const waiting = hands.slice(turn).map(describe);
  const asked = `${phase} ${need.type} ${toDeal.length} ${"to" in need ? need.to : ""}`;
  const dealerKey = `${dealer.upCard} ${spell(dealer.cards)} ${dealer.hole}`;
  return `${finished}|${waiting}|${dealerKey}|${asked}|${boxes[0].insurance}|${mostHands}|${[...unseen.values()]}`;
}

/**
 * Plays every card and every move through the engine, and shares nothing with the solver. All of a seat's
 * hands are dealt from the one shoe. Values are per opening bet; a round that runs out of cards is worth 0.
 */
export class Search {
  /** What the search came across, so that a test can tell that it covered what it claims to. */
  readonly met = new Set<string>();
  readonly #book: Rulebook;
  readonly #known = new Map<string, number>();

  readonly #sides: SideStakes | undefined;

  constructor(book: Rulebook, sides?: SideStakes) {
    this.#sides = sides;
    this.#book = book;
  }

  game(shoe: Unseen): number {
    return this.#value(this.#start(), shoe, 0);
  }

  /** Each move's value for two cards, once any offer is declined and any peek has found nothing. */
  hand([first, second]: readonly Card[], upCard: Card, unseen: Unseen): Record<string, number> {
    const dealt = [first, second, upCard];
    let round = this.#start();
    while (round.phase !== "play") {
      const { need } = round;
      if (need.type === "card") round = apply(round, { ...need, card: dealt.shift() });
      else if (need.type === "move") round = apply(round, { type: "move", by: need.by, move: "decline" });
      else round = apply(round, { type: need.type, found: false } as Step);
    }
    return Object.fromEntries(this.#options(round, unseen, 0));
  }

  /** Each move's value for a first card that is dealt face down. */
  firstCard(card: Card, unseen: Unseen): Record<string, number> {
    const dealt = after(this.#start(), { type: "down", to: 0, card });
    return Object.fromEntries(this.#options(apply(dealt, { type: "hole" }), unseen, 0));
  }

  #start(): Round {
    const box = boxFor(
      this.#book,
      { seat: 0, player: "Player", bet: BET / 100, sides: this.#sides },
      chips(1e12),
    );
    return startRound(this.#book, [box]);
  }

  /** `mostHands` is 0 until a split, and then the number of hands up to which the seat resplits. */
  #value(round: Round, unseen: Unseen, mostHands: number): number {
    if (round.need.type === "done") return settle(round)[0] / BET;
    const key = keyOf(round, unseen, mostHands);
    let value = this.#known.get(key);
    if (value === undefined) {
      value =
        round.need.type === "move"
          ? this.#decide(round, unseen, mostHands)
          : this.#deal(round, unseen, mostHands);
      this.#known.set(key, value);
    }
    return value;
  }

  #deal(round: Round, unseen: Unseen, mostHands: number): number {
    const answers = answersTo(round, unseen);
    if (answers.length === 0) this.met.add("void");
    let sum = 0;
    for (const { step, chance } of answers) {
      const left = "card" in step && step.type !== "show" ? withCards(unseen, [step.card], -1) : unseen;
      sum += chance * this.#value(after(round, step), left, mostHands);
    }
    return sum;
  }

  #decide(round: Round, unseen: Unseen, mostHands: number): number {
    if (round.hands.length > 1)
      return this.#after(round, this.#splitHandMove(round, unseen, mostHands), unseen, mostHands);
    const [move, value] = this.#best(round, unseen, mostHands);
    this.met.add(move === "double" && round.hands[0].doubled ? "redouble" : move);
    if (move === "surrender" && round.hands[0].doubled) this.met.add("rescue");
    return value;
  }

  /** Of equal moves, the first that the engine lists, with standing ahead of all. */
  #best(round: Round, unseen: Unseen, mostHands: number): [MoveName, number] {
    return this.#options(round, unseen, mostHands)
      .sort(([a], [b]) => Number(b === "stand") - Number(a === "stand"))
      .reduce((leader, each) => (each[1] > leader[1] + 1e-13 ? each : leader));
  }

  #options(round: Round, unseen: Unseen, mostHands: number): [MoveName, number][] {
    return round.need.moves
      .filter((move) => move !== "split" || mostHands !== ALONE)
      .map((move) => [
        move,
        move === "split" ? this.#split(round, unseen) : this.#after(round, move, unseen, mostHands),
      ]);
  }

  #split(round: Round, unseen: Unseen): number {
    const values = [2, 3, 4]
      .filter((most) => most <= this.#book.maxHands)
      .map((most) => this.#after(round, "split", unseen, most));
    const best = Math.max(...values);
    this.met.add(`split up to ${values.findIndex((value) => value > best - 1e-9) + 2}`);
    return best;
  }

  /** The hand chooses as if the other hands' cards, but for the other card of the split, were still unseen. */
  #splitHandMove(round: Round, unseen: Unseen, mostHands: number): MoveName {
    const { hands, turn, need } = round;
    if (need.moves.includes("split") && hands.length < mostHands) return "split";
    const [, ...hidden] = hands.toSpliced(turn, 1).flatMap((hand) => hand.cards);
    return this.#best({ ...round, hands: [hands[turn]], turn: 0 }, withCards(unseen, hidden, 1), ALONE)[0];
  }

  #after(round: Round, move: MoveName, unseen: Unseen, mostHands: number): number {
    return this.#value(apply(round, { type: "move", by: round.need.by, move }), unseen, mostHands);
  }
}
