// Makes the questions of the drill of indices. It solves, so only the worker imports it.
import { layoutOf } from "../../analysis/chart/layout.ts";
import { chartMoveIn } from "../../analysis/coach/coach.ts";
import type { PlayingIndex } from "../../analysis/counting/indices.ts";
import type { Plan } from "../../analysis/counting/plan.ts";
import { MAX_COUNT } from "../../analysis/counting/systems.ts";
import { isInsuranceDecision } from "../../analysis/practice/moves.ts";
import { modelFor } from "../../analysis/solver/model.ts";
import type { Rulebook } from "../../core/game.ts";
import type { OwnCard } from "../../core/hidden.ts";
import type { Round } from "../../core/round.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import { at } from "../../util/data.ts";
import { CARDS_TO_PLAY_WITH, cardDrawer, fitsShoe } from "../learn/drill-questions.ts";
import { dealTo, randomItem } from "../learn/drill-topics.ts";

export interface CountQuestion {
  readonly kind: "play" | "insurance";
  readonly record: RoundRecord;
  readonly own: readonly OwnCard[];
  readonly count: number;
}

const MOST_DEALS = 400;
const MOST_INDICES_TRIED = 40;
/** Of this many indices, the one nearest the counts at which the plan bets is asked. */
const CANDIDATES = 8;
const INSURANCE_SHARE = 1 / 6;

/** The counts from which the index starts or ceases to hold. */
const edgesOf = ({ min, max }: PlayingIndex): number[] => [min ?? [], max === null ? [] : max + 1].flat();

/** As often below the edge as at it or above, and mostly just beside it. */
const countNear = (edge: number): number =>
  Math.max(-MAX_COUNT, Math.min(MAX_COUNT, edge + randomItem([-2, -1, -1, 0, 0, 1])));

/** Plays by the chart until the index would change a move. */
function handFor(book: Rulebook, index: PlayingIndex) {
  const model = modelFor(book);
  const column = layoutOf(model).columns.find(({ name }) => name === index.vs);
  const draw = cardDrawer(book);
  const bearsOn = (round: Round): boolean => chartMoveIn(round, [index]) !== chartMoveIn(round);
  for (let deals = 0; column && deals < MOST_DEALS; deals++) {
    const upCards = at(model.ups, randomItem(column.ups)).denominations.map((each) =>
      at(model.graph.cards, each),
    );
    const dealt = dealTo(book, upCards, Array.from({ length: CARDS_TO_PLAY_WITH }, draw), (round) =>
      bearsOn(round) ? undefined : (chartMoveIn(round) ?? "stand"),
    );
    if (dealt && bearsOn(dealt.round) && fitsShoe(book, dealt.record, dealt.own)) return dealt;
  }
  return undefined;
}

function insuranceQuestion(book: Rulebook, from: number): CountQuestion | undefined {
  const draw = cardDrawer(book);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const dealt = dealTo(book, draw(), [draw(), draw()]);
    if (!dealt || !fitsShoe(book, dealt.record, dealt.own)) continue;
    const { steps } = dealt.record;
    const declined = steps.findIndex(({ type }) => type === "move");
    const record = { ...dealt.record, steps: declined < 0 ? steps : steps.slice(0, declined) };
    if (isInsuranceDecision(replay(book, record)))
      return { kind: "insurance", record, own: dealt.own, count: countNear(from) };
  }
  return undefined;
}

/** Gives `undefined` if the plan has no index that a hand could be dealt for. */
export function indexQuestion(
  book: Rulebook,
  { indices, insureFrom, bets }: Plan,
): CountQuestion | undefined {
  const aboutInsurance = () => (insureFrom === null ? undefined : insuranceQuestion(book, insureFrom));
  const offered = Math.random() < INSURANCE_SHARE && aboutInsurance();
  if (offered) return offered;
  const usual = bets.find(({ bet, count }) => bet > 0 && count > -MAX_COUNT)?.count ?? 0;
  const edges = indices.flatMap((index) => edgesOf(index).map((edge) => ({ index, edge })));
  for (let tried = 0; edges.length > 0 && tried < MOST_INDICES_TRIED; tried++) {
    const { index, edge } = Array.from({ length: CANDIDATES }, () => randomItem(edges)).reduce(
      (best, each) => (Math.abs(each.edge - usual) < Math.abs(best.edge - usual) ? each : best),
    );
    const dealt = handFor(book, index);
    if (dealt) return { kind: "play", record: dealt.record, own: dealt.own, count: countNear(edge) };
  }
  return aboutInsurance();
}
