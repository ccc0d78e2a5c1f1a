import type { PlayingIndex } from "../../../analysis/counting/indices.ts";
import { betSpans, meantSitOut } from "../../../analysis/counting/ramp.ts";
import { MAX_COUNT } from "../../../analysis/counting/systems.ts";
import type { Counting } from "../../../analysis/simulator/kernel/spec.ts";
import type { SimResult } from "../../../analysis/simulator/result.ts";
import type { Rulebook } from "../../../core/game.ts";
import { caveats } from "../../../locales/en/analysis.ts";
import { printable } from "../../../util/text.ts";
import { percent, plusOrMinus, remarkLines, signed, unsignedPercent } from "../../shared/figures.ts";
import { columns, counted, formatNumber, type Terminal } from "../../shared/terminal.ts";

/** Counts that occur less often than this appear only in the JSON and the CSV. */
const RAREST_COUNT_SHOWN = 0.001;

const NO_SHOE_TO_COUNT =
  "The cards are shuffled for every round, so the count never moves a bet. Where the game allows it, add --rule penetration=0.75.";

const errorText = (error: number, rounds: number, digits?: number): string =>
  rounds > 1 ? plusOrMinus(error, digits) : "± an unknown error";
export const section = ({ bold }: Terminal, title: string, rows: readonly string[][]): string[] => [
  "",
  bold(title),
  ...columns(rows, "  "),
];

function headLines(
  { bold, paint }: Terminal,
  { game, rounds, seats, seed, blocks, interrupted, sides = {} }: SimResult,
  book: Rulebook | undefined,
): string[] {
  const ranges = blocks.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(", ");
  const isPart = blocks.length > 1 || blocks.some(([first]) => first > 1);
  const facts = [
    counted(rounds, "round"),
    seats > 1 ? `the last of ${seats} seats` : "one seat",
    ...Object.entries(sides).map(([name, share]) => `${share} of the bet on ${printable(name)}`),
    `seed ${printable(seed)}`,
    ...(isPart ? [`blocks ${ranges}`] : []),
  ];
  return [
    `${bold(book?.game.words.title ?? game)}: ${facts.join(", ")}`,
    ...(interrupted ? [paint("yellow", "Stopped early. This is the result so far.")] : []),
  ];
}

function returnLines(terminal: Terminal, result: SimResult): string[] {
  const { ev, standardError, perUnitBet, averageBet, deviation, edge, rounds } = result;
  const rows = [
    ["A round", `${terminal.bold(percent(ev))} ${errorText(standardError, rounds)} of a unit`],
    [
      "Per unit bet",
      perUnitBet
        ? `${percent(perUnitBet.ev)} ${errorText(perUnitBet.standardError, rounds)}`
        : "nothing was bet",
    ],
    ["Average bet", `${averageBet.toFixed(3)} units`],
    ["Deviation", rounds > 1 ? `${deviation.toFixed(3)} units a round` : "unknown"],
  ];
  const verdict =
    edge === "unclear"
      ? terminal.paint("yellow", "The edge cannot be told from zero. Play more rounds.")
      : `The edge is the ${edge}'s.`;
  return [
    ...section(terminal, "Return, ± one standard error", rows),
    ...(perUnitBet ? [`  ${verdict}`] : []),
  ];
}

function riskLines(terminal: Terminal, result: SimResult): string[] {
  const { n0, score, riskOfRuin, bankrollForRisk, bankroll, risk, edge } = result;
  const title = "Risk";
  if (edge === "unclear") return section(terminal, title, [["It cannot be given until the edge is known."]]);
  if (n0 === null || score === null || bankrollForRisk === null)
    return riskOfRuin === 1
      ? section(terminal, title, [["This game loses: ruin is certain, whatever the bankroll."]])
      : [];
  const ruin = riskOfRuin !== null && riskOfRuin < 1e-4 ? "under 0.01%" : unsignedPercent(riskOfRuin ?? 0);
  return section(terminal, title, [
    ["N0", counted(Math.ceil(n0), "round")],
    ["SCORE", score.toFixed(2)],
    [
      "Bankroll",
      `${counted(Math.ceil(bankrollForRisk), "unit")} for a ${Number((risk * 100).toPrecision(6))}% risk of ruin`,
    ],
    ...(bankroll === null ? [] : [["Risk of ruin", `${ruin} with ${counted(bankroll, "unit")}`]]),
  ]);
}

function chartLines(terminal: Terminal, { chartGap }: SimResult): string[] {
  const title = "Played by a chart";
  if (!chartGap)
    return section(terminal, title, [["These results do not record how far it falls short of best play."]]);
  const { chartEv, bestEv, gap, exact } = chartGap;
  return section(
    terminal,
    `${title}. ${exact ? "Solved" : "Estimated"} for a flat bet from a full shoe, without indices`,
    [
      ["The chart", percent(chartEv).padStart(9)],
      ["Best play", percent(bestEv).padStart(9), "which edge gives"],
      ["The gap", unsignedPercent(Math.abs(gap), 4).padStart(9)],
    ],
  );
}

