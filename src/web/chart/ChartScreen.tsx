import "./chart.css";
import type { Remote } from "comlink";
import type { ChartFormat } from "../../analysis/chart/export.ts";
import type { Rulebook } from "../../core/game.ts";
import { localTable } from "../local/local-table.ts";
import type { Mode } from "../modes.ts";
import { href } from "../router.ts";
import { gameWords } from "../text/index.ts";
import { studyText } from "../text/study.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { Page } from "../ui/Page.tsx";
import { houseOf } from "../workers/house.ts";
import type { StudyApi } from "../workers/study.worker.ts";
import { useStudy } from "../workers/use-study.ts";
import { ChartTables, hasUpCard } from "./ChartTables.tsx";
import { Figures, Pending } from "./Figures.tsx";
import { Grader } from "./Grader.tsx";

const words = studyText.chart;
const MEDIA_TYPES: Record<ChartFormat, string> = {
  csv: "text/csv",
  svg: "image/svg+xml",
  json: "application/json",
};

const askChart = (api: Remote<StudyApi>, book: Rulebook) => api.chart(houseOf(book));

export function ChartInForce({ book }: { book: Rulebook }) {
  const { status, result } = useStudy(book, askChart);
  if (status !== "ready" || !result) return <Pending failed={status === "failed"} />;
  const { report, files } = result;
  return (
    <>
      <small>{hasUpCard(report) ? words.intro : words.introNoUpCard}</small>
      <small>{gameWords(book).felt(book.rules).join(" · ")}</small>
      <ChartTables chart={report} />
      <Figures
        values={{ [words.byChart]: report.ev, [words.byBestPlay]: report.bestEv }}
        caveats={report.caveats}
      />
      <small>{words.valuesHelp}</small>
      <h2>{words.download}</h2>
      <div class="downloads">
        {(Object.keys(files) as ChartFormat[]).map((format) => (
          <Button
            key={format}
            onClick={() => download(`${book.id}-chart.${format}`, files[format], MEDIA_TYPES[format])}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      <Grader book={book} />
    </>
  );
}

export function ChartScreen({ mode }: { mode: Mode }) {
  const { book } = localTable(mode).state.value;
  return (
    <Page title={words.title(gameWords(book).title)} parent={href("play", mode.id)}>
      <ChartInForce book={book} />
    </Page>
  );
}
