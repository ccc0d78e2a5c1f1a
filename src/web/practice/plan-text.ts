// A plan, its wagers and its indices, in the page's language.

import { withoutRaise } from "../../analysis/chart/departures.ts";
import type { PlayingIndex } from "../../analysis/counting/indices.ts";
import type { Plan } from "../../analysis/counting/plan.ts";
import { isBalanced, MAX_COUNT } from "../../analysis/counting/systems.ts";
import type { MoveGrade, Ruling } from "../../analysis/practice/moves.ts";
import { stakeOf, type Wager, wagersOf } from "../../analysis/practice/wagers.ts";
import { rulebook } from "../../games/index.ts";
import { at } from "../../util/data.ts";
import { capitalise } from "../../util/text.ts";
import { amountText, gameWords, netText, t } from "../i18n/index.ts";
import { changesText, learnText, studyText, practiceText as words } from "../i18n/screens.ts";
import { bookOfPlan } from "./seating.ts";

export const planTitle = (plan: Plan): string =>
  `${gameWords(bookOfPlan(plan)).title} · ${plan.system || words.ownCount}`;

export function rulesText(plan: Plan): string {
  return changesText(rulebook(plan.game), bookOfPlan(plan)) || words.defaultRules;
}

/** The name of the count by which the plan bets and plays. */
export const countName = (plan: Plan): string =>
  isBalanced({ book: bookOfPlan(plan) }, plan.count.tags)
    ? learnText.counting.true
    : learnText.counting.running;

export function wagerText(wager: Wager): string {
  if (wager === "leave") return words.table.leave;
  if (wager.bet === 0) return t.betting.sitOut;
  return (wager.hands > 1 ? `${wager.hands}\u00a0×\u00a0` : "") + amountText(wager.bet);
}

export function spreadText(plan: Plan): string {
  const placed = wagersOf(plan)
    .filter((wager) => stakeOf(wager) > 0)
    .map(wagerText);
  const least = at(placed, 0);
  return placed.length > 1 ? words.range.between(least, at(placed, placed.length - 1)) : least;
}

export function rangeText({ min, max }: Pick<PlayingIndex, "min" | "max">): string {
  const { range } = words;
  if (min === null || min <= -MAX_COUNT) return max === null ? range.always : range.upTo(netText(max));
  if (max === null) return range.from(netText(min));
  return min === max ? range.at(netText(min)) : range.between(netText(min), netText(max));
}

export function handText({ hand, vs }: PlayingIndex): string {
  const { label } = studyText.chart;
  const kinds = (["soft", "doubled", "free"] as const).filter((kind) => hand.split(" ").includes(kind));
  const held = kinds.reduce((text, kind) => words.hand[kind](text), label(hand));
  return vs === "any" ? held : words.hand.against(held, label(vs));
}

/** With its fallbacks, since they may be all that the index changes. It never changes whether a hand raises. */
export const playText = ({ plays }: PlayingIndex): string =>
  capitalise(studyText.chart.cell(withoutRaise(plays)));

/** The line of the plan that decides, without the count itself. */
export function rulingText(ruling: Ruling): string {
  const { coach } = words;
  if (ruling.kind === "insurance") {
    const { offer, from } = ruling;
    return from === null
      ? coach.never(t.moves[offer])
      : coach.offer(t.moves[offer], rangeText({ min: from, max: null }));
  }
  const { index, departs } = ruling;
  if (index) return coach.index(handText(index), playText(index), rangeText(index));
  return departs ? coach.byIndices : coach.byChart;
}

export const errorText = ({ made, wanted, count }: MoveGrade): string =>
  made === wanted ? words.coach.forLess : words.coach.wrong(t.moves[made], t.moves[wanted], netText(count));
