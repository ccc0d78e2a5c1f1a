import { expose } from "comlink";
import { chartMoveIn } from "../../analysis/coach/chart-move.ts";
import { advise } from "../../analysis/coach/coach.ts";
import { rulebook } from "../../games/index.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import type { GameAndRules } from "../platform/background.ts";
import { pickQuestion, type Question } from "./drill-questions.ts";
import type { Topic } from "./drill-topics.ts";

const api = {
  question: ({ game, rules }: GameAndRules, topic: Topic) => pickQuestion(rulebook(game, { rules }), topic),

  /** The question at the record's end; `null` if no decision is open there. */
  questionAt({ game, rules }: GameAndRules, record: RoundRecord): Question | null {
    const round = replay(rulebook(game, { rules }), record);
    const advice = advise(round, null);
    return advice && { record, advice, chartMove: chartMoveIn(round) };
  },
};

export type DrillApi = typeof api;

expose(api);
