import * as v from "valibot";
import "./rules.css";
import type { Remote } from "comlink";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { COMPUTER_STYLES } from "../../core/computer.ts";
import { type Rulebook, seatCount } from "../../core/game.ts";
import { sameRules } from "../../core/options.ts";
import { rulebook } from "../../games/index.ts";
import { roundInPlay } from "../../table/state.ts";
import type { ChartApi } from "../chart/chart.worker.ts";
import { useChartWorker } from "../chart/use-chart-worker.ts";
import { modeName, t } from "../i18n/index.ts";
import { percentText, remarkTexts, studyText } from "../i18n/screens.ts";
import { gameAndRulesOf } from "../platform/background.ts";
import { notify, withdraw } from "../platform/notices.ts";
import { goBack, href, replaceRoute } from "../platform/router.ts";
import { NewMatchButton } from "../play/dock/BetDock.tsx";
import { type LocalConnection, localConnection } from "../play/state/local-connection.ts";
import { peopleAt } from "../play/state/table-settings.ts";
import { MODES, type Mode, modeFor, modeNamed } from "../storage/modes.ts";
import { sessionDraft } from "../storage/web-storage.ts";
import { Button } from "../ui/Button.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { companyProblem, PlayersForm } from "./PlayersForm.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { SideBetsForm } from "./SideBetsForm.tsx";
import { FormFooter, limitsProblem, readLimits, TableForm } from "./TableForm.tsx";

const CLOCKS = [0, 10, 20, 30, 60];

function peopleIn(mode: Mode): string[] {
  const people = peopleAt(localConnection(mode).snapshot.value);
  return mode.forTwo || mode.defaults.faceDown ? people.map(({ name }) => name) : [];
}

const schemaFor = (mode: Mode) =>
  v.object({
    rules: v.pipe(
      v.unknown(),
      v.transform((rules) => rulebook(mode.game, { rules }).rules),
    ),
    min: v.string(),
    max: v.string(),
    clockSeconds: v.number(),
    /** The players' names at a table for several people, and otherwise empty. */
    names: v.array(v.string()),
    /** A draft without them is of the people who are at the table, in their order. */
    formerNames: v.optional(v.array(v.nullable(v.string())), () => peopleIn(mode)),
    computers: v.optional(v.array(v.picklist(COMPUTER_STYLES)), () => []),
  });

/** The contents of the form, as typed. */
type RulesDraft = v.InferOutput<ReturnType<typeof schemaFor>>;

const storedDraft = (mode: Mode) =>
  sessionDraft(`rules:${mode.id}`, (data) => v.parse(schemaFor(mode), data));

function currentRules(mode: Mode): RulesDraft {
  const { rules, limits, clockSeconds, players } = localConnection(mode).snapshot.value;
  const names = peopleIn(mode);
  return {
    rules: rulebook(mode.game, { rules }).rules,
    min: String(limits.min),
    max: String(limits.max),
    clockSeconds,
    names,
    formerNames: names,
    computers: players.flatMap(({ computer }) => computer ?? []),
  };
}

const tableTermsKey = (draft: RulesDraft): string =>
  JSON.stringify([
    readLimits(draft),
    draft.clockSeconds,
    draft.names.map((name) => name.trim()),
    draft.formerNames,
    draft.computers,
  ]);

function hasUnsavedRules(mode: Mode): boolean {
  const draft = storedDraft(mode).value;
  const saved = currentRules(mode);
  return (
    draft !== undefined &&
    !(sameRules(draft.rules, saved.rules) && tableTermsKey(draft) === tableTermsKey(saved))
  );
}

const requestEdge = (api: Remote<ChartApi>, book: Rulebook) => api.edge(gameAndRulesOf(book));

/** Stays in view while the options scroll. The previous figure is dimmed while the next is being solved. */
function HouseEdge({ book }: { book: Rulebook }) {
  const { status, result } = useChartWorker(book, requestEdge);
  const words = studyText.edge;
  const help = result?.exact === false ? words.estimate : words.help;
  return (
    <div class="house-edge" role="status" aria-busy={status === "working"}>
      <span>
        {result && result.ev > 0 ? words.player : words.house}
        <small>{status === "failed" ? studyText.failed : help}</small>
      </span>
      <strong>{result ? percentText(result.ev, 3, "never") : status === "working" && "…"}</strong>
      {remarkTexts(book).map((remark) => (
        <small key={remark} class="house-edge-remark">
          {remark}
        </small>
      ))}
    </div>
  );
}

