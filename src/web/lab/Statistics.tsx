import type { ComponentChildren } from "preact";
import type { ChartGap } from "../../analysis/simulator/best-chart.ts";
import type { SimResult } from "../../analysis/simulator/result.ts";
import { labText } from "../i18n/lab.ts";
import { percentText } from "../i18n/study.ts";
import { Table } from "./DataTable.tsx";
import { numberText, tickPercentText } from "./numbers.ts";

const words = labText.figures;
/** A gap from best play that is large enough to mislead is highlighted. */
const WIDE_GAP = 0.001;

/** One round shows no spread, so it has no error. */
type Return = Pick<SimResult, "ev" | "standardError"> & { rounds?: number };

export const returnCell = (figure: Return | null | undefined, digits = 3): ComponentChildren =>
  figure ? (
    <>
      {percentText(figure.ev, digits)}
      <small>± {figure.rounds === 1 ? "?" : percentText(figure.standardError, digits, "never")}</small>
    </>
  ) : (
    words.none
  );

export const sideHeads = (sides: readonly unknown[], alone: string): string[] =>
  sides.length > 1 ? labText.sides : [alone];

/** The sides are dealt from different seeds, so their errors add as independent ones. */
const differenceOf = (a?: Return | null, b?: Return | null): Return | undefined =>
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

export function Figures({ results, notes }: { results: readonly SimResult[]; notes: readonly string[] }) {
  const [a, b] = results;
  if (!a) return null;
  const head = [words.figure, ...sideHeads(results, words.value)];
  const row = (name: string, cell: (result: SimResult) => ComponentChildren) => [name, ...results.map(cell)];
  const returnRows = (name: string, pick: (result: SimResult) => Return | null) => [
    row(name, (result) => returnCell(pick(result))),
    ...(b
      ? [[<small key="name">{words.difference}</small>, "", returnCell(differenceOf(pick(a), pick(b)))]]
      : []),
  ];
  const difference = differenceOf(a, b);
  const isNoise = difference && Math.abs(difference.ev) < 2 * difference.standardError;
  const allNotes = isNoise ? [...notes, words.noise] : notes;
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
    .filter((outcome) => results.some(({ outcomes }) => outcomes[outcome] > 0))
    .map((outcome) =>
      row(words.outcomes[outcome], ({ outcomes }) => percentText(outcomes[outcome], 2, "never")),
    );
  return (
    <>
      <Table label={words.title} head={head} rows={rows} />
      {allNotes.length > 0 && (
        <ul class="lab-notes">
          {allNotes.map((note) => (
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
        <Table label={words.outcomesTitle} head={head} rows={outcomes} />
      </details>
    </>
  );
}
