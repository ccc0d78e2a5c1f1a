import type { Remote } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ChartScore } from "../../analysis/grade/grade.ts";
import type { ChartNote, ChartProblem, ParseReport } from "../../analysis/grade/parse/diagnostics.ts";
import type { Rulebook } from "../../core/game.ts";
import { messageFor } from "../../core/messages.ts";
import { GAME_IDS, rulebook } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { gameWords } from "../i18n/index.ts";
import { percentText, problemText, studyText, graderText as words } from "../i18n/screens.ts";
import { type GameAndRules, gameAndRulesOf } from "../platform/background.ts";
import { Button } from "../ui/Button.tsx";
import { Pending } from "../ui/Pending.tsx";
import { GameValues } from "./ChartTables.tsx";
import type { ChartApi } from "./chart.worker.ts";
import { useChartWorker } from "./use-chart-worker.ts";

interface Submission {
  readonly house: GameAndRules;
  readonly files: readonly File[];
}

const requestGrade = async (api: Remote<ChartApi>, { house, files }: Submission) => api.grade(house, files);

const SMALLEST_COST_SHOWN = 1e-6;

const costText = (cost: number): string =>
  cost < SMALLEST_COST_SHOWN
    ? words.under(percentText(SMALLEST_COST_SHOWN, 4, "never"))
    : percentText(-cost, 4);

const noteText = (note: ChartNote): string => messageFor(words.notes, note);

function refusalText(problem: ChartProblem, { game }: GameAndRules): string {
  const otherGame = GAME_IDS.find((id) => problem.code === "other-game" && id === problem.given);
  const titles = otherGame && { givenTitle: gameWords(rulebook(otherGame)).title };
  const text = problemText(words.problems, { ...problem, ...titles }, rulebook(game));
  return problem.file === undefined ? text : `${quote(problem.file)}: ${text}`;
}

const Lines = ({ lines }: { lines: readonly string[] }) => (
  <ul class="panel">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

function GradeDetails({ score, report }: { score: ChartScore; report: ParseReport }) {
  const { ev, chartEv, caveats, mistakes } = score;
  const warnings = report.notes.filter(({ warning }) => warning);
  const unreached = report.notes.find(({ code }) => code === "unreached");
  const others = report.notes.filter((note) => !note.warning && note !== unreached);
  return (
    <>
      {warnings.length > 0 && (
        <section class="chart-warnings">
          <h3>{words.checkFirst}</h3>
          <Lines lines={warnings.map(noteText)} />
        </section>
      )}
      <GameValues values={{ [words.yours]: ev, [words.ours]: chartEv }} caveats={caveats} />
      <h3>{words.wrong(mistakes.length)}</h3>
      <ol class="panel wrong-cells">
        {mistakes.map(({ hand, vs, plays, best, cost }) => (
          <li key={`${hand} ${vs}`}>
            <span>
              {vs === "any" ? studyText.chart.label(hand) : words.against(hand, vs)}
              <small>{words.instead(studyText.chart.cell(plays), studyText.chart.cell(best))}</small>
            </span>
            <strong>{costText(cost)}</strong>
          </li>
        ))}
      </ol>
      {unreached && <small>{noteText(unreached)}</small>}
      <h3>{words.howRead}</h3>
      <Lines
        lines={[
          words.formatsRead([...new Set(report.files.map(({ format }) => format))]),
          ...report.blocks.map(words.block),
          ...others.map(noteText),
        ]}
      />
    </>
  );
}

function GradeResult({ submission }: { submission: Submission }) {
  const { status, result } = useChartWorker(submission, requestGrade);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.scrollIntoView({ block: "start" });
  }, [status]);
  const answer = status === "ready" ? result : undefined;
  return (
    <section class="graded">
      <h3 ref={heading}>{submission.files.map(({ name }) => name).join(", ")}</h3>
      {!answer && <Pending failed={status === "failed"} />}
      {answer &&
        ("problem" in answer ? (
          <p role="alert" data-problem>
            {refusalText(answer.problem, submission.house)}
          </p>
        ) : (
          <GradeDetails {...answer} />
        ))}
    </section>
  );
}

/** Accepts files dropped anywhere on the page. Otherwise the browser would leave the app to open them. */
export function Grader({ book }: { book: Rulebook }) {
  const [submission, setSubmission] = useState<Submission>();
  const picker = useRef<HTMLInputElement>(null);
  const submit = (files: FileList | null | undefined) =>
    files?.length && setSubmission({ house: gameAndRulesOf(book), files: [...files] });
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === "drop") submit(event.dataTransfer?.files);
    };
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [book]);
  return (
    <section>
      <h2>{words.title}</h2>
      <div class="drop-zone">
        <Button tone="primary" onClick={() => picker.current?.click()}>
          {words.choose}
        </Button>
        {words.drop}
        <small>{words.formats}</small>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            submit(currentTarget.files);
            // Clearing the input lets the player choose the same file again after fixing it.
            currentTarget.value = "";
          }}
        />
      </div>
      {submission && <GradeResult submission={submission} />}
    </section>
  );
}
