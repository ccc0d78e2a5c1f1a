// How the dealer finishes from each up card.
import type { Score } from "../../core/definition.ts";
import { EMPTY } from "../../core/hand-graph.ts";
import { sum } from "../../util/data.ts";
import { columnAgainst, layoutOf } from "../chart/layout.ts";
import type { DealerPlay } from "../solver/dealer-polynomial.ts";
import type { HandEvaluator } from "../solver/hand-evaluator.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../solver/model.ts";

export interface DealerFinish {
  /** A bust goes by its total only where it is paid differently, as a 22 that pushes is. */
  total: number | "bust";
  natural: boolean;
  chance: number;
}

export interface DealerTotals {
  /** A column of the chart. */
  vs: string;
  finishes: DealerFinish[];
}

export const finishOrder = ({ total, natural }: Omit<DealerFinish, "chance">): number =>
  total === "bust" ? Number.MAX_VALUE : total + Number(natural) / 4;

export class DealerTotalsTally {
  /** The way in which the dealer plays against every hand that needs a draw; `undefined` if it depends on the hand. */
  readonly fixedPlay: DealerPlay | undefined;
  readonly #model: GameModel;
  readonly #byColumn = new Map<string, Map<number, DealerFinish>>();

  constructor(model: GameModel) {
    const { graph, openingCards } = model;
    const plays = [...graph.sizes.keys()]
      .filter((node) => graph.sizes[node]! >= openingCards)
      .map((node) => model.handRules(node, NONE, OPENING_STAKE).dealer)
      .filter(({ draws }) => draws.includes(1));
    this.fixedPlay = plays.every(({ draws }) => draws === plays[0]!.draws) ? plays[0] : undefined;
    this.#model = model;
  }

  /** Adds the dealer's finishes against the hand at `node`, a natural that the peek finds among them. */
  add(evaluator: HandEvaluator, play: DealerPlay, weight: number, node = EMPTY): void {
    const { subgame } = evaluator;
    const { graph } = this.#model;
    const vs = columnAgainst(layoutOf(this.#model), subgame.up)!.name;
    const finishes = this.#byColumn.get(vs) ?? new Map<number, DealerFinish>();
    this.#byColumn.set(vs, finishes);
    const addFinish = ({ total, natural }: Score, isUsualBust: boolean, chance: number): void => {
      const finish = { total: isUsualBust ? ("bust" as const) : total, natural };
      const before = finishes.get(finishOrder(finish))?.chance ?? 0;
      if (chance > 1e-14) finishes.set(finishOrder(finish), { ...finish, chance: before + weight * chance });
    };
    subgame.dealerChances(play, node, evaluator.pastPeek(node)).forEach((chance, outcome) => {
      addFinish(graph.distinctScores[outcome]!, outcome === play.usualBust, chance);
    });
    for (const hole of subgame.upCards.peeks ? subgame.naturalHoles : []) {
      const natural =
        graph.distinctScores[graph.nextScore[subgame.upCards.node * graph.denominations + hole]!]!;
      addFinish(natural, false, evaluator.chance(node, hole));
    }
  }

  totals(): DealerTotals[] {
    return layoutOf(this.#model).columns.flatMap(({ name }) => {
      const finishes = [...(this.#byColumn.get(name)?.values() ?? [])].sort(
        (a, b) => finishOrder(a) - finishOrder(b),
      );
      const all = sum(finishes.map(({ chance }) => chance));
      return all > 0
        ? [{ vs: name, finishes: finishes.map((finish) => ({ ...finish, chance: finish.chance / all })) }]
        : [];
    });
  }
}
