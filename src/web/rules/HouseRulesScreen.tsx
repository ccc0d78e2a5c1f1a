import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Rulebook } from "../../core/game.ts";
import { sameRules } from "../../core/options.ts";
import { rulebook } from "../../games/index.ts";
import { roundInPlay } from "../../table/state.ts";
import { modeName, t } from "../i18n/index.ts";
import { notify, withdraw } from "../platform/notices.ts";
import { goBack, href, replaceRoute } from "../platform/router.ts";
import { NewMatch } from "../play/dock/NewMatch.tsx";
import { type LocalTable, localTable } from "../play/scene/local-table.ts";
import { MODES, type Mode, modeFor, modeNamed } from "../storage/modes.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/Fields.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { HouseEdge } from "./HouseEdge.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { hasUnsavedRules, keptRulesDraft, type RulesDraft, savedRules } from "./rules-draft.ts";
import { limitsProblem, readLimits, TableForm } from "./TableForm.tsx";

const CLOCKS = [0, 10, 20, 30, 60];
const LONGEST_NAME = 16;

/** Whoever leaves the form with changes is told that they are not in force, and how to get back to them. */
function useReminder(game: string): void {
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

/** What saving will do. Where the cards are shuffled for every round anyway, a new shoe is no news. */
function outlook(mode: Mode, book: Rulebook): string {
  const old = localTable(mode).state.value.book;
  const hasShoe = old.penetration > 0 || book.penetration > 0;
  if (!hasUnsavedRules(mode)) return hasShoe ? t.options.newShoe : t.options.purseKept;
  return hasShoe && !sameRules(book.rules, old.rules) ? t.options.unsavedShoe : t.options.unsaved;
}

function namesProblem(names: readonly string[]): string | undefined {
  if (names.includes("")) return t.options.noName;
  return names[0] === names[1] ? t.options.badNames : undefined;
}

/** A new match begins at once, unlike the rest of the form, and the felt is not in sight to show it. */
function MatchControl({ table }: { table: LocalTable }) {
  const hasScore = table.snapshot.value.players.some(({ wins }) => wins > 0);
  const [hadScore] = useState(hasScore);
  return hadScore && !hasScore ? (
    <p role="status">{t.options.newMatchBegun}</p>
  ) : (
    <NewMatch connection={table} />
  );
}

interface OptionsProps {
  /** The table from which the form was opened. */
  mode: Mode;
  /** The id of the game's other table, once the form has moved to that. */
  movedTo: string | undefined;
}

export function Options({ mode, movedTo }: OptionsProps) {
  const target = modeNamed(movedTo) ?? mode;
  const table = localTable(target);
  const kept = keptRulesDraft(target);
  const draft = kept.value ?? savedRules(target);
  const book = useMemo(() => rulebook(target.game, { rules: draft.rules }), [target, draft.rules]);
  useReminder(target.game);

  const names = target.forTwo ? draft.names.map((name) => name.trim()) : undefined;
  const problem = roundInPlay(table.state.value)
    ? t.options.inPlay
    : (limitsProblem(draft) ?? (names && namesProblem(names)));

  function change(changes: Partial<RulesDraft>): void {
    kept.value = { ...draft, ...changes };
  }

  /** Giving the bank to a player, or back to the house, shows the game's other table, as that was set up. */
  function choose(chosen: Rulebook): void {
    const owner = modeFor(chosen) ?? target;
    if (owner === target) change({ rules: chosen.rules });
    else replaceRoute(href("options", mode.id, owner.id));
  }

  function save(): void {
    const limits = readLimits(draft);
    if (problem || !limits) return;
    table.configure({ book, limits, clockSeconds: draft.clockSeconds, names });
    kept.value = undefined;
    if (target === mode) goBack(href("play", mode.id));
    else replaceRoute(href("play", target.id));
  }

  return (
    <Page
      title={t.options.title}
      parent={href("play", mode.id)}
      actions={<IconLink name="gear" label={t.common.settings} href={href("settings")} />}
    >
      <HouseEdge book={book} />
      <RulesForm book={book} onChange={choose} />
      <h2>{t.options.table}</h2>
      <div class="panel">
        <TableForm draft={draft} clocks={CLOCKS} onChange={change} />
        {draft.names.map((name, index) => (
          <TextField
            key={index}
            label={t.options.nameOf(index + 1)}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={(typed) => change({ names: draft.names.with(index, typed) })}
          />
        ))}
      </div>
      <MatchControl key={target.id} table={table} />
      <div class="page-foot">
        <p role="status" data-problem={problem ? true : undefined}>
          {problem ??
            (target === mode || hasUnsavedRules(target) ? outlook(target, book) : t.options.otherTable)}
        </p>
        {hasUnsavedRules(target) && (
          <button type="button" class="link" onClick={() => (kept.value = undefined)}>
            {t.options.discard}
          </button>
        )}
        <Button tone="primary" unavailable={problem !== undefined} onClick={save}>
          {t.options.save}
        </Button>
      </div>
    </Page>
  );
}
