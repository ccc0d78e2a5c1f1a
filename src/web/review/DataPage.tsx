import { useEffect, useRef, useState } from "preact/hooks";
import { amountText } from "../i18n/format.ts";
import { reviewText } from "../i18n/review.ts";
import { download } from "../platform/export.ts";
import { href, layerGone, replaceRoute } from "../platform/router.ts";
import {
  canKeepRounds,
  eraseData,
  exportData,
  ImportError,
  MAX_FILE_MB,
  readDataFile,
  replaceData,
  replaceStorage,
} from "../storage/journal/backup.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { StorageAdvice } from "./StorageAdvice.tsx";

const words = reviewText.data;

interface Question {
  readonly text: string;
  readonly yes: string;
  readonly outcome: "imported" | "erased";
  run(): Promise<void>;
}

const Action = ({ name, help, onClick }: { name: string; help: string; onClick(): void }) => (
  <div class="review-deed">
    <p>{help}</p>
    <Button onClick={onClick}>{name}</Button>
  </div>
);

/** `done` says what happened just before the page reloaded. */
export function DataScreen({ done }: { done: string | undefined }) {
  const [message, setMessage] = useState(done === "imported" || done === "erased" ? words[done] : "");
  const [failed, setFailed] = useState(false);
  const [question, setQuestion] = useState<Question>();
  const report = useRef<HTMLParagraphElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => replaceRoute(href("review", "data")), []);
  // On a low screen the message is below the fold, and a refusal there would pass for success.
  useEffect(() => void (message && report.current?.scrollIntoView({ block: "nearest" })), [message]);

  async function attempt(work: () => Promise<string>): Promise<void> {
    if (message === words.working) return;
    setMessage(words.working);
    setFailed(false);
    try {
      setMessage(await work());
    } catch (error) {
      const cause = error instanceof ImportError ? words.faults[error.fault](error.which) : words.failed;
      setMessage(`${cause} ${words.unchanged}`);
      setFailed(true);
    }
  }

  async function save(): Promise<string> {
    const { text, lacks } = await exportData();
    download(`upcard-data-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
    return lacks ? words.exportedWithout[lacks] : words.exported;
  }

  async function offer(file: File): Promise<string> {
    const data = await readDataFile(file);
    const keepsRounds = await canKeepRounds();
    const text = [
      words.confirmImport(amountText(data.rounds.length)),
      ...(keepsRounds ? [] : [words.roundsLeftOut]),
      ...(data.verified ? [] : [words.noChecksum]),
    ].join(" ");
    const replace = keepsRounds ? replaceData : replaceStorage;
    setQuestion({ text, yes: words.replace, outcome: "imported", run: () => replace(data) });
    return "";
  }

  async function carryOut({ run, outcome }: Question): Promise<string> {
    await run();
    await layerGone();
    replaceRoute(href("review", "data", outcome));
    location.reload();
    return words.working;
  }

  const askToErase = () =>
    setQuestion({ text: words.confirmErase, yes: words.eraseAll, outcome: "erased", run: eraseData });
  return (
    <Page title={words.title} parent={href("review")}>
      <p class="lead">{words.intro}</p>
      <div class="panel">
        <Action name={words.export} help={words.exportHelp} onClick={() => attempt(save)} />
        <Action
          name={words.import}
          help={words.importHelp(MAX_FILE_MB)}
          onClick={() => picker.current?.click()}
        />
        <Action name={words.erase} help={words.eraseHelp} onClick={askToErase} />
      </div>
      <p ref={report} class="review-message" role="status" data-problem={failed || undefined}>
        {message}
      </p>
      <StorageAdvice />
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) void attempt(() => offer(file));
        }}
      />
      {question && (
        <Confirm
          question={question.text}
          action={question.yes}
          onAnswer={(yes) => {
            setQuestion(undefined);
            if (yes) void attempt(() => carryOut(question));
          }}
        />
      )}
    </Page>
  );
}
