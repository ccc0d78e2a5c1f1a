import type { Remote } from "comlink";
import type { ChartReport } from "../../analysis/chart/basic-strategy.ts";
import { chartJson, translatedChartCsv } from "../../analysis/chart/export.ts";
import { chartSvg } from "../../analysis/chart/svg.ts";
import type { Rulebook } from "../../core/game.ts";
import { gameWords } from "../i18n/index.ts";
import { printText, remarkTexts, studyText } from "../i18n/screens.ts";
import { gameAndRulesOf } from "../platform/background.ts";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { localConnection } from "../play/state/local-connection.ts";
import type { Mode } from "../storage/modes.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Pending } from "../ui/Pending.tsx";
import { ChartTables, GameValues, hasUpCard } from "./ChartTables.tsx";
import type { ChartApi } from "./chart.worker.ts";
import { Grader } from "./Grader.tsx";
import { useChartWorker } from "./use-chart-worker.ts";

const words = studyText.chart;
const FORMATS = [
  { format: "csv", type: "text/csv", write: (report: ChartReport) => translatedChartCsv(report, printText) },
  { format: "svg", type: "image/svg+xml", write: (report: ChartReport) => chartSvg(report, printText) },
  { format: "json", type: "application/json", write: chartJson },
];

const requestChart = (api: Remote<ChartApi>, book: Rulebook) => api.chart(gameAndRulesOf(book));

const ParSheetLink = ({ to }: { to: string }) => (
  <a class="chart-link" href={to}>
    <span>
      {studyText.parSheet.link} <small>{studyText.parSheet.linkHelp}</small>
    </span>
    <Icon name="forward" />
  </a>
);

/**
 * The basic strategy for these rules, with its value, its downloads and the grader. A live table shows it too, but
 * with no address of a `parSheet`.
 */
export function StrategyChart({ book, parSheet }: { book: Rulebook; parSheet?: string }) {
  const { status, result: report } = useChartWorker(book, requestChart);
  if (status !== "ready" || !report) return <Pending failed={status === "failed"} />;
  return (
    <>
      <small>{hasUpCard(report) ? words.intro : words.introNoUpCard}</small>
      <small>{gameWords(book).felt(book.rules).join(" · ")}</small>
      <ChartTables chart={report} />
      <div class="chart-columns">
        <section>
          <h2>{words.worth}</h2>
          <GameValues
            values={{ [words.byChart]: report.ev, [words.byBestPlay]: report.bestEv }}
            caveats={report.caveats}
          />
          <small>{words.valuesHelp}</small>
          {remarkTexts(book).map((remark) => (
            <small key={remark}>{remark}</small>
          ))}
          {parSheet && <ParSheetLink to={parSheet} />}
          <h2>{words.download}</h2>
          <div class="downloads">
            {FORMATS.map(({ format, type, write }) => (
              <Button
                key={format}
                onClick={() => download(`${book.id}-chart.${format}`, write(report), type)}
              >
                {format.toUpperCase()}
              </Button>
            ))}
          </div>
        </section>
        <Grader book={book} />
      </div>
    </>
  );
}

export function ChartScreen({ mode }: { mode: Mode }) {
  const { book } = localConnection(mode).state.value;
  return (
    <div class="chart-screen" data-wide={book.deal.includes("dealer") || undefined}>
      <Page title={words.title(gameWords(book).title)} parent={href("play", mode.id)}>
        <StrategyChart book={book} parSheet={href("par-sheet", mode.id)} />
      </Page>
    </div>
  );
}
