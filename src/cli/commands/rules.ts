import type { Rulebook } from "../../core/game.ts";
import { allowedValues } from "../../core/options.ts";
import type { GameGuide, RuleText } from "../../core/words.ts";
import { GUIDES } from "../../games/guides.ts";
import { gameId } from "../../games/index.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "../shared/flags.ts";
import { columns, paint, print, printJson, wrap } from "../shared/terminal.ts";

const heading = (text: string): string[] => ["", paint("bold", text)];

const ruleLines = ({ source, text, why }: RuleText): string[] =>
  wrap(
    why ? `${text} Why: ${why}` : text,
    `  ${paint(source === "given" ? "green" : "yellow", source.padEnd(6))}  `,
  );

export const rulesInWords = (book: Rulebook): string[] => [
  paint("bold", book.game.words.title),
  ...wrap("A given rule is in the game's published description. A ruling settles what that leaves open."),
  ...GUIDES[gameId(book.id)]
    .sections(book.rules)
    .flatMap((section) => [...heading(section.heading), ...section.rules.flatMap(ruleLines)]),
];

function optionLines({ game, rules }: Rulebook): string[] {
  const rows = Object.entries(game.options).map(([name, option]) => {
    const value = `${rules[name]}`;
    return [
      name,
      rules[name] === option.default ? value : paint("yellow", `${value} *`),
      paint("dim", allowedValues(option)),
    ];
  });
  return [
    ...heading("Options in force (set with --rule key=value; * is not the default)"),
    ...columns(rows, "  "),
  ];
}

function presetLines({ presets }: GameGuide): string[] {
  const width = Math.max(...Object.keys(presets).map((name) => name.length));
  return [
    ...heading("Presets (choose with --preset)"),
    ...Object.entries(presets).flatMap(([name, { help }]) => wrap(help, `  ${name.padEnd(width)}  `)),
  ];
}

export function rules(game: string, flags: RuleFlags & JsonFlag): void {
  const book = chooseRules(game, flags);
  if (flags.json) printJson(book.rules);
  else print(...rulesInWords(book), ...optionLines(book), ...presetLines(GUIDES[gameId(game)]));
}
