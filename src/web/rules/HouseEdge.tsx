import "./rules.css";
import type { Remote } from "comlink";
import type { Rulebook } from "../../core/game.ts";
import type { StudyApi } from "../chart/chart.worker.ts";
import { useStudy } from "../chart/use-chart-worker.ts";
import { remarkTexts } from "../i18n/rule-remarks.ts";
import { percentText, studyText } from "../i18n/study.ts";
import { gameAndRulesOf } from "../platform/house.ts";

const askEdge = (api: Remote<StudyApi>, book: Rulebook) => api.edge(gameAndRulesOf(book));

/** Stays in sight while the options scroll. The last figure is dimmed until the next arrives. */
export function HouseEdge({ book }: { book: Rulebook }) {
  const { status, result } = useStudy(book, askEdge);
  const words = studyText.edge;
  const help = result?.exact === false ? words.estimate : words.help;
  return (
    <div class="house-edge" role="status" aria-busy={status === "working"}>
      <span>
        {result && result.ev > 0 ? words.player : words.house}
        <small>{status === "failed" ? studyText.failed : help}</small>
      </span>
      <strong>{result ? percentText(result.ev, 3, "never") : status === "working" && "…"}</strong>
      {remarkTexts(book.rules).map((remark) => (
        <small key={remark} class="house-edge-remark">
          {remark}
        </small>
      ))}
    </div>
  );
}
