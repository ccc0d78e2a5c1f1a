import { expose } from "comlink";
import { advise, chartMoveIn } from "../../analysis/coach/coach.ts";
import { rulebook } from "../../games/index.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import type { GameAndRules } from "../platform/background.ts";
import { type DrillQuestion, pickQuestion } from "./drill-questions.ts";
import type { DrillTopic } from "./drill-topics.ts";

const api = {
  question: ({ game, rules }: GameAndRules, topic: DrillTopic) =>
    pickQuestion(rulebook(game, { rules }), topic),

  /** Returns `null` if the record does not end at a decision. */
  questionAt({ game, rules }: GameAndRules, record: RoundRecord): DrillQuestion | null {
    const round = replay(rulebook(game, { rules }), record);
    const advice = advise(round, null);
    return advice && { record, advice, chartMove: chartMoveIn(round) };
  },
};

export type LearnApi = typeof api;

expose(api);
