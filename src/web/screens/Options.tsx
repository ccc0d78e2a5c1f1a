import { useState } from "preact/hooks";
import { sameRules } from "../../core/options.ts";
import { roundInPlay, type TableState } from "../../table/state.ts";
import { localTable } from "../local/local-table.ts";
import { type Mode, modeFor } from "../modes.ts";
import { goBack, href, replaceRoute } from "../router.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/Fields.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { HouseEdge } from "./HouseEdge.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { limitsProblem, readLimits, type TableDraft, TableForm } from "./TableForm.tsx";

const CLOCKS = [0, 10, 20, 30, 60];
const LONGEST_NAME = 16;

const draftOf = ({ limits, clock }: TableState): TableDraft => ({
  min: String(limits.min),
  max: String(limits.max),
  clockSeconds: (clock?.decisionMs ?? 0) / 1000,
});

export function Options({ mode }: { mode: Mode }) {
  const opened = localTable(mode).state.value;
  const [book, setBook] = useState(opened.book);
  const [draft, setDraft] = useState(draftOf(opened));
  const [typedNames, setTypedNames] = useState<readonly string[]>();
  // Giving the bank to a player, or back to the house, moves to the game's other table.
  const target = modeFor(book) ?? mode;
  const table = localTable(target);
  const shownNames = target.forTwo
    ? (typedNames ?? table.state.value.players.map(({ name }) => name))
    : undefined;
  const names = shownNames?.map((name) => name.trim());

  const namesProblem =
    names && (names.includes("") || names[0] === names[1]) ? t.options.badNames : undefined;
  const problem = roundInPlay(table.state.value) ? t.options.inPlay : (limitsProblem(draft) ?? namesProblem);
  const changed =
    !sameRules(book.rules, opened.book.rules) ||
    JSON.stringify(draft) !== JSON.stringify(draftOf(opened)) ||
    typedNames !== undefined;

  function save(): void {
    const limits = readLimits(draft);
    if (problem || !limits) return;
    table.configure({ book, limits, clockSeconds: draft.clockSeconds, names });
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
      <RulesForm book={book} onChange={setBook} />
      <h2>{t.options.table}</h2>
      <div class="panel">
        <TableForm draft={draft} clocks={CLOCKS} onChange={setDraft} />
        {shownNames?.map((name, index) => (
          <TextField
            key={index}
            label={t.options.nameOf(index + 1)}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={(typed) => setTypedNames(shownNames.with(index, typed))}
          />
        ))}
      </div>
      <div class="page-foot">
        <p role="status" data-problem={problem ? true : undefined}>
          {problem ?? (changed ? t.options.unsaved : t.options.newShoe)}
        </p>
        <Button tone="primary" unavailable={problem !== undefined} onClick={save}>
          {t.options.save}
        </Button>
      </div>
    </Page>
  );
}