/** When the player leaves the form with unsaved changes, posts a notice that links back to them. */
function useUnsavedReminder(game: string): void {
  useLayoutEffect(() => {
    const id = `unsaved rules ${game}`;
    withdraw(id);
    return () => {
      const mode = MODES.find((each) => each.game === game && hasUnsavedRules(each));
      if (!mode) return;
      notify({
        id,
        words: ({ options }) => options.leftUnsaved(modeName(mode)),
        action: {
          words: ({ options }) => options.review,
          run: () => location.assign(href("options", mode.id)),
        },
      });
    };
  }, [game]);
}

/** Says what saving will do. A new shoe is not mentioned if the cards are shuffled for every round anyway. */
function savingHelp(mode: Mode, book: Rulebook): string {
  const old = localConnection(mode).state.value.book;
  const hasShoe = old.penetration > 0 || book.penetration > 0;
  if (!hasUnsavedRules(mode)) return hasShoe ? t.options.newShoe : t.options.purseKept;
  return hasShoe && !sameRules(book.rules, old.rules) ? t.options.unsavedShoe : t.options.unsaved;
}

/** A new match starts at once, without Save. The scoreboard is not in view, so a message confirms it. */
function NewMatchControl({ table }: { table: LocalConnection }) {
  const hasScore = table.snapshot.value.players.some(({ wins }) => wins > 0);
  const [hadScore] = useState(hasScore);
  return hadScore && !hasScore ? (
    <p role="status">{t.options.newMatchBegun}</p>
  ) : (
    <NewMatchButton connection={table} />
  );
}

interface HouseRulesScreenProps {
  /** The table from which the form was opened. */
  mode: Mode;
  /** The id of the game's other mode, if a change of who holds the bank has switched the form to it. */
  movedTo: string | undefined;
}

export function HouseRulesScreen({ mode, movedTo }: HouseRulesScreenProps) {
  const target = modeNamed(movedTo) ?? mode;
  const table = localConnection(target);
  const stored = storedDraft(target);
  const draft = stored.value ?? currentRules(target);
  const book = useMemo(() => rulebook(target.game, { rules: draft.rules }), [target, draft.rules]);
  useUnsavedReminder(target.game);

  const isUnsaved = hasUnsavedRules(target);
  const names = draft.names.length > 0 ? draft.names.map((name) => name.trim()) : undefined;
  const problem = roundInPlay(table.state.value)
    ? t.options.inPlay
    : (limitsProblem(draft) ?? companyProblem(book, draft));

  function change(changes: Partial<RulesDraft>): void {
    stored.value = { ...draft, ...changes };
  }

  /** Changing who holds the bank switches the form to the game's other table, which has its own settings. */
  function changeRules(chosen: Rulebook): void {
    const owner = modeFor(chosen) ?? target;
    if (owner === target) change({ rules: chosen.rules });
    else replaceRoute(href("options", mode.id, owner.id));
  }

  function save(): void {
    const limits = readLimits(draft);
    if (problem || !limits) return;
    const { clockSeconds, formerNames, computers } = draft;
    table.configure({ book, limits, clockSeconds, names, formerNames, computers });
    stored.value = undefined;
    if (target === mode) goBack(href("play", mode.id));
    else replaceRoute(href("play", target.id));
  }

  // At a family's table, who plays is the first thing to settle.
  const players = seatCount(book) > 1 && (
    <>
      <h2>{t.players.title}</h2>
      <PlayersForm book={book} company={draft} onChange={change} />
    </>
  );
  return (
    <Page
      title={t.options.title}
      parent={href("play", mode.id)}
      actions={<IconLink name="gear" label={t.common.settings} href={href("settings")} />}
    >
      <HouseEdge book={book} />
      {book.faceDown && players}
      <RulesForm book={book} onChange={changeRules} />
      <SideBetsForm book={book} onChange={changeRules} />
      {!book.faceDown && players}
      <h2>{t.options.table}</h2>
      <div class="panel">
        <TableForm fields={draft} clocks={CLOCKS} onChange={change} />
      </div>
      <NewMatchControl key={target.id} table={table} />
      <FormFooter
        problem={problem}
        help={target === mode || isUnsaved ? savingHelp(target, book) : t.options.otherTable}
        onDiscard={isUnsaved ? () => (stored.value = undefined) : undefined}
      >
        <Button tone="primary" unavailable={problem !== undefined} onClick={save}>
          {t.options.save}
        </Button>
      </FormFooter>
    </Page>
  );
}
