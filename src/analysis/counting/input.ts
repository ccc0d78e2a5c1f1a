// Reads a count and a bet ramp as a person gives them, and throws in English if they are wrong.
import { badInput } from "../../core/errors.ts";
import { problemError } from "../../core/messages.ts";
import { simProblems } from "../../locales/en/analysis.ts";
import { quote } from "../../util/text.ts";
import { parseCount } from "./parse-count.ts";
import { parseRamp, type RampStep } from "./ramp.ts";
import type { CountRule, HasRulebook } from "./systems.ts";

export function readCount(game: HasRulebook, nameOrList: string | readonly number[]): CountRule {
  if (typeof nameOrList !== "string" && !Array.isArray(nameOrList))
    throw badInput(`A count is a name or a list of tags, not ${quote(nameOrList)}.`);
  const count = parseCount(game, nameOrList);
  if ("code" in count) throw problemError("bad-input", simProblems, count);
  return count;
}

export function readRamp(text: string): RampStep[] {
  const ramp = parseRamp(text);
  if (Array.isArray(ramp)) return ramp;
  throw problemError("bad-input", simProblems, ramp);
}
