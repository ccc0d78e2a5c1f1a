// Puts the general loop's decisions to a strategy's `move`, in the words of a table: cards, totals and legal moves.
import type { Card } from "../../core/cards.ts";
import type { Score, TableFacts } from "../../core/definition.ts";
import { listMove, ruleRefusal } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { at } from "../../util/data.ts";
import { MAX_COUNT } from "../counting/systems.ts";
import { BIT_OF, HIT, STAND } from "../solver/hand-rules.ts";
import type { GameModel } from "../solver/model.ts";
import { type CompiledGame, DENOMINATION_MASK, EVEN_MONEY, PLACE_SHIFT } from "./kernel/compiled-game.ts";
import { HIT_DOWN, INSURE, type LoopPlayer, type LoopTurn } from "./kernel/general-loop.ts";
import type { RecordingShoe } from "./kernel/shoe.ts";
import { askMove, type Strategy } from "./strategy.ts";

const INSURANCE_OFFER: readonly MoveName[] = ["insure", "decline"];
const EVEN_MONEY_OFFER: readonly MoveName[] = ["even-money", "decline"];
const BITS: Partial<Record<MoveName, number>> = { ...BIT_OF, insure: INSURE, "hit-down": HIT_DOWN };

export class StrategyPlayer implements LoopPlayer {
  /** The number of the round in play. */
  round = 0;
  readonly #model: GameModel;
  readonly #game: CompiledGame;
  readonly #shoe: RecordingShoe;
  readonly #strategy: Strategy;
  /** Where the dealer's face-up cards come among a round's cards. */
  readonly #upPlaces: number[] = [];
  readonly #legalMoves = new Map<number, readonly MoveName[]>();

  constructor(model: GameModel, game: CompiledGame, shoe: RecordingShoe, strategy: Strategy) {
    this.#model = model;
    this.#game = game;
    this.#shoe = shoe;
    this.#strategy = strategy;
    let dealt = 0;
    for (const to of model.book.deal) {
      if (to === "dealer") this.#upPlaces.push(dealt);
      dealt += to === "seats" ? game.seats : 1;
    }
  }

  takesOffer(turn: LoopTurn, offer: number, byChart: boolean): boolean {
    const answer = this.#ask(turn, offer === EVEN_MONEY ? EVEN_MONEY_OFFER : INSURANCE_OFFER);
    return answer === undefined ? byChart : answer !== "decline";
  }

  move(turn: LoopTurn, byChart: number): number {
    const moves = this.#movesAt(turn);
    // As at a table, a hand that can only stand is not asked.
    if (moves.length === 0) return STAND;
    const answer = this.#ask(turn, moves);
    return (answer && BITS[answer]) ?? byChart;
  }

  #movesAt({
    up,
    hand,
    stake,
    isSplit,
    firstCard,
    maySplit,
    mayRaise,
    mayInsure,
  }: LoopTurn): readonly MoveName[] {
    const model = this.#model;
    const { book, kindOf, tables, ups, graph } = model;
    const table = ups[up]?.table ?? 0;
    const first = isSplit ? firstCard & DENOMINATION_MASK : -1;
    const kind =
      ((stake * (graph.denominations + 1) + first + 1) * kindOf.length + (kindOf[hand] ?? 0)) * tables.length;
    const key = (kind + table) * 4 + (maySplit | mayRaise) * 2 + Number(mayInsure);
    const known = this.#legalMoves.get(key);
    if (known) return known;
    const modelStake = this.#game.modelStakeOf[stake] ?? 0;
    const facts = model.hand(hand, first, modelStake);
    const mayHit = (model.handRules(hand, first, modelStake).moves[table] ?? 0) & HIT;
    const settled: Partial<Record<MoveName, number>> = {
      hit: mayHit,
      "hit-down": mayHit,
      split: maySplit,
      raise: mayRaise,
    };
    const tableFacts = { ...at(tables, table), mayInsure };
    const moves: MoveName[] = [];
    for (const move of book.moves) {
      const isOpen = settled[move] ?? ruleRefusal(book, move, facts, tableFacts, 1) === undefined;
      if (isOpen && (move !== "insure" || mayInsure)) listMove(moves, move);
    }
    this.#legalMoves.set(key, moves);
    return moves;
  }

  #ask(turn: LoopTurn, moves: readonly MoveName[]): MoveName | undefined {
    const { graph, hands, tables, ups, openingCards } = this.#model;
    const { pack } = this.#game;
    const shoe = this.#shoe;
    const { seen } = shoe;
    const first = pack[turn.firstCard >> PLACE_SHIFT] as Card;
    const cards = openingCards === 1 ? [first] : [first, pack[turn.secondCard >> PLACE_SHIFT] as Card];
    for (let back = turn.drawn; back > 0; back--)
      cards.push(shoe.dealtInRound(shoe.dealt - shoe.roundStart - back));
    const score = graph.scores[hands.nodeOf[turn.hand] as number] as Score;
    const { dealer } = tables[ups[turn.up]?.table ?? 0] as TableFacts;
    const upCards = this.#upPlaces.map((place) => shoe.dealtInRound(place));
    const facts = {
      round: this.round,
      seen,
      unseen: shoe.unseen,
      count: shoe.bucket() - MAX_COUNT,
      cards,
      total: score.total,
      soft: score.soft,
      moves: moves.slice(),
      dealer: { cards: upCards, total: dealer.total, soft: dealer.soft },
      split: turn.isSplit,
      doubles: turn.doubles,
      seat: turn.seat,
    };
    return askMove(this.#strategy, facts, moves);
  }
}
