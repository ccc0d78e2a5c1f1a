import { whyNoRamp } from "../../analysis/counting/no-ramp.ts";
import type { Outlook } from "../../analysis/counting/outlook.ts";
import { wholeNumbers } from "../../util/data.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { amountText, netText } from "../i18n/index.ts";
import { labText, percentText, workbenchText } from "../i18n/screens.ts";
import { PlotCanvas } from "../ui/PlotCanvas.tsx";
import { compactText, numberText } from "./figures.tsx";
import type { Answer } from "./workbench-answer.ts";
import type { Stakes } from "./workbench-settings.ts";

const words = workbenchText.forecast;
const POINTS = 40;
/** In standard deviations each way, the bands that hold nine players in ten, and half of them. */
const BANDS = [1.645, 0.674];

function chanceText(chance: number): string {
  if (chance < 0.001) return `< ${percentText(0.001, 1, "never")}`;
  return chance > 0.999 && chance < 1
    ? `> ${percentText(0.999, 1, "never")}`
    : percentText(chance, chance < 0.1 ? 1 : 0, "never");
}

function sentenceOf({ trip: { hours, win, deviation, chanceBehind } }: Outlook): string {
  const say = win < 0 ? words.loses : words.wins;
  return say(amountText(hours), numberText(Math.abs(win)), numberText(deviation), chanceText(chanceBehind));
}

function drawingOf({ trip: { hours, win, deviation, bankroll } }: Outlook) {
  // The points crowd toward the start, where the bands bend most.
  const shares = wholeNumbers(0, POINTS).map((point) => (point / POINTS) ** 2);
  const line = (deviations: number) =>
    shares.map((share) => Math.max(-bankroll, win * share + deviations * deviation * Math.sqrt(share)));
  return {
    x: { label: words.hours, values: shares.map((share) => share * hours), text: compactText },
    traces: [
      { name: words.plot, values: line(0), bands: BANDS.map((band) => [line(-band), line(band)] as const) },
    ],
    yText: (chips: number) => compactText(chips).replace("-", "−"),
  };
}

/** Why no ramp will do, or that an edited one takes more risk than was asked for. */
function cautionOf({ problem, outlook }: Answer, risk: number): string | false {
  if (problem) return whyNoRamp(problem, true, workbenchText.noRamp);
  return outlook.riskOfRuin > risk * 1.001 && words.risky(chanceText(outlook.riskOfRuin));
}

interface ForecastProps {
  answer: Answer | undefined;
  risk: number;
  isWaiting: boolean;
}

/** The first thing on the screen: what the hours ahead should bring, in a sentence and a plot. A caution comes before both. */
export function Forecast({ answer, risk, isWaiting }: ForecastProps) {
  const caution = answer && cautionOf(answer, risk);
  const sentence = answer ? sentenceOf(answer.outlook) : isWaiting ? words.waiting : words.notDealt;
  return (
    <section class="forecast" aria-label={words.title} aria-busy={!answer && isWaiting}>
      <p class="forecast-sentence" data-caution={Boolean(caution) || undefined}>
        {answer?.problem ? caution : [caution, sentence].filter(Boolean).join(" ")}
      </p>
      {answer ? (
        <PlotCanvas drawing={drawingOf(answer.outlook)} label={words.plot} />
      ) : (
        <div class="plot-frame" />
      )}
      <small>{words.plot}</small>
    </section>
  );
}

export function OutlookTable({ outlook, stakes }: { outlook: Outlook; stakes: Stakes }) {
  const { perHour, standardError, deviationPerHour, averageBet, n0, score, riskOfRuin, trip, goal } = outlook;
  const inCents = (chips: number): number => Math.round(100 * chips) / 100;
  const { none } = labText.figures;
  const rows = [
    [
      words.perHour,
      <>
        {netText(inCents(perHour))}
        <small>± {numberText(standardError, 2)}</small>
      </>,
    ],
    [words.deviation, numberText(deviationPerHour)],
    [labText.figures.averageBet, numberText(averageBet, 2)],
    [labText.figures.ruin, chanceText(riskOfRuin)],
    [words.tripRisk(amountText(trip.bankroll), amountText(trip.hours)), chanceText(trip.riskOfRuin)],
    [words.goal(amountText(goal.win)), chanceText(goal.chance)],
    [labText.figures.n0, n0 === null ? none : numberText(n0)],
    [labText.figures.score, score === null ? none : numberText(score, 1)],
  ];
  return (
    <section>
      <h2>{words.figures}</h2>
      <FigureTable label={words.figures} head={[labText.figures.figure, labText.figures.value]} rows={rows} />
      <small>{n0 === null ? words.noLongRun : words.longRun(numberText(n0 / stakes.roundsPerHour))}</small>
    </section>
  );
}