function outcomeLines(terminal: Terminal, { outcomes, reasons }: SimResult): string[] {
  const rows = (shares: Readonly<Record<string, number>>): string[][] =>
    Object.entries(shares)
      .filter(([, part]) => part > 0)
      .map(([name, part]) => [name.replaceAll("-", " "), unsignedPercent(part, 3).padStart(8)]);
  const commonestFirst = Object.fromEntries(Object.entries(reasons).sort(([, a], [, b]) => b - a));
  return [
    ...section(terminal, "Rounds", rows(outcomes)),
    ...section(terminal, "Hands, per round", rows(commonestFirst)),
  ];
}

function countLines(terminal: Terminal, { byCount }: SimResult): string[] {
  const rows = byCount
    .filter(({ frequency }) => frequency >= RAREST_COUNT_SHOWN)
    .map(({ count, frequency, advantage, standardError, units, hands, rounds }) => [
      signed(count).padStart(5),
      unsignedPercent(frequency).padStart(9),
      `${terminal.paint(advantage < 0 ? "red" : "green", percent(advantage, 2).padStart(7))} ${errorText(standardError, rounds, 2)}`,
      units === 0 ? "sits out" : `${hands ? `${hands} × ` : ""}${formatNumber(units)}`,
    ]);
  return section(terminal, "By the count before the deal", [
    ["Count", "Frequency", "Advantage", "Bet"],
    ...rows,
  ]);
}

export function whenText({ min, max }: Pick<PlayingIndex, "min" | "max">): string {
  if (max === null) return min === null || min <= -MAX_COUNT ? "always" : `at ${signed(min)} or more`;
  if (min === max) return `at ${signed(max)}`;
  return min === null ? `at ${signed(max)} or less` : `from ${signed(min)} to ${signed(max)}`;
}

export function systemLines({ wrap }: Terminal, counting: Omit<Counting, "ramp">): string[] {
  const { tags, byColor, deckEstimate, leaveBelow, indices, insureFrom, evenMoneyFrom } = counting;
  const offer = (name: string, min: number | null): string[] =>
    min === null ? [] : [`${name} ${whenText({ min, max: null })}.`];
  const notes = [
    `Tags, from the ace or the half up: ${tags.map(signed).join(" ")}.`,
    ...(byColor ? ["A tag of +0.5 is +1 for a red card, and 0 for a black one."] : []),
    ...(deckEstimate ? [`Rounds the decks left to the nearest ${deckEstimate}.`] : []),
    ...(leaveBelow === undefined ? [] : [`Leaves for a fresh shoe below ${signed(leaveBelow)}.`]),
    ...offer("Insures", insureFrom),
    ...offer("Takes even money", evenMoneyFrom),
    ...(indices.length > 0
      ? [`Plays by ${indices.length} ${indices.length > 1 ? "indices" : "index"}, which --json lists.`]
      : []),
  ];
  return wrap(notes.join(" "));
}

function betLines(terminal: Terminal, { ramp }: Counting): string[] {
  const rows = betSpans(ramp).map((span) => [
    whenText(span),
    span.units === 0
      ? "sits out"
      : `${span.hands ? `${span.hands} hands of ` : ""}${counted(span.units, "unit")}`,
  ]);
  return ramp.length > 0 ? section(terminal, "Bets", rows) : [];
}

export function rampWarning({ ramp }: Counting): string | undefined {
  const step = meantSitOut(ramp);
  return (
    step &&
    `This ramp still bets 1 unit below its lowest step. To sit out there too, make that step "${step}".`
  );
}

/** There is no `book` for the merged parts of a user's game, whose module is not needed to add them up. */
export function reportLines(terminal: Terminal, result: SimResult, book: Rulebook | undefined): string[] {
  if (result.rounds === 0) return ["Stopped before the first block of rounds was done."];
  return [
    ...headLines(terminal, result, book),
    ...(book ? remarkLines(terminal, book) : []),
    ...(book?.banker?.family ? terminal.wrap(caveats["player-bank"], "Note: ") : []),
    ...(result.counting ? systemLines(terminal, result.counting) : []),
    ...(result.counting && book?.penetration === 0
      ? terminal.wrap(NO_SHOE_TO_COUNT).map((line) => terminal.paint("yellow", line))
      : []),
    ...(result.counting ? betLines(terminal, result.counting) : []),
    ...returnLines(terminal, result),
    ...chartLines(terminal, result),
    ...(result.perUnitBet ? riskLines(terminal, result) : []),
    ...outcomeLines(terminal, result),
    ...(result.counting ? countLines(terminal, result) : []),
  ];
}
