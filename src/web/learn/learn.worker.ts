import { expose } from "comlink";
import { advise, chartMoveIn } from "../../analysis/coach/coach.ts";
import { knownAt, ownCardsIn } from "../../analysis/coach/known-cards.ts";
import { rulebook } from "../../games/index.ts";
import type { RoundRecord } from "../../history/record.ts";
import type { GameAndRules } from "../platform/background.ts";
import { type DrillQuestion, pickQuestion } from "./drill-questions.ts";
import type { DrillTopic } from "./drill-topics.ts";

const api = {
  question: ({ game, rules }: GameAndRules, topic: DrillTopic) =>
    pickQuestion(rulebook(game, { rules }), topic),

  /** Returns `null` if that step of the settled record is not a move. */
  questionAt({ game, rules }: GameAndRules, settled: RoundRecord, step: number): DrillQuestion | null {
    const round = knownAt(rulebook(game, { rules }), settled, step);
    const record = { ...settled, steps: settled.steps.slice(0, step) };
    const advice = advise(round, null);
    return advice && { record, own: ownCardsIn(round), advice, chartMove: chartMoveIn(round) };
  },
};

export type LearnApi = typeof api;

expose(api);
