// Puts into a language's words why no ramp will do.
import type { noRamp } from "../../locales/en/analysis.ts";
import type { NoRamp } from "./best-ramp.ts";

/** `hasShoe` is false where the cards are shuffled for every round. */
export function whyNoRamp(problem: NoRamp, hasShoe: boolean, words: typeof noRamp): string {
  if (problem.code === "spread-too-small") return words.spreadTooSmall(problem);
  if (problem.code === "bankroll-too-small") return words.bankrollTooSmall(problem);
  return hasShoe ? words.noAdvantage : words.noShoe;
}
