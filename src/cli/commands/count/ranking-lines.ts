import { bookIndex, type CountSpan } from "../../../analysis/counting/index-text.ts";
import { isInsurance, type RankedEntry, rankedEntries } from "../../../analysis/counting/ranking.ts";
import type { IndicesReport } from "../../../analysis/counting/solve-indices.ts";
import { MAX_COUNT, startingCount } from "../../../analysis/counting/systems.ts";
import type { GameModel } from "../../../analysis/solver/model.ts";
import { cellText } from "../../../locales/en/chart.ts";
import { percent, signed } from "../../shared/figures.ts";
import { columns, type Terminal } from "../../shared/terminal.ts";

function whenText({ min, max }: CountSpan): string {
  if (min === null || min === -MAX_COUNT) return max === null ? "any" : `${signed(max)} or less`;
  if (max === null) return `${signed(min)} or more`;
  return min === max ? signed(min) : `${signed(min)} to ${signed(max)}`;
}

export function gainNote({ book }: GameModel, ramp: string | undefined): string {
  if (book.penetration === 0)
    return "The cards are shuffled for every round, so an index gains next to nothing. Where the game allows it, add --rule penetration=0.75.";
  return `Gains are shares of a unit a round, ${ramp === undefined ? "for a flat bet; --ramp gives them for your bets" : "with this ramp"}.`;
}

function cellsOf(entry: RankedEntry): string[] {
  if (!isInsurance(entry))
    return [entry.hand, entry.vs, whenText(entry), cellText(entry.plays), bookIndex(entry)];
  const span = { min: entry.insureFrom ?? entry.evenMoneyFrom, max: null };
  return [
    entry.insureFrom === null ? "even money" : "insurance",
    "",
    whenText(span),
    "take",
    bookIndex(span),
  ];
}

export function rankingLines(
  { bold, wrap }: Terminal,
  model: GameModel,
  report: IndicesReport,
  ramp: string | undefined,
): string[] {
  const meaning = report.balanced
    ? "the true count: the running count per unseen deck, floored"
    : `the running count, which starts at ${signed(startingCount(model, report))}`;
  const offer = (name: string, min: number | null): string[] =>
    min === null ? [] : [`Take ${name} at ${whenText({ min, max: null })}.`];
  let total = 0;
  const rows = rankedEntries(report).map((entry, place) => {
    total += entry.gain;
    return [...cellsOf(entry), percent(entry.gain), percent(total), String(place + 1).padStart(4)];
  });
  return [
    ...wrap(
      `Indices are by ${meaning}. It includes your cards and the up card. Otherwise play the chart. ${gainNote(model, ramp)}`,
    ),
    ...offer("insurance", report.insureFrom),
    ...offer("even money", report.evenMoneyFrom),
    "",
    ...(rows.length > 0
      ? columns([["Hand", "Vs", "Count", "Play", "In books", "Gain", "So far", "Rank"].map(bold), ...rows])
      : ["No count calls for a departure from the chart."]),
  ];
}
