import type { ComponentChildren } from "preact";
import type { ChartGap } from "../../analysis/chart/value.ts";
import type { SimResult } from "../../analysis/simulator/result.ts";
import type { Rulebook } from "../../core/game.ts";
import { isPenetration } from "../../core/options.ts";
import { at } from "../../util/data.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { labText, percentText, remarkTexts, studyText } from "../i18n/screens.ts";
import { type MeasuredReturn, numberText, returnCell, sideHeadings, tickPercentText } from "./figures.tsx";
import type { LabSettings } from "./lab-settings.ts";

const words = labText.figures;
/** A gap between basic strategy and best play is highlighted from this size, at which it could mislead. */
const WIDE_GAP = 0.001;

function notesOnSide(
  book: Rulebook,
  { counting, edge, perUnitBet }: SimResult,
  settings: LabSettings,
): string[] {
  const { noShoe, dealFurther, noInsurance, noBets, unclear } = labText.notes;
  const notes = remarkTexts(book);
  if (book.banker?.family) notes.push(studyText.caveats["player-bank"]);
  if (counting && book.penetration === 0)
    notes.push(Object.values(book.game.options).some(isPenetration) ? `${noShoe} ${dealFurther}` : noShoe);
  const canInsure = settings.books.some(({ insurance }) => insurance);
  if (counting && canInsure && settings.insureAt.trim() && !book.insurance) notes.push(noInsurance);
  if (!perUnitBet) notes.push(noBets);
  else if (edge === "unclear") notes.push(unclear);
  return notes;
}

/** Warnings to show beside the figures. In a comparison, a note that applies to only one side names that side. */
function notesOf(settings: LabSettings, results: readonly SimResult[]): string[] {
  const sides = results.map((result, side) => notesOnSide(at(settings.books, side), result, settings));
  const named = sides.flatMap((notes, side) =>
    notes.map((note) =>
      sides.every((each) => each.includes(note)) ? note : `${labText.side(side)}. ${note}`,
    ),
  );
  return [...new Set(named)];
}

/** The sides are dealt from different seeds, so their errors are independent. */
const differenceOf = (a?: MeasuredReturn | null, b?: MeasuredReturn | null): MeasuredReturn | undefined =>
  a && b ? { ...a, ev: b.ev - a.ev, standardError: Math.hypot(a.standardError, b.standardError) } : undefined;

const orNone = (value: number | null, digits: number): string =>
  value === null ? words.none : numberText(value, digits);

function ruinText({ riskOfRuin, ev }: SimResult): string {
  if (riskOfRuin === null) return words.none;
  if (ev <= 0) return words.certain;
  return riskOfRuin < 0.001 ? `< ${percentText(0.001, 1, "never")}` : percentText(riskOfRuin, 1, "never");
}

function gapText({ chartEv, bestEv, gap, exact }: ChartGap): string {
  const about = exact ? "" : "≈ ";
  return words.gap(
    about + percentText(chartEv, 3),
    about + percentText(bestEv, 3),
    about + percentText(gap, 3, "never"),
  );
}

export function Statistics({ settings, results }: { settings: LabSettings; results: readonly SimResult[] }) {
  const [a, b] = results;
  if (!a) return null;
  const head = [words.figure, ...sideHeadings(results, words.value)];
  const row = (name: string, cell: (result: SimResult) => ComponentChildren) => [name, ...results.map(cell)];
  const returnRows = (name: string, pick: (result: SimResult) => MeasuredReturn | null) => [
    row(name, (result) => returnCell(pick(result))),
    ...(b
      ? [[<small key="name">{words.difference}</small>, "", returnCell(differenceOf(pick(a), pick(b)))]]
      : []),
  ];
  const difference = differenceOf(a, b);
  const isNoise = difference && Math.abs(difference.ev) < 2 * difference.standardError;
  const notes = [...notesOf(settings, results), ...(isNoise ? [words.noise] : [])];
  const rows = [
    ...returnRows(words.ev, (result) => result),
    ...(a.counting?.ramp.length
      ? [
          ...returnRows(
            words.perUnitBet,
            ({ perUnitBet, rounds }) => perUnitBet && { ...perUnitBet, rounds },
          ),
          row(words.averageBet, ({ averageBet }) => numberText(averageBet, 2)),
        ]
      : []),
    row(words.deviation, ({ deviation, rounds }) => orNone(rounds > 1 ? deviation : null, 3)),
    row(words.n0, ({ n0 }) => orNone(n0, 0)),
    row(words.score, ({ score }) => orNone(score, 1)),
    row(words.ruin, ruinText),
    row(words.bankrollFor(tickPercentText(a.risk)), ({ bankrollForRisk }) => orNone(bankrollForRisk, 0)),
  ];
  const outcomes = (Object.keys(words.outcomes) as (keyof typeof words.outcomes)[])
    .filter((outcome) => results.some(({ outcomes }) => (outcomes[outcome] ?? 0) > 0))
    .map((outcome) =>
      row(words.outcomes[outcome], ({ outcomes }) => percentText(outcomes[outcome] ?? 0, 2, "never")),
    );
  return (
    <>
      <FigureTable label={words.title} head={head} rows={rows} />
      {notes.length > 0 && (
        <ul class="lab-notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <small>{words.help}</small>
      <small>{words.byChart}</small>
      {results.map(
        ({ chartGap }, side) =>
          chartGap && (
            <p key={side} class="lab-gap" data-wide={chartGap.gap >= WIDE_GAP || undefined}>
              {b && `${labText.side(side)}. `}
              {gapText(chartGap)}
            </p>
          ),
      )}
      <details>
        <summary>{words.outcomesTitle}</summary>
        <FigureTable label={words.outcomesTitle} head={head} rows={outcomes} />
      </details>
    </>
  );
}
