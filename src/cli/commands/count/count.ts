import type { Indices } from "../../../analysis/counting/indices.ts";
import { readCount } from "../../../analysis/counting/input.ts";
import type { RampStep } from "../../../analysis/counting/ramp.ts";
import {
  computeRemovals,
  type RatedTags,
  type Removals,
  rateTags,
} from "../../../analysis/counting/removal.ts";
import {
  checkTop,
  type IndicesReport,
  indicesReport,
  readBets,
  solvedCountFor,
} from "../../../analysis/counting/solve-indices.ts";
import type { CountRule } from "../../../analysis/counting/systems.ts";
import type { IndexGrade } from "../../../analysis/grade/indices/grade-indices.ts";
import { type GameModel, modelForManySolves } from "../../../analysis/solver/model.ts";
import { badInput } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { printedChart } from "../../../locales/en/chart.ts";
import { caveatLines, percent, signed } from "../../shared/figures.ts";
import {
  chooseFormat,
  chooseRules,
  type FormatFlags,
  parseNumber,
  type RuleFlags,
} from "../../shared/flags.ts";
import { columns, type Terminal } from "../../shared/terminal.ts";
import { rankingLines } from "./ranking-lines.ts";

interface CountFlags extends RuleFlags, FormatFlags {
  readonly count?: string;
  readonly ramp?: string;
  readonly top?: string;
  readonly indexSet?: string;
}

const FORMATS = ["table", "csv", "json", "svg"] as const;
type Format = (typeof FORMATS)[number];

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
    ["Card    Effect", ...rated.map(({ title }) => alignedUnder(title, title))].map(bold),
    ...effects.map(({ card, value, effect }, kind) => [
      (value === 0.5 ? "½" : card).padEnd(4) + percent(effect).padStart(10),
      ...rated.map(({ title, tags }) => alignedUnder(title, signed(tags[kind] ?? 0))),
    ]),
    [
      "Correlation",
      ...rated.map(({ title, bettingCorrelation }) => alignedUnder(title, bettingCorrelation.toFixed(3))),
    ],
  ]);
}

/** `--index-set top:18` is `--top 18`, as it is in `sim`. */
function readChoice({ count, ramp, top, indexSet }: CountFlags, format: Format) {
  const isFile = format === "csv" || format === "svg";
  const needsCount = {
    "--ramp": ramp,
    "--top": top,
    "--index-set": indexSet,
    [`--format ${format}`]: isFile || undefined,
  };
  const [needy] = Object.entries(needsCount).find(([, given]) => given !== undefined) ?? [];
  if (count === undefined && needy) throw badInput(`${needy} needs a count. Add one, such as --count hi-lo.`);
  if (top !== undefined && indexSet !== undefined)
    throw badInput("--top and --index-set both choose the indices. Leave one out.");
  const best = top ?? /^top:(.*)/i.exec(indexSet ?? "")?.[1];
  const path = best === undefined ? indexSet : undefined;
  if (path !== undefined && format === "csv")
    throw badInput(
      "Your own indices are priced as a table or as JSON, or drawn as SVG. Leave out --format csv.",
    );
  return {
    path,
    top: checkTop(best === undefined ? undefined : parseNumber(best, "--top")),
    ramp: readBets(ramp),
  };
}

async function gradeFile(model: GameModel, rule: CountRule, ramp: readonly RampStep[], path: string) {
  const file = (await import("../../shared/index-file.ts")).indexFile(path);
  const { gradeIndexFile } = await import("../../../analysis/grade/indices/grade-indices.ts");
  return gradeIndexFile(solvedCountFor(model, rule), ramp, file);
}

async function cardSvg(model: GameModel, count: CountRule, indices: Indices): Promise<string> {
  const { chartForCard } = await import("../../../analysis/counting/card-chart.ts");
  const { indexCardSvg } = await import("../../../analysis/counting/card.ts");
  const { indexCard } = await import("../../../locales/en/indices.ts");
  return indexCardSvg({ ...indices, count, chart: chartForCard(model, indices) }, printedChart, indexCard);
}

function printRemovals(
  terminal: Terminal,
  model: GameModel,
  flags: CountFlags,
  report?: IndicesReport,
  own?: IndexGrade,
) {
  const { bold, print, printJson } = terminal;
  const { book } = model;
  const removals = computeRemovals(model);
  const effects = removals.effects.map(({ effect }) => effect);
  const rated = report && { ...rateTags(model, effects, [...report.tags]), ...report };
  if (flags.json) {
    printJson({ ...removals, game: book.id, rules: book.rules, count: rated, own });
    return;
  }
  print(
    `${book.game.words.title}, best play from a full shoe: ${bold(percent(removals.ev))}`,
    "What taking one card out adds to that, and each system's tags and betting correlation:",
    "",
    ...removalLines(terminal, removals, rated),
    ...caveatLines(terminal, removals),
    "",
    ...(report
      ? rankingLines(terminal, model, report, flags.ramp)
      : [
          `For playing indices, add --count "${removals.suggested.tags}"${removals.systems.length > 0 ? " or --count hi-lo" : ""}.`,
        ]),
  );
}

export async function count(terminal: Terminal, game: Game, given: CountFlags): Promise<void> {
  const model = modelForManySolves(chooseRules(game, given));
  const format = chooseFormat(given, FORMATS);
  const flags = { ...given, json: format === "json" };
  const { path, top, ramp } = readChoice(flags, format);
  if (flags.count === undefined) return printRemovals(terminal, model, flags);
  const rule = readCount(model, flags.count);
  const own = path === undefined ? undefined : await gradeFile(model, rule, ramp, path);
  const report = indicesReport(model, rule, ramp, top);
  const { stdout } = terminal.io;
  if (format === "svg") stdout.write(await cardSvg(model, rule, own ?? report));
  else if (format === "csv")
    stdout.write((await import("../../../analysis/counting/csv.ts")).indicesCsv(report));
  else if (own && format === "table")
    terminal.print(...(await import("./price-lines.ts")).priceLines(terminal, model, own, flags.ramp));
  else printRemovals(terminal, model, flags, report, own);
}
