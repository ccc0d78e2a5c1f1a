import { amountText, netText, t } from "../i18n/index.ts";
import { reviewText as words } from "../i18n/screens.ts";
import {
  breakdownOf,
  MIN_ROUNDS_FOR_LUCK,
  type ModeTotals,
  ORIGIN,
  rarityOf,
  type SeriesPoint,
} from "../storage/journal/totals.ts";
import { PlotCanvas } from "../ui/PlotCanvas.tsx";

/** The normal approximation is not reliable for a chance smaller than this. */
const RAREST = 0.001;

/** The parts of a result, in the order shown. Each line has its own pattern, so that colour is not the only cue. */
const LINE_STYLES = {
  edge: { stroke: "#f6efdf", width: 2, dash: [2, 4] },
  mistakes: { stroke: "#ffa79e", width: 2, dash: [9, 5] },
  clock: { stroke: "#c9a8f0", width: 2, dash: [9, 3, 2, 3] },
  luck: { stroke: "#7cc8f5", width: 1, dash: [] },
  net: { stroke: "#e8c268", width: 3, dash: [] },
};

type ResultPart = keyof typeof LINE_STYLES;

function Swatch({ part }: { part: ResultPart }) {
  const { stroke, width, dash } = LINE_STYLES[part];
  return (
    <svg width="26" height="8" aria-hidden="true">
      <path d="M0 4h26" stroke={stroke} stroke-width={width} stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}

function BreakdownPlot({ points, shown }: { points: readonly SeriesPoint[]; shown: readonly ResultPart[] }) {
  const parts = points.map(breakdownOf);
  const x = {
    label: words.rounds,
    values: points.map(({ rounds }) => rounds),
    text: (rounds: number) => (Number.isInteger(rounds) ? amountText(rounds) : ""),
  };
  const traces = shown.map((name) => ({
    name,
    style: LINE_STYLES[name],
    values: parts.map((each) => each[name]),
  }));
  return <PlotCanvas drawing={{ x, traces, yText: netText }} label={words.splitHelp} />;
}

function luckSentence(totals: ModeTotals): string {
  const rarity = rarityOf(totals);
  if (!rarity) return words.tooFew(MIN_ROUNDS_FOR_LUCK);
  const { deviation, deviations, chance } = rarity;
  const { some, much, asFar } = deviations >= 0 ? words.goodLuck : words.badLuck;
  const luck = Math.abs(deviations) < 1 ? words.ordinaryLuck : Math.abs(deviations) < 2 ? some : much;
  const percent = new Intl.NumberFormat(t.locale, { style: "percent", maximumSignificantDigits: 2 });
  const share = chance < RAREST ? words.under(percent.format(RAREST)) : words.about(percent.format(chance));
  return `${luck} ${words.rarity(share, asFar, amountText(Math.round(deviation)))}`;
}

/** Splits the player's result into the edge, the cost of mistakes and luck. */
export function Breakdown({ totals, againstPerson }: { totals: ModeTotals; againstPerson: boolean }) {
  const { priced, series, rounds } = totals;
  const parts = breakdownOf(priced);
  const points = [ORIGIN, ...series.filter((point) => point.rounds < priced.rounds), priced];
  const shown = (Object.keys(LINE_STYLES) as ResultPart[]).filter(
    (part) => part !== "clock" || parts.clock !== 0,
  );
  const names = {
    ...words.parts,
    edge: words.edge[priced.edge > 0 ? "yours" : againstPerson ? "theirs" : "house"],
  };
  return (
    <section aria-label={words.split}>
      <h2>{words.split}</h2>
      {priced.rounds > 0 && (
        <>
          <BreakdownPlot points={points} shown={shown} />
          <dl class="panel review-parts">
            {shown.map((part) => (
              <div key={part}>
                <dt>
                  <Swatch part={part} />
                  {names[part]}
                </dt>
                <dd data-part={part}>{netText(parts[part])}</dd>
              </div>
            ))}
          </dl>
          <p data-luck>{luckSentence(totals)}</p>
        </>
      )}
      {priced.rounds < rounds && <small>{words.unpriced(amountText(rounds - priced.rounds))}</small>}
    </section>
  );
}
