import { type Advice, bestPlay, ranked } from "../../analysis/coach/advice.ts";
import { chartMoveIn } from "../../analysis/coach/chart-move.ts";
import { advise } from "../../analysis/coach/coach.ts";
import type { Rulebook } from "../../core/game.ts";
import type { MoveName } from "../../core/moves.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import { at } from "../../util/data.ts";
import { anyOf } from "./chance.ts";
import { cardsByValue, dealTo, isAbout, PRACTICE_BET, type Topic } from "./drill-topics.ts";

interface Deal {
  /** It stops at the decision. */
  readonly record: RoundRecord;
  readonly advice: Advice;
}

export interface Question extends Deal {
  /** It is a right answer too, where it is not the best. */
  readonly chartMove: MoveName | null;
}

const CANDIDATES = 6;
const MOST_DEALS = 10_000;
/** A share of the bet. It keeps a near tie from crowding out every other hand. */
const NARROWEST_MARGIN = 0.04;

/** Every value of card is as likely as any other, or a third of the up cards would be tens. */
export function anyQuestion(book: Rulebook, topic: Topic): Deal {
  const kinds = cardsByValue(book);
  const opening = book.deal.filter((to) => to === "seats").length;
  const draw = () => anyOf(anyOf(kinds));
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const upCard = draw();
    const cards = Array.from({ length: opening + anyOf([0, 0, 0, 1]) }, draw);
    const dealt = new Set([upCard, ...cards]).size > cards.length && dealTo(book, upCard, cards);
    const advice = dealt && isAbout(topic, dealt.round) && advise(dealt.round, null);
    if (dealt && advice) return { record: dealt.record, advice };
  }
  throw new Error(`These rules deal no hand for a drill of ${topic}.`);
}

/** How far the best play is ahead of the next, as a share of the bet. */
export function marginOf({ advice }: Deal): number {
  const plays = ranked(advice.values).filter(([move]) => move !== "insure");
  return (at(plays, 0)[1] - at(plays, 1)[1]) / PRACTICE_BET;
}

/** Deals a few hands and draws lots among them, the closer call with the better chance. */
function closeCall(book: Rulebook, topic: Topic): Deal {
  const lots = Array.from({ length: CANDIDATES }, () => anyQuestion(book, topic)).map((question) => ({
    question,
    // The shortest of exponential waits falls to each in proportion to its rate.
    wait: -Math.log(Math.random()) * (marginOf(question) + NARROWEST_MARGIN),
  }));
  return lots.reduce((first, lot) => (lot.wait < first.wait ? lot : first)).question;
}

/** A hand that is an exception to the chart is passed over: it would teach against the chart. */
export function pickQuestion(book: Rulebook, topic: Topic): Question {
  for (;;) {
    const { record, advice } = closeCall(book, topic);
    const chartMove = chartMoveIn(replay(book, record));
    if (chartMove === bestPlay(advice)[0]) return { record, advice, chartMove };
  }
}
