import type { UpcardError } from "../../core/errors.ts";
import { type Messages, problemError } from "../../core/messages.ts";
import { GAMES, gameId } from "../../games/index.ts";
import { quote, unknownName } from "../../util/text.ts";

/** What is wrong with a count or a ramp. `values` are those of the game's cards, one for each tag. */
export type CountProblem =
  | { code: "unknown-count"; name: string; known: readonly string[]; values: readonly number[] }
  | { code: "unfit-count"; system: string; game: string; values: readonly number[] }
  | { code: "tag-number"; given: number; values: readonly number[] }
  | { code: "bad-tag"; given: unknown; largest: number }
  | { code: "flat-tags" | "empty-ramp" | "below-twice" }
  | { code: "bad-step"; step: string }
  | { code: "step-count"; step: string; furthest: number }
  | { code: "step-units"; step: string; most: number }
  | { code: "step-overlap"; step: string; count: number }
  | { code: "step-twice"; count: number };

const tagOrder = (values: readonly number[]): string =>
  `${values.length} tags, for the cards worth ${values.join(", ")}`;

export const COUNT_PROBLEMS: Messages<CountProblem> = {
  "unknown-count": ({ name, known, values }) =>
    `${unknownName("count", name, known)} Or give ${tagOrder(values)}.`,
  "unfit-count": ({ system, game, values }) =>
    `${system} does not fit the cards of ${GAMES[gameId(game)].words.title}. Give ${tagOrder(values)}.`,
  "tag-number": ({ given, values }) => `A count is ${tagOrder(values)}; not ${given}.`,
  "bad-tag": ({ given, largest }) =>
    `A tag is a number from -${largest} to ${largest}, in hundredths at the finest; not ${quote(given)}.`,
  "flat-tags": () => "The highest and lowest tags must differ by at least 1, or the count would hardly move.",
  "empty-ramp": () => 'A ramp needs at least one step of count:units, as in "1:2,2:4,3:8".',
  "bad-step": ({ step }) =>
    `Each step of a ramp is count:units, as in "1:2,2:4,3:8"; not ${quote(step)}. "<1:0" is the bet below a count.`,
  "step-count": ({ step, furthest }) =>
    `A ramp's count is a whole number from -${furthest} to ${furthest}; not so in ${quote(step)}.`,
  "step-units": ({ step, most }) =>
    `A ramp bets from 0 to ${most} units, in hundredths at the finest; not so in ${quote(step)}.`,
  "step-twice": ({ count }) => `The ramp gives the count ${count} twice. Keep one of them.`,
  "step-overlap": ({ step, count }) =>
    `The ramp gives the count ${count} two bets, as ${quote(step)} covers it too. Keep one of them.`,
  "below-twice": () => 'A ramp has one step with "<" at most. Write the others as count:units.',
};

export const countRefusal = (problem: CountProblem): UpcardError =>
  problemError("bad-input", COUNT_PROBLEMS, problem);
