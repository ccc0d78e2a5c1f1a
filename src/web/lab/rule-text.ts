import type { Rulebook } from "../../core/game.ts";
import type { OptionValue } from "../../core/options.ts";
import { gameGuide } from "../text/guides.ts";
import { labText } from "../text/lab.ts";

export function ruleText(book: Rulebook, option: string, value: OptionValue): string {
  const words = gameGuide(book).options[option];
  const plain = typeof value === "boolean" ? labText.yesOrNo(value) : String(value);
  return `${words?.label ?? option}: ${words?.values?.[String(value)] ?? plain}`;
}

export const changesFrom = (base: Rulebook, book: Rulebook): [string, OptionValue][] =>
  Object.entries(book.rules).filter(([option, value]) => base.rules[option] !== value);

export const changesText = (base: Rulebook, book: Rulebook): string =>
  changesFrom(base, book)
    .map(([option, value]) => ruleText(book, option, value))
    .join(" · ");
