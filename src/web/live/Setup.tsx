import { useState } from "preact/hooks";
import { at } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { GAME_IDS } from "../../games/index.ts";
import { CLOCK_SECONDS, type LiveSnapshot } from "../../table/live/protocol.ts";
import { DEFAULT_LIMITS } from "../../table/state.ts";
import { MODES } from "../modes.ts";
import { goBack, href, replaceRoute } from "../router.ts";
import { RulesForm } from "../screens/RulesForm.tsx";
import { limitsProblem, readLimits, TableForm } from "../screens/TableForm.tsx";
import { t } from "../text/index.ts";
import { liveText } from "../text/live.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { openTable, troubleText } from "./api.ts";
import { keepToken, nameProblem } from "./identity.ts";
import type { LiveTable } from "./live-table.ts";
import { gameTitle, NameField, useName } from "./parts.tsx";

const words = liveText.lobby;
const CLOCKS = [CLOCK_SECONDS.least, 10, CLOCK_SECONDS.usual, 30, 60, CLOCK_SECONDS.most];

/** A game that has a banker's seat is always played with one. */
const usualBook = (game: string): Rulebook =>
  at(MODES.filter((mode) => mode.game === game).reverse(), 0).defaults;

/** The host's choices: the fields, and what they hold once they can be read. */
function useSettings(firstBook: Rulebook, first: Pick<LiveSnapshot, "limits" | "clockSeconds" | "listed">) {
  const [book, setBook] = useState(firstBook);
  const [listed, setListed] = useState(first.listed);
  const [draft, setDraft] = useState({
    min: String(first.limits.min),
    max: String(first.limits.max),
    clockSeconds: first.clockSeconds,
  });
  const limits = readLimits(draft);
  const clocks = [...new Set([...CLOCKS, first.clockSeconds])].sort((a, b) => a - b);
  const fields = (
    <>
      <h2>{t.options.table}</h2>
      <div class="panel">
        <TableForm draft={draft} clocks={clocks} onChange={setDraft} />
        <Switch label={words.listed} help={words.listedHelp} value={listed} onChange={setListed} />
      </div>
      <RulesForm book={book} onChange={setBook} allows={({ banker }) => !banker === !book.banker} />
    </>
  );
  const settings = limits && { rules: book.rules, limits, clockSeconds: draft.clockSeconds, listed };
  return { book, setBook, fields, settings, problem: limitsProblem(draft) };
}

interface FootProps {
  problem: string | undefined;
  help: string;
  label: string;
  onClick(): void;
}

const Foot = ({ problem, help, label, onClick }: FootProps) => (
  <div class="page-foot">
    <p role="status" data-problem={problem ? true : undefined}>
      {problem ?? help}
    </p>
    <Button tone="primary" onClick={onClick}>
      {label}
    </Button>
  </div>
);

export function OpenTable() {
  const [name, setName] = useName();
  const [trouble, setTrouble] = useState<string>();
  const [busy, setBusy] = useState(false);
  const usual = { limits: DEFAULT_LIMITS, clockSeconds: CLOCK_SECONDS.usual, listed: false };
  const { book, setBook, fields, settings, problem } = useSettings(usualBook(at(GAME_IDS, 0)), usual);

  async function open(): Promise<void> {
    setTrouble(nameProblem(name));
    if (busy || !settings || nameProblem(name)) return;
    setBusy(true);
    try {
      const { code, token } = await openTable({ game: book.id, name, ...settings });
      keepToken(code, token);
      replaceRoute(href("t", code));
    } catch (error) {
      setTrouble(troubleText(error));
      setBusy(false);
    }
  }

  return (
    <Page title={words.open} parent={href("friends")}>
      <NameField name={name} onChange={setName} />
      <h2>{words.game}</h2>
      <div class="pills games">
        {GAME_IDS.map((game) => (
          <button
            key={game}
            type="button"
            class="pill"
            aria-pressed={game === book.id}
            onClick={() => setBook(usualBook(game))}
          >
            {gameTitle(game)}
          </button>
        ))}
      </div>
      {fields}
      <Foot
        problem={problem ?? trouble}
        help={words.openHelp}
        label={busy ? words.opening : words.open}
        onClick={open}
      />
    </Page>
  );
}

export function ChangeRules({ table, book }: { table: LiveTable; book: Rulebook }) {
  const snapshot = table.snapshot.value;
  const { fields, settings, problem } = useSettings(book, snapshot);
  async function save(): Promise<void> {
    if (settings && (await table.send({ type: "configure", ...settings }))) goBack(href("t", table.code));
  }
  const inPlay = snapshot.inTurn === null ? undefined : t.options.inPlay;
  return (
    <>
      {fields}
      <Foot
        problem={problem ?? inPlay}
        help={liveText.menu.changeHelp}
        label={t.options.save}
        onClick={save}
      />
    </>
  );
}
