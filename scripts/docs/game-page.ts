import { allowedValues, type Option, type OptionValue, type Rules } from "../../src/core/options.ts";
import type { RuleText } from "../../src/games/common/guide.ts";
import { guideOf } from "../../src/games/guides.ts";
import { GAMES, type GameId, rulebook } from "../../src/games/index.ts";
import { guides } from "../../src/locales/en/guides.ts";

const code = (text: unknown): string => `\`${text}\``;
const row = (...cells: string[]): string => `| ${cells.join(" | ")} |`;
const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => row(...cells)).join("\n");

const bullet = ({ source, text, why }: RuleText): string =>
  `- **${source === "given" ? "Given" : "Ruling"}.** ${text}${why ? ` *Why:* ${why}` : ""}`;

const rulesUnder = (id: GameId, changes: Rules): RuleText[] =>
  guideOf(id, guides)
    .sections(rulebook(id, { rules: changes }).rules)
    .flatMap(({ rules }) => rules);

/** The rules without which an option has no effect. */
export const PREREQUISITES: Readonly<Record<string, Rules>> = {
  nextBank: { bank: "player" },
  blackjackTakes: { peek: "none" },
  surrenderAgainst: { surrender: true },
  blackjackBeatsSurrender: { surrender: true, peek: "none" },
};

const settings = (rules: Partial<Rules>): string =>
  Object.entries(rules)
    .map(([option, value]) => code(`${option}=${value}`))
    .join(", ");

/** The values of an option besides its default. Numbers and odds all give the same sentence, so only the first is kept. */
function otherValues(option: Option): OptionValue[] {
  if ("usualOdds" in option) return [];
  const values = "values" in option ? option.values : [option.min, option.max];
  const others = values.filter((value) => value !== option.default);
  return others.every((value) => /^[\d.:]+$/.test(`${value}`)) ? others.slice(0, 1) : others;
}

/** The rules that read differently when `changes` are made to `base`. */
function variation(id: GameId, changes: Rules, base: Rules = {}): string[] {
  const usual = new Set(rulesUnder(id, base).map(({ text }) => text));
  const rules = { ...base, ...changes };
  const changed = rulesUnder(id, rules).filter(({ text }) => !usual.has(text));
  return changed.length > 0 ? [`With ${settings(rules)}:`, changed.map(bullet).join("\n")] : [];
}

/** One option at a time, and then all the side bets together, since they share their general rules. */
function variations(id: GameId): string[] {
  const options = Object.entries(GAMES[id].options);
  const sideBets = options.filter(([, option]) => "usualOdds" in option);
  return [
    ...options.flatMap(([name, option]) =>
      otherValues(option).flatMap((value) => variation(id, { [name]: value }, PREREQUISITES[name])),
    ),
    ...variation(id, Object.fromEntries(sideBets.map(([name]) => [name, true]))),
  ];
}

/** The game's page of the manual, in Markdown. */
export function gamePage(id: GameId): string {
  const { game, rules } = rulebook(id);
  const guide = guideOf(id, guides);
  const options = Object.entries(game.options).map(([name, option]) => [
    code(name),
    guide.options[name]?.help ?? "",
    allowedValues(option),
    `${option.default}`,
  ]);
  const presets = Object.entries(game.presets).map(([name, changes]) => [
    code(name),
    guide.presets[name]?.help ?? "",
    settings(changes) || "none",
  ]);
  const blocks = [
    `<!-- Written from src/games/${id}/guide.ts and src/locales/en by: npx tsx scripts/docs/build.ts -->`,
    `# ${game.words.title}`,
    game.words.tagline,
    `These are the default rules; ${code(`upcard rules ${id}`)} prints them under any [options](#options). A **given** rule is in what is published about the game. A **ruling** settles what that leaves open.`,
    ...guide
      .sections(rules)
      .flatMap((section) => [`## ${section.heading}`, section.rules.map(bullet).join("\n")]),
    "## Options",
    table(["Option", "Meaning", "Values", "Default"], options),
    "## Presets",
    table(["Preset", "Table", "Changes from the defaults"], presets),
    "## What the options change",
    ...variations(id),
  ];
  return `${blocks.join("\n\n")}\n`;
}
