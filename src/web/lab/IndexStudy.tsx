import "./index-study.css";
import type { Remote } from "comlink";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { indexCardSvg } from "../../analysis/counting/card.ts";
import type { Indices } from "../../analysis/counting/indices.ts";
import type { RampStep } from "../../analysis/counting/ramp.ts";
import { type Ranking, rankedEntries, topIndices } from "../../analysis/counting/ranking.ts";
import type { CountRule } from "../../analysis/counting/systems.ts";
import type { ChartFile } from "../../analysis/grade/parse/files.ts";
import { CHART_LIMITS } from "../../analysis/grade/parse/sheet.ts";
import type { Rulebook } from "../../core/game.ts";
import { printText, problemText, indexText as words } from "../i18n/screens.ts";
import { gameAndRulesOf, WorkerClient } from "../platform/background.ts";
import { download } from "../platform/export.ts";
import { Button } from "../ui/Button.tsx";
import { Pending } from "../ui/Pending.tsx";
import { useWorker } from "../ui/use-worker.ts";
import { FIRST_SHOWN, OwnPrice, RankedList } from "./IndexLists.tsx";
import type { IndexStudyApi, StudyQuery } from "./index-study.worker.ts";

interface IndexStudyProps {
  book: Rulebook;
  count: CountRule;
  ramp: readonly RampStep[];
  played: Indices;
  /** Turns a gain in units a round into chips an hour. */
  unitsToChipsAnHour: number;
  /** Called when the file's indices change, and with `undefined` when it is removed or refused. */
  onOwnIndices(indices: Indices | undefined): void;
}

const startWorker = (): Worker =>
  new Worker(new URL("./index-study.worker.ts", import.meta.url), { type: "module" });

const requestStudy = async (api: Remote<IndexStudyApi>, query: StudyQuery) => api.study(query);

function Downloads({
  book,
  count,
  played,
  ranking,
  csv,
}: IndexStudyProps & { ranking: Ranking; csv: string }) {
  const [hasFailed, setHasFailed] = useState(false);
  const playing = played.indices.length + Number(played.insureFrom !== null);
  const indices = playing > 0 ? played : topIndices(ranking, FIRST_SHOWN);
  function downloadCard(): void {
    const worker = new WorkerClient<IndexStudyApi>(startWorker);
    setHasFailed(false);
    worker
      .run(async (api) => api.chart(gameAndRulesOf(book), indices))
      .then((chart) => indexCardSvg({ ...indices, chart, count }, printText, words.card))
      .then((svg) => download(`${book.id}-indices.svg`, svg, "image/svg+xml"))
      .catch(() => setHasFailed(true))
      .finally(() => worker.close());
  }
  return (
    <>
      <div class="index-actions">
        <Button onClick={downloadCard}>{words.downloadCard}</Button>
        <Button onClick={() => download(`${book.id}-indices.csv`, csv, "text/csv")}>
          {words.downloadList}
        </Button>
      </div>
      <small>
        {playing > 0
          ? words.cardHelp(playing)
          : words.cardHelpBest(Math.min(FIRST_SHOWN, rankedEntries(ranking).length))}
      </small>
      {hasFailed && <Pending failed />}
    </>
  );
}

function FilePicker({
  file,
  onChange,
}: {
  file: ChartFile | undefined;
  onChange(file: ChartFile | undefined): void;
}) {
  const picker = useRef<HTMLInputElement>(null);
  async function pick(input: HTMLInputElement): Promise<void> {
    const [picked] = input.files ?? [];
    // Clearing the input lets the player choose the same file again after fixing it.
    input.value = "";
    if (!picked) return;
    // Reading just past the limit is enough for a refusal.
    const bytes = await picked.slice(0, CHART_LIMITS.fileBytes + 1).arrayBuffer();
    onChange({ name: picked.name, content: new Uint8Array(bytes) });
  }
  return (
    <div class="index-actions">
      <Button onClick={() => picker.current?.click()}>{words.own.choose}</Button>
      {file && <Button onClick={() => onChange(undefined)}>{words.own.remove}</Button>}
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
    </div>
  );
}

/** The indices by what each is worth, their card, and the price of a person's own. */
export function IndexStudy(props: IndexStudyProps) {
  const { book, count, ramp, unitsToChipsAnHour, onOwnIndices } = props;
  const [file, setFile] = useState<ChartFile>();
  const asked = { house: gameAndRulesOf(book), count, ramp };
  // Compared by value, so that a parent may build its props afresh without starting the work again.
  const query = useMemo(() => ({ ...asked, file }), [JSON.stringify(asked), file]);
  const { status, result } = useWorker(startWorker, query, requestStudy);
  const { grade, problem } = (status === "ready" && result) || {};

  // New indices may lead the parent to a new ramp, and so to a new price. Only a change of the indices is reported.
  const reported = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (status !== "ready") return;
    const own = grade && {
      indices: grade.indices,
      insureFrom: grade.insureFrom,
      evenMoneyFrom: grade.evenMoneyFrom,
    };
    if (JSON.stringify(own) === reported.current) return;
    reported.current = JSON.stringify(own);
    onOwnIndices(own);
  }, [status, grade]);

  return (
    <section class="index-study" aria-busy={status === "working"}>
      <div>
        <small>{words.intro}</small>
        {(!result || status === "failed") && <Pending failed={status === "failed"} />}
        {result && (
          <>
            <RankedList {...props} ranking={result.ranking} />
            <Downloads {...props} ranking={result.ranking} csv={result.csv} />
          </>
        )}
      </div>
      <div>
        <h3>{words.own.title}</h3>
        <small>{words.own.help}</small>
        <FilePicker file={file} onChange={setFile} />
        {file && <h4>{file.name}</h4>}
        {file && status === "working" && <Pending failed={false} />}
        {problem && (
          <p role="alert" data-problem>
            {problemText(words.problems, problem, book)}
          </p>
        )}
        {grade && <OwnPrice grade={grade} unitsToChipsAnHour={unitsToChipsAnHour} />}
      </div>
    </section>
  );
}
