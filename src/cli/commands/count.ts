import type { PlayingIndex } from "../../analysis/counting/indices.ts";
import { readCount } from "../../analysis/counting/input.ts";
import { computeRemovals, type RatedTags, type Removals, rateTags } from "../../analysis/counting/removal.ts";
import {
  checkTop,
  type IndicesReport,
  indicesReport,
  readBets,
} from "../../analysis/counting/solve-indices.ts";
import { startingCount } from "../../analysis/counting/systems.ts";
import { type GameModel, modelForManySolves } from "../../analysis/solver/model.ts";
import type { Game } from "../../core/game.ts";
import { cellText } from "../../locales/en/chart.ts";
import { caveatLines, percent, signed } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, parseNumber, type RuleFlags } from "../shared/flags.ts";
import { columns, type Terminal } from "../shared/terminal.ts";

interface CountFlags extends RuleFlags, JsonFlag {
  readonly count?: string;
  readonly ramp?: string;
  readonly top?: string;
}

function whenText({ min, max }: Pick<PlayingIndex, "min" | "max">): string {
  if (min === null) return max === null ? "any" : `${signed(max)} or less`;
  if (max === null) return `${signed(min)} or more`;
  return min === max ? signed(min) : `${signed(min)} to ${signed(max)}`;
}

function removalLines(
  { bold }: Terminal,
  { effects, systems, suggested }: Removals,
  own: RatedTags | undefined,
): string[] {
  const isNamed = systems.some(({ tags }) => String(tags) === String(own?.tags));
  const rated = [
    ...systems,
    { title: "Suggested", ...suggested },
    ...(own && !isNamed ? [{ title: "Yours", ...own }] : []),
  ];
  const alignedUnder = (title: string, text: string): string => text.padStart(Math.max(title.length, 5));
  return columns([
    ["Card", "Effect".padStart(11), ...rated.map(({ title }) => alignedUnder(title, title))].map(bold),
    ...effects.map(({ card, value, effect }, kind) => [
      value === 0.5 ? "½" : card,
      percent(effect).padStart(11),
      ...rated.map(({ title, tags }) => alignedUnder(title, signed(tags[kind] ?? 0))),
    ]),
    [
      "",
      "Correlation",
      ...rated.map(({ title, bettingCorrelation }) => alignedUnder(title, bettingCorrelation.toFixed(3))),
    ],
  ]);
}

function indexLines(
  { bold, wrap }: Terminal,
  model: GameModel,
  { balanced, indices, insureFrom, evenMoneyFrom, ...rule }: IndicesReport,
): string[] {
  const meaning = balanced
    ? "the true count: the running count per unseen deck, floored"
    : `the running count, which starts at ${signed(startingCount(model, rule))}`;
  const offer = (name: string, min: number | null): string[] =>
    min === null ? [] : [`Take ${name} at ${whenText({ min, max: null })}.`];
  const rows = indices.map((index, place) => [
    index.hand === indices[place - 1]?.hand ? "" : index.hand,
    index.vs,
    whenText(index),
    cellText(index.plays),
  ]);
  return [
    ...wrap(`Indices are by ${meaning}. It includes your cards and the up card. Otherwise play the chart.`),
    ...offer("insurance", insureFrom),
    ...offer("even money", evenMoneyFrom),
    "",
    ...(rows.length > 0
      ? columns([["Hand", "Vs", "Count", "Play"].map(bold), ...rows])
      : ["No count calls for a departure from the chart."]),
  ];
}

export function count(terminal: Terminal, game: Game, flags: CountFlags): void {
  const { bold, print, printJson } = terminal;
  const book = chooseRules(game, flags);
  const model = modelForManySolves(book);
  const rule = flags.count === undefined ? undefined : readCount(model, flags.count);
  const removals = computeRemovals(model);
  const effects = removals.effects.map(({ effect }) => effect);
  const own = rule && {
    ...rateTags(model, effects, [...rule.tags]),
    ...indicesReport(
      model,
      rule,
      readBets(flags.ramp),
      checkTop(flags.top === undefined ? undefined : parseNumber(flags.top, "--top")),
    ),
  };
  if (flags.json) {
    printJson({ ...removals, game: book.id, rules: book.rules, count: own });
    return;
  }
  print(
    `${book.game.words.title}, best play from a full shoe: ${bold(percent(removals.ev))}`,
    "What taking one card out adds to that, and each system's tags and betting correlation:",
    "",
    ...removalLines(terminal, removals, own),
    ...caveatLines(terminal, removals),
    "",
    ...(own
      ? indexLines(terminal, model, own)
      : [
          `For playing indices, add --count "${removals.suggested.tags}"${removals.systems.length > 0 ? " or --count hi-lo" : ""}.`,
        ]),
  );
}
