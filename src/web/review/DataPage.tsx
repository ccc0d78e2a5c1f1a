import { useEffect, useRef, useState } from "preact/hooks";
import { amountText } from "../i18n/index.ts";
import { reviewText } from "../i18n/screens.ts";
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
import { askToPersist, isInstalled } from "../storage/persistence.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";

const words = reviewText.data;

function StorageAdvice() {
  const words = reviewText.keeping;
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void askToPersist().then(setPersisted), []);
  return (
    <section class="review-keeping" aria-label={words.title}>
      <h2>{words.title}</h2>
      <p>{persisted ? words.granted : words.notGranted}</p>
      {!isInstalled() && <p>{words.safari}</p>}
    </section>
  );
}

/** A change that cannot be undone, and so waits for the player to confirm it. */
interface Confirmation {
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
export function DataPage({ done }: { done: string | undefined }) {
  const [message, setMessage] = useState(done === "imported" || done === "erased" ? words[done] : "");
  const [failed, setFailed] = useState(false);
  const [confirmation, setConfirmation] = useState<Confirmation>();
  const status = useRef<HTMLParagraphElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => replaceRoute(href("review", "data")), []);
  // On a short screen the message is out of view, so the player could take a refusal for success.
  useEffect(() => void (message && status.current?.scrollIntoView({ block: "nearest" })), [message]);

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

  async function exportFile(): Promise<string> {
    const { text, lacks } = await exportData();
    download(`upcard-data-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
    return lacks ? words.exportedWithout[lacks] : words.exported;
  }

  async function askToImport(file: File): Promise<string> {
    const data = await readDataFile(file);
    const keepsRounds = await canKeepRounds();
    const text = [
      words.confirmImport(amountText(data.rounds.length)),
      ...(keepsRounds ? [] : [words.roundsLeftOut]),
      ...(data.verified ? [] : [words.noChecksum]),
    ].join(" ");
    const replace = keepsRounds ? replaceData : replaceStorage;
    setConfirmation({ text, yes: words.replace, outcome: "imported", run: () => replace(data) });
    return "";
  }

  async function runAndReload({ run, outcome }: Confirmation): Promise<string> {
    await run();
    await layerGone();
    replaceRoute(href("review", "data", outcome));
    location.reload();
    return words.working;
  }

  const askToErase = () =>
    setConfirmation({ text: words.confirmErase, yes: words.eraseAll, outcome: "erased", run: eraseData });
  return (
    <Page title={words.title} parent={href("review")}>
      <p class="lead">{words.intro}</p>
      <div class="panel">
        <Action name={words.export} help={words.exportHelp} onClick={() => attempt(exportFile)} />
        <Action
          name={words.import}
          help={words.importHelp(MAX_FILE_MB)}
          onClick={() => picker.current?.click()}
        />
        <Action name={words.erase} help={words.eraseHelp} onClick={askToErase} />
      </div>
      <p ref={status} class="review-message" role="status" data-problem={failed || undefined}>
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
          if (file) void attempt(() => askToImport(file));
        }}
      />
      {confirmation && (
        <Confirm
          question={confirmation.text}
          action={confirmation.yes}
          onAnswer={(yes) => {
            setConfirmation(undefined);
            if (yes) void attempt(() => runAndReload(confirmation));
          }}
        />
      )}
    </Page>
  );
}
