import type { Plan } from "../../analysis/counting/plan.ts";
import { coachWords, t } from "../i18n/index.ts";
import { practiceText } from "../i18n/screens.ts";
import type { Adviser } from "../play/coach/coach.ts";
import { packRound } from "../play/state/posted-round.ts";
import { errorText, rulingText } from "./plan-text.ts";
import { practiceWorker } from "./scorekeeper.ts";

const words = practiceText.coach;

/** Has the coach follow a plan. The moves are still valued from the cards seen, but the plan's is the one marked. */
export const planAdviser = (plan: Plan): Adviser => ({
  async advise(round, seen) {
    const hint = await practiceWorker.run((api) => api.hint(plan, packRound(round), seen));
    if (!hint) return null;
    const { advice, ruling } = hint;
    const headline = words.hint(t.moves[ruling.wanted]);
    return { ...advice, best: ruling.wanted, words: { headline, why: rulingText(ruling), mark: words.mark } };
  },

  async judge(round, seen, move) {
    const verdict = await practiceWorker.run((api) => api.judge(plan, packRound(round), seen, move));
    if (!verdict) return null;
    const { advice, grade } = verdict;
    const { right, made, wanted, cost } = grade;
    const headline = right ? `✓ ${words.departure(t.moves[made])}` : `✗ ${errorText(grade)}`;
    const why = rulingText(grade) + (cost > 0 ? ` ${words.cost(coachWords.chips(cost))}` : "");
    return {
      move: made,
      better: wanted,
      cost,
      why: advice.why,
      advice: { ...advice, best: wanted },
      followsChart: right,
      words: { headline, why, mark: words.mark },
    };
  },
});
