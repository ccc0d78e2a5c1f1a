import "./par-sheet.css";
import type { Remote } from "comlink";
import { sheetHtml } from "../../analysis/par-sheet/html.ts";
import { layOutSheet } from "../../analysis/par-sheet/layout.ts";
import type { ParSheet } from "../../analysis/par-sheet/par-sheet.ts";
import type { Rulebook } from "../../core/game.ts";
import { ChartTables } from "../chart/ChartTables.tsx";
import type { ChartApi } from "../chart/chart.worker.ts";
import { useChartWorker, useOptionWorths } from "../chart/use-chart-worker.ts";
import { gameWords } from "../i18n/index.ts";
import { printText, sheetText, studyText } from "../i18n/screens.ts";
import { gameAndRulesOf } from "../platform/background.ts";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { localConnection } from "../play/state/local-connection.ts";
import type { Mode } from "../storage/modes.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Pending } from "../ui/Pending.tsx";
import { DealerTotals, Distribution, Figures, OptionWorths } from "./SheetTables.tsx";

const words = studyText.parSheet;

const requestSheet = (api: Remote<ChartApi>, book: Rulebook) => api.parSheet(gameAndRulesOf(book));

function downloadSheet(sheet: ParSheet): void {
  const html = sheetHtml(sheet, sheetText, { ...printText, optionFlags: null });
  download(`${sheet.game}-par-sheet.html`, html, "text/html");
}

/** The options are solved only once the rest is shown, so that they take no core from it. */
function SolvedSheet({ book, figures }: { book: Rulebook; figures: ParSheet }) {
  const { status, worths } = useOptionWorths(book);
  const sheet = { ...figures, options: [...worths] };
  const layout = layOutSheet(sheet, sheetText, 1);
  const note = { working: words.solving(worths.length), ready: words.downloadHelp, failed: studyText.failed };
  return (
    <>
      <Figures table={layout.figures} />
      <Distribution table={layout.results} bars={layout.bars} />
      <DealerTotals table={layout.dealer} />
      <OptionWorths table={layout.options} busy={status === "working"} />
      <section>
        <h2>{words.chart}</h2>
        <ChartTables chart={sheet.chart} />
      </section>
      <div class="page-foot">
        <p role="status" aria-busy={status === "working"} data-problem={status === "failed" || undefined}>
          {note[status]}
        </p>
        <Button
          tone="primary"
          unavailable={status !== "ready"}
          onClick={() => status === "ready" && downloadSheet(sheet)}
        >
          {words.download}
        </Button>
      </div>
    </>
  );
}

export function ParSheetScreen({ mode }: { mode: Mode }) {
  const { book } = localConnection(mode).state.value;
  const { status, result } = useChartWorker(book, requestSheet);
  const game = gameWords(book);
  return (
    <Page title={sheetText.title(game.title)} parent={href("chart", mode.id)}>
      <p class="lead">{sheetText.intro}</p>
      <section>
        <h2>{sheetText.rules}</h2>
        <ul class="sheet-rules">
          {game.felt(book.rules).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </section>
      {status === "ready" && result ? (
        <SolvedSheet book={book} figures={result} />
      ) : (
        <div>
          <Pending failed={status === "failed"} />
          {status === "working" && <small>{words.slow}</small>}
        </div>
      )}
    </Page>
  );
}
