import type { OptionValues } from "../../core/definition.ts";
import { tableSideBets } from "../../core/side-bets.ts";
import { at } from "../../util/data.ts";
import {
  type GuideStrings,
  given,
  type OptionWords,
  type RuleSection,
  ruling,
  section,
} from "../common/guide.ts";
import { sideBets } from "./index.ts";

type Name = keyof typeof sideBets;

/** The options that the side bets add to a game's own. */
export type SideBetRules = OptionValues<Record<never, never>, typeof sideBets>;

export const sideBetOptions = ({ sideBets: { names, help } }: GuideStrings) =>
  Object.fromEntries(
    (Object.keys(sideBets) as Name[]).map((name) => [name, { label: names[name].title, help: help[name] }]),
  ) as Record<Name, OptionWords>;

export function sideBetSection({ sideBets: words }: GuideStrings, rules: SideBetRules): RuleSection {
  const offered = tableSideBets(sideBets, rules).filter(({ isOffered }) => isOffered);
  if (offered.length === 0) return section(words.heading, ruling(words.none));
  return section(words.heading, [
    ruling(words.stake, words.stakeWhy),
    given(words.judged),
    given(words.bestLine),
    offered.map((bet) => {
      const name = bet.name as Name;
      const { title, lines } = words.names[name];
      const payTable = bet.lines.map(({ pays }, place) => words.line(at(lines, place), pays));
      return [given(words.bets[name]), ruling(words.payTable(title, payTable), words.payTableWhy)];
    }),
  ]);
}
