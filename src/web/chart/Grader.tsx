import type { Remote } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../../analysis/grade/grade.ts";
import { type Findings, isWarning } from "../../analysis/grade/parse/findings.ts";
import type { Rulebook } from "../../core/game.ts";
import { worded } from "../../core/wording.ts";
import { percentText, studyText } from "../i18n/study.ts";
import { graderText as words } from "../i18n/study-grader.ts";
import { type GameAndRules, gameAndRulesOf } from "../platform/house.ts";
import { Button } from "../ui/Button.tsx";
import { Pending } from "../ui/Pending.tsx";
import type { StudyApi } from "./chart.worker.ts";
import { Figures } from "./Figures.tsx";
import { useStudy } from "./use-chart-worker.ts";

interface Entry {
  readonly house: GameAndRules;
  readonly files: readonly File[];
}

const askGrade = async (api: Remote<StudyApi>, { house, files }: Entry) => api.grade(house, files);

const LEAST_SHOWN = 1e-6;

const costText = (cost: number): string =>
  cost < LEAST_SHOWN ? words.under(percentText(LEAST_SHOWN, 4, "never")) : percentText(-cost, 4);

const Lines = ({ lines }: { lines: readonly string[] }) => (
  <ul class="panel">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

function Report({ marks, findings }: { marks: Marks; findings: Findings }) {
  const { ev, chartEv, caveats, mistakes } = marks;
  const warnings = findings.remarks.filter(isWarning);
  const unreached = findings.remarks.find(({ code }) => code === "unreached");
  const others = findings.remarks.filter((remark) => !isWarning(remark) && remark !== unreached);
  return (
    <>
      {warnings.length > 0 && (
        <section class="chart-warnings">
          <h3>{words.checkFirst}</h3>
          <Lines lines={warnings.map(words.remark)} />
        </section>
      )}
      <Figures values={{ [words.yours]: ev, [words.ours]: chartEv }} caveats={caveats} />
      <h3>{words.wrong(mistakes.length)}</h3>
      <ol class="panel wrong-cells">
        {mistakes.map(({ hand, vs, plays, best, cost }) => (
          <li key={`${hand} ${vs}`}>
            <span>
              {words.against(hand, vs)}
              <small>{words.instead(studyText.chart.cell(plays), studyText.chart.cell(best))}</small>
            </span>
            <strong>{costText(cost)}</strong>
          </li>
        ))}
      </ol>
      {unreached && <small>{words.remark(unreached)}</small>}
      <h3>{words.howRead}</h3>
      <Lines
        lines={[
          words.formatsRead([...new Set(findings.files.map(({ format }) => format))]),
          ...findings.blocks.map(words.block),
          ...others.map(words.remark),
        ]}
      />
    </>
  );
}

function Graded({ entry }: { entry: Entry }) {
  const { status, result } = useStudy(entry, askGrade);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.scrollIntoView({ block: "start" });
  }, [status]);
  const answer = status === "ready" ? result : undefined;
  return (
    <section class="graded">
      <h3 ref={heading}>{entry.files.map(({ name }) => name).join(", ")}</h3>
      {!answer && <Pending failed={status === "failed"} />}
      {answer &&
        ("problem" in answer ? (
          <p role="alert" data-problem>
            {worded(words.problems, answer.problem)}
          </p>
        ) : (
          <Report {...answer} />
        ))}
    </section>
  );
}

/** Takes files dropped anywhere on the page, which the browser would otherwise leave the app to open. */
export function Grader({ book }: { book: Rulebook }) {
  const [entry, setEntry] = useState<Entry>();
  const picker = useRef<HTMLInputElement>(null);
  const take = (files: FileList | null | undefined) =>
    files?.length && setEntry({ house: gameAndRulesOf(book), files: [...files] });
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer?.files);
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
            take(currentTarget.files);
            // So that the same file, once mended, can be chosen again.
            currentTarget.value = "";
          }}
        />
      </div>
      {entry && <Graded entry={entry} />}
    </section>
  );
}
