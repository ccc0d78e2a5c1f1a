import { useRef, useState } from "preact/hooks";
import {
  type BetSpan,
  betSpans,
  meantSitOut,
  parseRamp,
  type RampStep,
} from "../../analysis/counting/ramp.ts";
import { cardValues, systemsFor } from "../../analysis/counting/systems.ts";
import type { Rulebook } from "../../core/game.ts";
import { GAME_IDS, gameId, rulebook } from "../../games/index.ts";
import { totalText } from "../../util/text.ts";
import { amountText, gameWords, netText } from "../i18n/index.ts";
import { changesText, labText } from "../i18n/screens.ts";
import { RulesForm } from "../rules/RulesForm.tsx";
import { Select, Switch, TextField } from "../ui/Fields.tsx";
import { DescriptionList } from "../ui/Tables.tsx";
import {
  CUSTOM_COUNT,
  defaultSettings,
  type FieldName,
  type LabSettings,
  LONGEST_FIELD,
} from "./lab-settings.ts";

export function countsText({ min, max }: Pick<BetSpan, "min" | "max">): string {
  if (min === null) return max === null ? labText.bets.anyCount : `≤ ${netText(max)}`;
  if (max === null) return `≥ ${netText(min)}`;
  return min === max ? netText(min) : labText.bets.span(netText(min), netText(max));
}

const betText = ({ units, hands }: BetSpan): string =>
  units === 0 ? labText.bets.sitsOut : `${hands ? `${hands} × ` : ""}${amountText(units)}`;

/** Shows the bet at every count. */
export function BetRamp({ ramp, label }: { ramp: readonly RampStep[]; label: string }) {
  const meant = meantSitOut(ramp);
  return (
    <figure class="lab-bets" aria-label={label}>
      <figcaption>{label}</figcaption>
      <DescriptionList entries={betSpans(ramp).map((span) => [countsText(span), betText(span)])} />
      {meant && <p>{labText.bets.stillBets(meant)}</p>}
    </figure>
  );
}

/** Shows nothing while the typed ramp is invalid. Pressing Run says what is wrong with it. */
function RampPreview({ typed }: { typed: string }) {
  const ramp = typed.trim() ? parseRamp(typed) : [];
  return Array.isArray(ramp) ? <BetRamp label={labText.bets.typed} ramp={ramp} /> : null;
}

const words = labText.form;

interface FoldedRulesProps {
  title: string;
  summary: string;
  book: Rulebook;
  onChange(book: Rulebook): void;
}

/** The form tries out every option as it renders, so it is left out while it is folded. */
export function FoldedRules({ title, summary, ...form }: FoldedRulesProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="lab-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        <small>{summary}</small>
      </summary>
      <section aria-label={title}>{isOpen && <RulesForm {...form} />}</section>
    </details>
  );
}

export function LabForm({
  settings,
  onChange,
}: {
  settings: LabSettings;
  onChange(settings: LabSettings): void;
}) {
  const [a, b] = settings.books;
  // Turning the comparison off and on again brings back B's rules.
  const lastB = useRef(b);
  lastB.current = b ?? (lastB.current?.id === a.id ? lastB.current : undefined);
  const change = (changes: Partial<LabSettings>): void => onChange({ ...settings, ...changes });
  const values = cardValues({ book: a });
  const systems = systemsFor({ book: a });
  const counts = new Map([
    ["", words.noCount],
    ...systems.map(({ name, title }) => [name, title] as const),
    [CUSTOM_COUNT, words.ownTags],
  ]);
  const tagsHelp = words.tagsHelp(
    values
      .slice(a.wild ? 1 : 0)
      .map(totalText)
      .join(", "),
  );
  const startingTags = systems.find(({ name }) => name === settings.count)?.tags ?? values.map(() => 0);
  const field = (name: FieldName, help?: string) => (
    <TextField
      label={words.labels[name]}
      help={help}
      numeric={name === "rounds" || name === "seats"}
      maxLength={LONGEST_FIELD}
      value={settings[name]}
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
            const { books, count, indices, tags, seats } = defaultSettings(game);
            change({ books: b ? [books[0], books[0]] : books, count, indices, tags, seats });
          }}
        />
        <Select
          label={words.count}
          value={settings.count}
          values={[...counts.keys()]}
          nameOf={(count) => counts.get(count) ?? count}
          onChange={(count) =>
            change({ count, tags: settings.tags || (count === CUSTOM_COUNT ? startingTags.join(" ") : "") })
          }
        />
        {settings.count === CUSTOM_COUNT && field("tags", a.wild ? `${tagsHelp} ${words.wildTag}` : tagsHelp)}
        {settings.count && (
          <div>
            {field("ramp", words.help.ramp)}
            <RampPreview typed={settings.ramp} />
          </div>
        )}
        {!settings.error.trim() && field("rounds")}
        <Switch
          label={words.compare}
          value={Boolean(b)}
          onChange={(on) => change({ books: on ? [a, lastB.current ?? a] : [a] })}
        />
      </div>
      <FoldedRules
        title={b ? labText.side(0) : words.rules}
        summary={changesText(rulebook(a.id), a) || words.usual}
        book={a}
        onChange={(book) => change({ books: b ? [book, b] : [book] })}
      />
      {b && (
        <FoldedRules
          title={labText.side(1)}
          summary={changesText(a, b) || words.sameRules}
          book={b}
          onChange={(book) => change({ books: [a, book] })}
        />
      )}
      <details class="lab-fold">
        <summary>{words.more}</summary>
        <div class="panel">
          {settings.count && (
            <Switch
              label={words.indices}
              help={words.indicesHelp}
              value={settings.indices}
              onChange={(indices) => change({ indices })}
            />
          )}
          {settings.count && (a.insurance || b?.insurance) && field("insureAt", words.help.insureAt)}
          {field("bankroll", words.help.bankroll)}
          {field("seats", words.help.seats)}
          {field("error", words.help.error)}
          {field("seed", words.help.seed)}
        </div>
      </details>
    </section>
  );
}
