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

/** The presets and options of a game, built from the game's own definition. */
export function RulesForm({ book, allows = () => true, onChange }: RulesFormProps) {
  const { id, game, rules } = book;
  const guide = gameGuide(book);
  const presets = Object.entries(guide.presets)
    .map(([preset, words]) => {
      const offered = rulebook(id, { preset });
      return { ...words, offered, chosen: sameRules(offered.rules, rules) };
    })
    .filter(({ offered }) => allows(offered));
  const withRule = (name: string, value: OptionValue) => rulebook(id, { rules: { ...rules, [name]: value } });
  const options = Object.entries(game.options).filter(([name, option]) => {
    const choices =
      typeof option.default === "boolean" ? [true, false] : "values" in option ? option.values : [];
    return choices.length === 0 || choices.filter((value) => allows(withRule(name, value))).length > 1;
  });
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
      <div class="panel">
        {options.map(([name, option]) => (
          <OptionField
            key={name}
            option={option}
            words={guide.options[name] ?? { label: name, help: "" }}
            value={rules[name] ?? option.default}
            onChange={(value) => onChange(withRule(name, value))}
          />
        ))}
      </div>
    </>
  );
}
