import { useRef } from "preact/hooks";
import { cardValues, systemsFor } from "../../analysis/counting/systems.ts";
import type { Rulebook } from "../../core/game.ts";
import { GAME_IDS, gameId, rulebook } from "../../games/index.ts";
import { totalText } from "../i18n/format.ts";
import { gameWords } from "../i18n/index.ts";
import { labText } from "../i18n/lab.ts";
import { changesText } from "../i18n/study-rules.ts";
import { RulesForm } from "../rules/RulesForm.tsx";
import { Select, Switch, TextField } from "../ui/Fields.tsx";
import { TypedBets } from "./Bets.tsx";
import { type Draft, type FieldName, LONGEST_FIELD, OWN_TAGS, usualDraft } from "./lab-settings.ts";

const words = labText.form;

interface FoldedRulesProps {
  title: string;
  gist: string;
  book: Rulebook;
  onChange(book: Rulebook): void;
}

const FoldedRules = ({ title, gist, ...form }: FoldedRulesProps) => (
  <details class="lab-fold">
    <summary>
      {title}
      <small>{gist}</small>
    </summary>
    <section aria-label={title}>
      <RulesForm {...form} />
    </section>
  </details>
);

export function LabForm({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }) {
  const [a, b] = draft.books;
  // Turning the comparison off and on again brings back B's rules.
  const lastB = useRef(b);
  lastB.current = b ?? (lastB.current?.id === a.id ? lastB.current : undefined);
  const change = (changes: Partial<Draft>): void => onChange({ ...draft, ...changes });
  const values = cardValues({ book: a });
  const systems = systemsFor({ book: a });
  const counts = new Map([
    ["", words.noCount],
    ...systems.map(({ name, title }) => [name, title] as const),
    [OWN_TAGS, words.ownTags],
  ]);
  const firstTags = systems.find(({ name }) => name === draft.count)?.tags ?? values.map(() => 0);
  const field = (name: FieldName, help?: string) => (
    <TextField
      label={words.labels[name]}
      help={help}
      numeric={name === "rounds" || name === "seats"}
      maxLength={LONGEST_FIELD}
      value={draft[name]}
      onChange={(typed) => change({ [name]: typed })}
    />
  );
  return (
    <section>
      <p class="lead">{labText.intro}</p>
      <div class="panel lab-basics">
        <Select
          label={words.game}
          value={gameId(a.id)}
          values={GAME_IDS}
          nameOf={(game) => gameWords(rulebook(game)).title}
          onChange={(game) => {
            const { books, count, indices, tags, seats } = usualDraft(game);
            change({ books: b ? [books[0], books[0]] : books, count, indices, tags, seats });
          }}
        />
        <Select
          label={words.count}
          value={draft.count}
          values={[...counts.keys()]}
          nameOf={(count) => counts.get(count) ?? count}
          onChange={(count) =>
            change({ count, tags: draft.tags || (count === OWN_TAGS ? firstTags.join(" ") : "") })
          }
        />
        {draft.count === OWN_TAGS && field("tags", words.tagsHelp(values.map(totalText).join(", ")))}
        {draft.count && (
          <div>
            {field("ramp", words.help.ramp)}
            <TypedBets typed={draft.ramp} />
          </div>
        )}
        {!draft.error.trim() && field("rounds")}
        <Switch
          label={words.compare}
          value={Boolean(b)}
          onChange={(on) => change({ books: on ? [a, lastB.current ?? a] : [a] })}
        />
      </div>
      <FoldedRules
        title={b ? labText.side(0) : words.rules}
        gist={changesText(rulebook(a.id), a) || words.usual}
        book={a}
        onChange={(book) => change({ books: b ? [book, b] : [book] })}
      />
      {b && (
        <FoldedRules
          title={labText.side(1)}
          gist={changesText(a, b) || words.sameRules}
          book={b}
          onChange={(book) => change({ books: [a, book] })}
        />
      )}
      <details class="lab-fold">
        <summary>{words.more}</summary>
        <div class="panel">
          {draft.count && (
            <Switch
              label={words.indices}
              help={words.indicesHelp}
              value={draft.indices}
              onChange={(indices) => change({ indices })}
            />
          )}
          {draft.count && (a.insurance || b?.insurance) && field("insureAt", words.help.insureAt)}
          {field("bankroll", words.help.bankroll)}
          {field("seats", words.help.seats)}
          {field("error", words.help.error)}
          {field("seed", words.help.seed)}
        </div>
      </details>
    </section>
  );
}
