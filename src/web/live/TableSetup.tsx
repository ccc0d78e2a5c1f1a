import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Rulebook } from "../../core/game.ts";
import { changedRules, sameRules } from "../../core/options.ts";
import { GAME_IDS, rulebook } from "../../games/index.ts";
import { CLOCK_SECONDS, type LiveSnapshot } from "../../table/live/protocol.ts";
import { DEFAULT_LIMITS } from "../../table/state.ts";
import { at } from "../../util/data.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/live.ts";
import { goBack, href, replaceRoute } from "../platform/router.ts";
import { RulesForm } from "../rules/RulesForm.tsx";
import { limitsProblem, readLimits, TableForm } from "../rules/TableForm.tsx";
import { MODES } from "../storage/modes.ts";
import { sessionDraft } from "../storage/web-storage.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { openTable, troubleText } from "./api.ts";
import { gameTitle, NameField, useName } from "./forms.tsx";
import { keepToken, nameProblem } from "./identity.ts";
import type { LiveTable } from "./live-table.ts";

const words = liveText.lobby;
const CLOCKS = [CLOCK_SECONDS.least, 10, CLOCK_SECONDS.usual, 30, 60, CLOCK_SECONDS.most];

/** A game that has a banker's seat is always played with one. */
const usualBook = (game: string): Rulebook =>
  at(MODES.filter((mode) => mode.game === game).reverse(), 0).defaults;

const choicesSchema = v.object({
  game: v.string(),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  min: v.string(),
  max: v.string(),
  clockSeconds: v.number(),
  listed: v.boolean(),
});

/** The host's choices, as the form holds them. */
type Choices = v.InferOutput<typeof choicesSchema>;

function readChoices(data: unknown): Choices {
  const choices = v.parse(choicesSchema, data);
  return { ...choices, rules: rulebook(choices.game, { rules: choices.rules }).rules };
}

const choicesOf = (
  { id: game, rules }: Rulebook,
  { limits, clockSeconds, listed }: Pick<LiveSnapshot, "limits" | "clockSeconds" | "listed">,
): Choices => ({ game, rules, min: String(limits.min), max: String(limits.max), clockSeconds, listed });

/** The fields, and what they hold once they can be read. The choices outlast the form, which a host leaves to play. */
function useSettings(name: string, saved: Choices) {
  const kept = sessionDraft(`live-rules:${name}`, readChoices);
  const choices = kept.value ?? saved;
  const { game, rules, clockSeconds, listed } = choices;
  const book = useMemo(() => rulebook(game, { rules }), [game, rules]);
  const change = (changes: Partial<Choices>) => (kept.value = { ...choices, ...changes });
  const limits = readLimits(choices);
  const clocks = [...new Set([...CLOCKS, saved.clockSeconds])].sort((a, b) => a - b);
  const fields = (
    <>
      <h2>{t.options.table}</h2>
      <div class="panel">
        <TableForm fields={choices} clocks={clocks} onChange={change} />
        <Switch
          label={words.listed}
          help={words.listedHelp}
          value={listed}
          onChange={(listed) => change({ listed })}
        />
      </div>
      <RulesForm
        book={book}
        onChange={({ rules }) => change({ rules })}
        allows={({ banker }) => !banker === !book.banker}
      />
    </>
  );
  const settings = limits && { limits, clockSeconds, listed };
  const forget = () => (kept.value = undefined);
  return { choices, book, change, forget, fields, settings, problem: limitsProblem(choices) };
}

interface FootProps {
  problem: string | undefined;
  help: string;
  label: string;
  onClick(): void;
  onDiscard?: (() => void) | undefined;
}

const Foot = ({ problem, help, label, onClick, onDiscard }: FootProps) => (
  <div class="page-foot">
    <p role="status" data-problem={problem ? true : undefined}>
      {problem ?? help}
    </p>
    {onDiscard && (
      <button type="button" class="link" onClick={onDiscard}>
        {t.options.discard}
      </button>
    )}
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
  const blank = choicesOf(usualBook(at(GAME_IDS, 0)), usual);
  const { book, change, forget, fields, settings, problem } = useSettings("new", blank);

  async function open(): Promise<void> {
    setTrouble(nameProblem(name));
    if (busy || !settings || nameProblem(name)) return;
    setBusy(true);
    try {
      const { code, token } = await openTable({ game: book.id, name, ...settings, rules: book.storedRules });
      keepToken(code, token);
      replaceRoute(href("t", code));
      forget();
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
            onClick={() => game === book.id || change({ game, rules: usualBook(game).rules })}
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

const changesPlay = (a: Choices, b: Choices): boolean =>
  !sameRules(a.rules, b.rules) ||
  a.clockSeconds !== b.clockSeconds ||
  JSON.stringify(readLimits(a)) !== JSON.stringify(readLimits(b));

export function ChangeRules({ table, book }: { table: LiveTable; book: Rulebook }) {
  const snapshot = table.snapshot.value;
  const saved = choicesOf(book, snapshot);
  const { choices, book: chosen, forget, fields, settings, problem } = useSettings(table.code, saved);
  const { listed } = choices;
  const isChanged = changesPlay(choices, saved) || listed !== saved.listed;
  // Listing a table, or taking it off the list, need not wait for the round or take bets back.
  const onlyLists = isChanged && !changesPlay(choices, saved);
  async function save(): Promise<void> {
    // The server lays these over the rules in force, so an option going back to its default must be named too.
    const rules = { ...chosen.storedRules, ...Object.fromEntries(changedRules(chosen.rules, book.rules)) };
    const changes = onlyLists ? { listed } : { ...settings, rules };
    if (!settings || !(await table.send({ type: "configure", ...changes }))) return;
    forget();
    goBack(href("t", table.code));
  }
  const inPlay = snapshot.inTurn === null || onlyLists ? undefined : t.options.inPlay;
  const hasShoe = book.penetration > 0 || chosen.penetration > 0;
  const endsShoe = hasShoe && !sameRules(chosen.rules, book.rules);
  const help = [
    isChanged && (endsShoe ? t.options.unsavedShoe : t.options.unsaved),
    !onlyLists && liveText.menu.changeHelp,
  ];
  return (
    <>
      {fields}
      <Foot
        problem={problem ?? inPlay}
        help={help.filter(Boolean).join(" ")}
        label={t.options.save}
        onClick={save}
        onDiscard={isChanged ? forget : undefined}
      />
    </>
  );
}
