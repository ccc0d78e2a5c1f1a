import type { Rulebook } from "../../core/game.ts";
import { changedRules, isPenetration, type OptionValue } from "../../core/options.ts";
import { gameGuide } from "./guides.ts";
import { percentText, studyText } from "./study.ts";

function plainValue({ game }: Rulebook, option: string, value: OptionValue): string {
  if (typeof value === "boolean") return studyText.yesOrNo(value);
  return isPenetration(game.options[option]) ? percentText(Number(value), 0, "never") : String(value);
}

export function ruleText(book: Rulebook, option: string, value: OptionValue): string {
  const words = gameGuide(book).options[option];
  return `${words?.label ?? option}: ${words?.values?.[String(value)] ?? plainValue(book, option, value)}`;
}

export const changesText = (base: Rulebook, book: Rulebook): string =>
  changedRules(book.rules, base.rules)
    .map(([option, value]) => ruleText(book, option, value))
    .join(" · ");
