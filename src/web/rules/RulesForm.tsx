import type { Rulebook } from "../../core/game.ts";
import { type Option, type OptionValue, sameRules } from "../../core/options.ts";
import type { OptionWords } from "../../games/common/guide.ts";
import { rulebook } from "../../games/index.ts";
import { t } from "../i18n/index.ts";
import { gameGuide } from "../i18n/screens.ts";
import { Field, Select, Switch } from "../ui/Fields.tsx";

interface OptionFieldProps {
  option: Option;
  words: OptionWords;
  value: OptionValue;
  onChange(value: OptionValue): void;
}

function OptionField({ option, words: { label, help, values: names }, value, onChange }: OptionFieldProps) {
  if (typeof value === "boolean")
    return <Switch label={label} help={help} value={value} onChange={onChange} />;
  if ("values" in option) {
    const nameOf = (each: OptionValue): string => names?.[String(each)] ?? String(each);
    return (
      <Select
        label={label}
        help={help}
        value={value}
        values={option.values}
        nameOf={nameOf}
        onChange={onChange}
      />
    );
  }
  if (!("max" in option)) return null;
  return (
    <Field label={label} help={help}>
      {(tie) => (
        <span class="slider">
          <span>{Number(value).toLocaleString(t.locale, { style: "percent" })}</span>
          <input
            {...tie}
            type="range"
            min={option.min}
            max={option.max}
            step={0.05}
            value={value}
            onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          />
        </span>
      )}
    </Field>
  );
}

interface RulesFormProps {
  book: Rulebook;
  /** The form hides the presets and options that would lead to rules for which this returns false. */
  allows?: (book: Rulebook) => boolean;
  onChange(book: Rulebook): void;
}

export const withRule = ({ id, rules }: Rulebook, name: string, value: OptionValue): Rulebook =>
  rulebook(id, { rules: { ...rules, [name]: value } });

const isSameBank = (a: Rulebook, b: Rulebook): boolean =>
  JSON.stringify(a.banker) === JSON.stringify(b.banker);

/** The presets and options of a game, built from the game's own definition. Side bets have `SideBetsForm`. */
export function RulesForm({ book, allows = () => true, onChange }: RulesFormProps) {
  const { id, game, rules } = book;
  const guide = gameGuide(book);
  // Side bets do not change how a hand is played, so a preset leaves them as they are.
  const sideBets = Object.fromEntries(book.sideBets.map(({ name }) => [name, rules[name]]));
  // Nor does it change who holds a family's bank.
  const bankRules = Object.fromEntries(
    Object.entries(game.options)
      .filter(
        ([name, option]) => book.banker?.family && !isSameBank(book, withRule(book, name, option.default)),
      )
      .map(([name]) => [name, rules[name]]),
  );
  const presets = Object.entries(guide.presets)
    .map(([preset, words]) => {
      const offered = rulebook(id, { preset, rules: { ...sideBets, ...bankRules } });
      return { ...words, offered, chosen: sameRules(offered.rules, rules) };
    })
    .filter(({ offered }) => allows(offered));
  const options = Object.entries(game.options).filter(([name, option]) => {
    if (name in sideBets) return false;
    const choices =
      typeof option.default === "boolean" ? [true, false] : "values" in option ? option.values : [];
    return choices.length === 0 || choices.filter((value) => allows(withRule(book, name, value))).length > 1;
  });
  const usual = options.filter(([name]) => guide.usualOptions.includes(name));
  const rare = options.filter(([name]) => !guide.usualOptions.includes(name));
  const isChanged = ([name, option]: [string, Option]): boolean => rules[name] !== option.default;
  const changes = rare.filter(isChanged).length;
  const field = ([name, option]: [string, Option]) => (
    <OptionField
      key={name}
      option={option}
      words={guide.options[name] ?? { label: name, help: "" }}
      value={rules[name] ?? option.default}
      onChange={(value) => onChange(withRule(book, name, value))}
    />
  );
  return (
    <>
      <h2>{t.options.presets}</h2>
      <div class="pills">
        {presets.map(({ label, offered, chosen }) => (
          <button
            key={label}
            type="button"
            class="pill"
            aria-pressed={chosen}
            onClick={() => onChange(offered)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="preset-help">
        {[...presets, { help: t.options.ownMix, chosen: !presets.some(({ chosen }) => chosen) }].map(
          ({ help, chosen }) => (
            <small key={help} data-chosen={chosen || undefined}>
              {help}
            </small>
          ),
        )}
      </div>
      <div class="panel">{usual.map(field)}</div>
      {rare.length > 0 && (
        <details class="panel more-options">
          <summary>
            {t.options.more} {changes > 0 && <span class="tag">{t.options.changed(changes)}</span>}
          </summary>
          {rare.map((entry) => (
            <div key={entry[0]} data-changed={isChanged(entry) || undefined}>
              {field(entry)}
            </div>
          ))}
        </details>
      )}
    </>
  );
}
