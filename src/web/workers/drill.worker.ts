import { expose } from "comlink";
import { advise } from "../../analysis/coach/advise.ts";
import { type RoundRecord, replay } from "../../core/record.ts";
import { rulebook } from "../../games/index.ts";
import { pickQuestion } from "../learn/pick.ts";
import type { Topic } from "../learn/questions.ts";
import type { House } from "./house.ts";

const api = {
  question: ({ game, rules }: House, topic: Topic) => pickQuestion(rulebook(game, { rules }), topic),

  advise: ({ game, rules }: House, record: RoundRecord) =>
    advise(replay(rulebook(game, { rules }), record), null),
};

export type DrillApi = typeof api;

expose(api);
