import { cardValues, countOf, isBalanced, systemsFor } from "../../analysis/counting/systems.ts";
import { usualHandsFrom } from "../../analysis/counting/trial-ramp.ts";
import { gameId, rulebook } from "../../games/index.ts";
import { wholeNumbers } from "../../util/data.ts";
import { totalText } from "../../util/text.ts";
import { amountText, gameWords, netText } from "../i18n/index.ts";
import { changesText, labText, workbenchText } from "../i18n/screens.ts";
import { withRule } from "../rules/RulesForm.tsx";
import { Field, Select, TextField } from "../ui/Fields.tsx";
import { AmountField } from "./AmountInput.tsx";
import { tickPercentText } from "./figures.tsx";
import { FoldedRules } from "./LabForm.tsx";
import { CUSTOM_COUNT, LONGEST_FIELD } from "./lab-settings.ts";
import {
  COUNTED_GAMES,
  DECK_ESTIMATES,
  DEEPEST,
  HIGHEST_MINIMUM,
  INDEX_SETS,
  MOST_CHIPS,
  MOST_HOURS,
  MOST_ROUNDS_AN_HOUR,
  ruleOf,
  type Stakes,
  type TableChoice,
  usualTable,
  WIDEST_SPREAD,
  type WorkbenchSettings,
  withCutCard,
} from "./workbench-settings.ts";

const words = workbenchText.form;
const SPREADS = [...wholeNumbers(1, 16), 18, 20, 25, 30, 40, 50, 75, WIDEST_SPREAD];
const RISKS = [0.001, 0.005, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.135, 0.2, 0.3, 0.4, 0.5];
const CHIPS = [1, 5, 10, 25, 100];
const MOST_OWN_HANDS = 3;
/** How many counts a list offers on each side of the one that it is about. */
const COUNTS_OFFERED = 12;

export interface FormProps {
  settings: WorkbenchSettings;
  changeStakes(changes: Partial<Stakes>): void;
  changeTable(changes: Partial<TableChoice>): void;
}

interface SliderProps {
  label: string;
  value: number;
  /** In rising order. A value from a link may lie between them. */
  stops: readonly number[];
  text(value: number): string;
  onChange(value: number): void;
}

function Slider({ label, value, stops, text, onChange }: SliderProps) {
  // A cut card is stored as a share of the shoe, to six places, so it comes back a little off its stop.
  const place = stops.findLastIndex((stop) => stop <= value + 1e-4);
  return (
    <Field label={label}>
      {(attributes) => (
        <span class="slider">
          <span>{text(value)}</span>
          <input
            {...attributes}
            type="range"
            min={0}
            max={stops.length - 1}
            value={Math.max(0, place)}
            aria-valuetext={text(value)}
            onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? value)}
          />
        </span>
      )}
    </Field>
  );
}

/** The decks behind the cut card, in quarters of a deck, or in tenths in a small shoe. */
function cutsFor(decks: number): number[] {
  const perDeck = decks > 2 ? 4 : 10;
  const [least = 0, most = 0] = [1 - DEEPEST, 0.75].map((share) => Math.ceil(share * decks * perDeck - 1e-6));
  return wholeNumbers(least, most).map((steps) => steps / perDeck);
}

const chips = { least: 1, most: MOST_CHIPS };

export function MainControls({ settings: { stakes, table, own }, changeStakes, changeTable }: FormProps) {
  const { book } = table;
  return (
    <div class="panel main-controls">
      <AmountField
        label={words.bankroll}
        {...chips}
        value={stakes.bankroll}
        onChange={(bankroll) => changeStakes({ bankroll })}
      />
      {!own && (
        <>
          <Slider
            label={words.spread}
            value={stakes.spread}
            stops={SPREADS}
            text={(spread) => `1–${amountText(spread)}`}
            onChange={(spread) => changeStakes({ spread })}
          />
          <Slider
            label={words.risk}
            value={stakes.risk}
            stops={RISKS}
            text={tickPercentText}
            onChange={(risk) => changeStakes({ risk })}
          />
        </>
      )}
      <Slider
        label={words.cut}
        value={book.decks * (1 - book.penetration)}
        stops={cutsFor(book.decks)}
        text={(cut) => words.ofDecks(amountText(Math.round(100 * cut) / 100), book.decks)}
        onChange={(cut) =>
          changeTable({ book: withRule(book, "penetration", Math.round(1e6 * (1 - cut / book.decks)) / 1e6) })
        }
      />
      <AmountField
        label={words.min}
        least={1}
        most={HIGHEST_MINIMUM}
        value={stakes.min}
        onChange={(min) => changeStakes({ min })}
      />
    </div>
  );
}

interface CountChoiceProps {
  label: string;
  help?: string;
  value: number | null;
  counts: readonly number[];
  /** The name of choosing no count. Without it, one must be chosen. */
  none?: string;
  onChange(count: number | null): void;
}

function CountChoice({ counts, none, ...field }: CountChoiceProps) {
  const all = [...new Set([...counts, ...(field.value === null ? [] : [field.value])])].sort((a, b) => a - b);
  return (
    <Select
      {...field}
      values={none ? [null, ...all] : all}
      nameOf={(count) => (count === null ? (none ?? "") : netText(count))}
    />
  );
}

