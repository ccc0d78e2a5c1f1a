import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Rulebook } from "../../core/game.ts";
import { changedRules, sameRules } from "../../core/options.ts";
import { GAME_IDS, rulebook } from "../../games/index.ts";
import { CLOCK_SECONDS, type LiveSnapshot } from "../../table/live/protocol.ts";
import { DEFAULT_LIMITS } from "../../table/state.ts";
import { at } from "../../util/data.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { goBack, href, replaceRoute } from "../platform/router.ts";
import { RulesForm } from "../rules/RulesForm.tsx";
import { SideBetsForm } from "../rules/SideBetsForm.tsx";
import { FormFooter, limitsProblem, readLimits, TableForm } from "../rules/TableForm.tsx";
import { MODES } from "../storage/modes.ts";
import { sessionDraft } from "../storage/web-storage.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { requestErrorText, server } from "./api.ts";
import { ErrorMessage, Form, gameTitle, NameField, TableNameField, usePlayerName } from "./forms.tsx";
import { playerNameProblem, saveToken, tableNameProblem } from "./identity.ts";
import type { LiveSession } from "./live-session.ts";

const words = liveText.lobby;
const CLOCKS = [CLOCK_SECONDS.least, 10, CLOCK_SECONDS.usual, 30, 60, CLOCK_SECONDS.most];

/** Friends take the bank in turn wherever the game lets them. Only the family game may be left to the house. */
function defaultBook(game: string): Rulebook {
  const { defaults } = at(MODES.filter((mode) => mode.game === game).reverse(), 0);
  return defaults.faceDown ? rulebook(game, { rules: { bank: "player" } }) : defaults;
}

const draftSchema = v.object({
  game: v.string(),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  min: v.string(),
  max: v.string(),
  clockSeconds: v.number(),
  listed: v.boolean(),
});

/** The contents of the form, as typed. */
type SetupDraft = v.InferOutput<typeof draftSchema>;

function parseDraft(data: unknown): SetupDraft {
  const draft = v.parse(draftSchema, data);
  return { ...draft, rules: rulebook(draft.game, { rules: draft.rules }).rules };
}

const draftOf = (
  { id: game, rules }: Rulebook,
  { limits, clockSeconds, listed }: Pick<LiveSnapshot, "limits" | "clockSeconds" | "listed">,
): SetupDraft => ({ game, rules, min: String(limits.min), max: String(limits.max), clockSeconds, listed });

/** The form's fields and their parsed values. The draft is stored, because a host may leave the form to play a hand. */
function useSetupForm(code: string | undefined, saved: SetupDraft) {
  const stored = sessionDraft(`live-rules:${code ?? "new"}`, parseDraft);
  const draft = stored.value ?? saved;
  const { game, rules, clockSeconds, listed } = draft;
  const book = useMemo(() => rulebook(game, { rules }), [game, rules]);
  const change = (changes: Partial<SetupDraft>) => (stored.value = { ...draft, ...changes });
  const limits = readLimits(draft);
  const clocks = [...new Set([...CLOCKS, saved.clockSeconds])].sort((a, b) => a - b);
  const fields = (
    <>
      <h2>{t.options.table}</h2>
      <div class="panel">
        <TableForm fields={draft} clocks={clocks} onChange={change} />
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
        allows={({ banker, faceDown }) => (faceDown && !code) || !banker === !book.banker}
      />
      <SideBetsForm book={book} onChange={({ rules }) => change({ rules })} />
    </>
  );
  const settings = limits && { limits, clockSeconds, listed };
  const discard = () => (stored.value = undefined);
  return { draft, book, change, discard, fields, settings, problem: limitsProblem(draft) };
}

