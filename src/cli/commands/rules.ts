import type { Game, Rulebook } from "../../core/game.ts";
import { allowedValues } from "../../core/options.ts";
import type { RuleText } from "../../games/common/guide.ts";
import { guideOf } from "../../games/guides.ts";
import { guides } from "../../locales/en/guides.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "../shared/flags.ts";
import { columns, type Terminal } from "../shared/terminal.ts";

export function rulesInWords({ bold, paint, wrap }: Terminal, book: Rulebook): string[] {
  const { isBuiltIn, words } = book.game;
  if (!isBuiltIn && words.felt(book.rules).length === 0)
    return [bold(words.title), "  Its definition does not put its rules into words: see words.felt."];
  if (!isBuiltIn)
    return [
      bold(words.title),
      ...[words.tagline, ...words.felt(book.rules)].filter(Boolean).flatMap((line) => wrap(line, "  ")),
    ];
  const ruleLines = ({ source, text, why }: RuleText): string[] =>
    wrap(
      why ? `${text} Why: ${why}` : text,
      `  ${paint(source === "given" ? "green" : "yellow", source.padEnd(6))}  `,
    );
  return [
    bold(book.game.words.title),
    ...wrap("A given rule is in what is published about the game. A ruling settles what that leaves open."),
    ...guideOf(book.id, guides)
      .sections(book.rules)
      .flatMap((section) => ["", bold(section.heading), ...section.rules.flatMap(ruleLines)]),
  ];
}

function optionLines({ bold, paint }: Terminal, { game, rules }: Rulebook): string[] {
  const rows = Object.entries(game.options).map(([name, option]) => {
    const value = `${rules[name]}`;
    return [
      name,
      rules[name] === option.default ? value : paint("yellow", `${value} *`),
      paint("dim", allowedValues(option)),
    ];
  });
  return [
    "",
    bold("Options in force (set with --rule key=value; * is not the default)"),
    ...columns(rows, "  "),
  ];
}

function presetLines({ bold, wrap }: Terminal, game: Game): string[] {
  const changesText = (changes: object): string =>
    Object.entries(changes)
      .map((change) => change.join("="))
      .join(", ") || "The defaults";
  const presets = game.isBuiltIn
    ? guideOf(game.id, guides).presets
    : Object.fromEntries(
        Object.entries(game.presets).map(([name, changes]) => [name, { help: changesText(changes) }]),
      );
  if (Object.keys(presets).length === 0) return [];
  const width = Math.max(...Object.keys(presets).map((name) => name.length));
  return [
    "",
    bold("Presets (choose with --preset)"),
    ...Object.entries(presets).flatMap(([name, { help }]) => wrap(help, `  ${name.padEnd(width)}  `)),
  ];
}

export function rules(terminal: Terminal, game: Game, flags: RuleFlags & JsonFlag): void {
  const book = chooseRules(game, flags);
  if (flags.json) terminal.printJson(book.rules);
  else
    terminal.print(
      ...rulesInWords(terminal, book),
      ...optionLines(terminal, book),
      ...presetLines(terminal, game),
    );
}