interface TableFormProps extends FormProps {
  /** Whether choices that were made for another count have been put aside. */
  hasSetAside: boolean;
}

export function TableForm({
  settings: { stakes, table },
  changeStakes,
  changeTable,
  hasSetAside,
}: TableFormProps) {
  const { book, indices, seats, hands } = table;
  const systems = systemsFor(table);
  const rule = ruleOf(table);
  const fresh = rule ? countOf(table, rule, []).count : 0;
  const rich = rule ? usualHandsFrom(table, rule) : 0;
  const around = wholeNumbers(rich - COUNTS_OFFERED, rich + COUNTS_OFFERED);
  const sets = typeof indices === "string" ? INDEX_SETS : [...INDEX_SETS, indices];
  const amount = (name: "roundsPerHour" | "hours", most: number) => (
    <AmountField
      label={words[name]}
      least={1}
      most={most}
      value={stakes[name]}
      onChange={(value) => changeStakes({ [name]: value })}
    />
  );
  return (
    <section>
      <h2>{words.title}</h2>
      <div class="panel lab-basics">
        <Select
          label={labText.form.game}
          value={gameId(book.id)}
          values={COUNTED_GAMES}
          nameOf={(game) => gameWords(rulebook(game)).title}
          onChange={(game) => changeTable({ ...usualTable(game), count: table.count, tags: table.tags })}
        />
        <Select
          label={labText.form.count}
          value={table.count}
          values={[...systems.map(({ name }) => name), CUSTOM_COUNT]}
          nameOf={(count) => systems.find(({ name }) => name === count)?.title ?? labText.form.ownTags}
          onChange={(count) => changeTable({ count, tags: table.tags || (rule?.tags.join(" ") ?? "") })}
        />
        {table.count === CUSTOM_COUNT && (
          <TextField
            label={labText.form.labels.tags}
            help={labText.form.tagsHelp(cardValues(table).map(totalText).join(", "))}
            maxLength={LONGEST_FIELD}
            value={table.tags}
            onChange={(tags) => changeTable({ tags })}
          />
        )}
        <Select<TableChoice["indices"]>
          label={labText.form.indices}
          help={words.indicesHelp}
          value={indices}
          values={sets}
          nameOf={(set) =>
            typeof set !== "string"
              ? words.ownIndices
              : set === "none" || set === "all"
                ? words.indexSets[set]
                : words.best(Number(set.split(":")[1]))
          }
          onChange={(chosen) => changeTable({ indices: chosen })}
        />
      </div>
      {hasSetAside && (
        <p class="caution" role="status">
          {words.setAside}
        </p>
      )}
      <FoldedRules
        title={labText.form.rules}
        summary={
          changesText(withRule(rulebook(book.id), "penetration", book.penetration), book) ||
          labText.form.usual
        }
        book={book}
        onChange={(changed) => changeTable({ book: withCutCard(changed) })}
      />
      <details class="lab-fold">
        <summary>{words.style}</summary>
        <div class="panel lab-basics">
          {amount("roundsPerHour", MOST_ROUNDS_AN_HOUR)}
          <Select
            label={words.chip}
            value={stakes.chip}
            values={[...new Set([...CHIPS, stakes.chip])]}
            nameOf={amountText}
            onChange={(chip) => changeStakes({ chip })}
          />
          <Select
            label={words.others}
            value={seats}
            values={wholeNumbers(1, book.seats + 1 - hands)}
            nameOf={(count) => `${count - 1}`}
            onChange={(count) => changeTable({ seats: count })}
          />
          <Select
            label={words.hands}
            value={hands}
            values={wholeNumbers(1, Math.min(MOST_OWN_HANDS, book.seats + 1 - seats))}
            nameOf={String}
            onChange={(count) => changeTable({ hands: count })}
          />
          {hands > 1 && (
            <CountChoice
              label={words.handsFrom}
              value={table.handsFrom ?? rich}
              counts={around}
              onChange={(handsFrom) => changeTable({ handsFrom })}
            />
          )}
          <CountChoice
            label={words.enterAt}
            help={words.enterAtHelp}
            none={words.always}
            value={stakes.enterAt}
            counts={around}
            onChange={(enterAt) => changeStakes({ enterAt })}
          />
          <CountChoice
            label={words.leaveBelow}
            help={words.leaveBelowHelp}
            none={words.never}
            value={table.leaveBelow}
            counts={wholeNumbers(fresh - COUNTS_OFFERED, fresh)}
            onChange={(leaveBelow) => changeTable({ leaveBelow })}
          />
          {rule && isBalanced(table, rule.tags) && (
            <Select
              label={words.deckEstimate}
              value={table.deckEstimate}
              values={DECK_ESTIMATES}
              nameOf={(step) => (step ? words.nearest(amountText(step)) : words.exactly)}
              onChange={(deckEstimate) => changeTable({ deckEstimate })}
            />
          )}
        </div>
      </details>
      <details class="lab-fold">
        <summary>{words.trip}</summary>
        <div class="panel lab-basics">
          {amount("hours", MOST_HOURS)}
          {(["tripBankroll", "goal"] as const).map((name) => (
            <AmountField
              key={name}
              label={words[name]}
              {...chips}
              value={stakes[name] ?? stakes.bankroll}
              onChange={(value) => changeStakes({ [name]: value })}
            />
          ))}
        </div>
      </details>
    </section>
  );
}
