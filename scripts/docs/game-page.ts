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

/** The values of an option besides its default. Numbers and odds all give the same sentence, so only the first is kept. */
function otherValues(option: Option): OptionValue[] {
  const values = "values" in option ? option.values : [option.min, option.max];
  const others = values.filter((value) => value !== option.default);
  return others.every((value) => /^[\d.:]+$/.test(`${value}`)) ? others.slice(0, 1) : others;
}

/** For each change of one option, the rules that read differently. */
function variations(id: GameId): string[] {
  const usual = new Set(rulesUnder(id, {}).map(({ text }) => text));
  return Object.entries(GAMES[id].options).flatMap(([name, option]) =>
    otherValues(option).flatMap((value) => {
      const changed = rulesUnder(id, { [name]: value }).filter(({ text }) => !usual.has(text));
      return changed.length > 0 ? [`With ${code(`${name}=${value}`)}:`, changed.map(bullet).join("\n")] : [];
    }),
  );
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
    Object.entries(changes)
      .map(([option, value]) => code(`${option}=${value}`))
      .join(", ") || "none",
  ]);
  const blocks = [
    `<!-- Written from src/games/${id}/guide.ts and src/locales/en by: npx tsx scripts/docs/build.ts -->`,
    `# ${game.words.title}`,
    game.words.tagline,
    `These are the default rules; ${code(`upcard rules ${id}`)} prints them under any [options](#options). A **given** rule is in the game's published description. A **ruling** settles what that leaves open.`,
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