export function OpenTablePage() {
  const [name, setName] = usePlayerName();
  const [tableName, setTableName] = useState("");
  const [submitProblem, setSubmitProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const usual = { limits: DEFAULT_LIMITS, clockSeconds: CLOCK_SECONDS.usual, listed: false };
  const blank = draftOf(defaultBook(at(GAME_IDS, 0)), usual);
  const { book, change, discard, fields, settings, problem } = useSetupForm(undefined, blank);

  async function open(): Promise<void> {
    const nameProblem = playerNameProblem(name) ?? tableNameProblem(tableName);
    setSubmitProblem(nameProblem);
    if (busy || !settings || nameProblem) return;
    setBusy(true);
    try {
      const { code, token } = await server.openTable({
        game: book.id,
        name,
        ...(tableName.trim() && { tableName }),
        ...settings,
        rules: book.storedRules,
      });
      saveToken(code, token);
      replaceRoute(href("t", code));
      discard();
    } catch (error) {
      setSubmitProblem(requestErrorText(error));
      setBusy(false);
    }
  }

  return (
    <Page title={words.open} parent={href("friends")}>
      <NameField name={name} onChange={setName} />
      <TableNameField name={tableName} onChange={setTableName} />
      <h2>{words.game}</h2>
      <div class="pills games">
        {GAME_IDS.map((game) => (
          <button
            key={game}
            type="button"
            class="pill"
            aria-pressed={game === book.id}
            onClick={() => game === book.id || change({ game, rules: defaultBook(game).rules })}
          >
            {gameTitle(game)}
          </button>
        ))}
      </div>
      {fields}
      <FormFooter problem={problem ?? submitProblem} help={words.openHelp}>
        <Button tone="primary" onClick={open}>
          {busy ? words.opening : words.open}
        </Button>
      </FormFooter>
    </Page>
  );
}

const changesPlay = (a: SetupDraft, b: SetupDraft): boolean =>
  !sameRules(a.rules, b.rules) ||
  a.clockSeconds !== b.clockSeconds ||
  JSON.stringify(readLimits(a)) !== JSON.stringify(readLimits(b));

export function ChangeRulesForm({ table, book }: { table: LiveSession; book: Rulebook }) {
  const snapshot = table.snapshot.value;
  const saved = draftOf(book, snapshot);
  const { draft, book: chosen, discard, fields, settings, problem } = useSetupForm(table.code, saved);
  const { listed } = draft;
  const isChanged = changesPlay(draft, saved) || listed !== saved.listed;
  // Listing a table, or taking it off the list, need not wait for the round or take bets back.
  const onlyListingChanged = isChanged && !changesPlay(draft, saved);
  async function save(): Promise<void> {
    // The server merges these into the current rules, so an option that returns to its default must be sent too.
    const rules = { ...chosen.storedRules, ...Object.fromEntries(changedRules(chosen.rules, book.rules)) };
    const changes = onlyListingChanged ? { listed } : { ...settings, rules };
    if (!settings || !(await table.send({ type: "configure", ...changes }))) return;
    discard();
    goBack(href("t", table.code));
  }
  const inPlay = snapshot.inTurn === null || onlyListingChanged ? undefined : t.options.inPlay;
  const hasShoe = book.penetration > 0 || chosen.penetration > 0;
  const endsShoe = hasShoe && !sameRules(chosen.rules, book.rules);
  const help = [
    isChanged && (endsShoe ? t.options.unsavedShoe : t.options.unsaved),
    !onlyListingChanged && liveText.menu.changeHelp,
  ];
  return (
    <>
      {fields}
      <FormFooter
        problem={problem ?? inPlay}
        help={help.filter(Boolean).join(" ")}
        onDiscard={isChanged ? discard : undefined}
      >
        <Button tone="primary" onClick={save}>
          {t.options.save}
        </Button>
      </FormFooter>
    </>
  );
}

export function RenameForm({ table }: { table: LiveSession }) {
  const [name, setName] = useState(table.snapshot.value.tableName ?? "");
  const problem = tableNameProblem(name);
  async function save(): Promise<void> {
    if (!problem && (await table.send({ type: "configure", tableName: name.trim() || null })))
      goBack(href("t", table.code));
  }
  return (
    <Form onSubmit={save}>
      <TableNameField name={name} onChange={setName} />
      <ErrorMessage text={problem} />
      <button type="submit" class="button" data-tone="primary">
        {t.options.save}
      </button>
    </Form>
  );
}
