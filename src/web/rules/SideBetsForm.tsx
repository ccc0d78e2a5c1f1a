import { useState } from "preact/hooks";
import type { Rulebook } from "../../core/game.ts";
import { isPayTable, LONGEST_ODDS } from "../../core/options.ts";
import type { TableSideBet } from "../../core/side-bets.ts";
import { amountText, sideBetWords, t } from "../i18n/index.ts";
import { gameGuide } from "../i18n/screens.ts";
import { amountIn } from "../i18n/typed-number.ts";
import { PayTable, sideBetText } from "../play/felt/PayTables.tsx";
import { Switch } from "../ui/Fields.tsx";
import { withRule } from "./RulesForm.tsx";

const words = sideBetText.prices;

interface SideBetsFormProps {
  book: Rulebook;
  onChange(book: Rulebook): void;
}

const isOdds = (text: string): boolean => isPayTable([amountIn(text, t.locale)], 1);

/** An offered side bet's pay table, with a field for each line's odds. */
function OddsFields({ book, bet, onChange }: SideBetsFormProps & { bet: TableSideBet }) {
  // The field in use keeps its text, so that a half-typed number is not lost. Only valid odds reach the rules.
  const [typed, setTyped] = useState<{ place: number; text: string }>();
  const isInvalid = typed !== undefined && !isOdds(typed.text);

  function type(place: number, text: string): void {
    setTyped({ place, text });
    const odds = bet.lines.map(({ pays }) => pays).with(place, amountIn(text, t.locale));
    if (isOdds(text)) onChange(withRule(book, bet.name, odds.join()));
  }

  const oddsField = (pays: number, place: number) => (
    <input
      type="text"
      inputMode="decimal"
      autocomplete="off"
      maxLength={10}
      aria-label={`${sideBetWords(bet.name).title}: ${sideBetWords(bet.name).lines[place]}`}
      aria-invalid={isInvalid && typed.place === place}
      value={typed?.place === place ? typed.text : amountText(pays)}
      onInput={(event) => type(place, event.currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
  return (
    <div class="side-bet">
      <PayTable book={book} bet={bet} oddsCell={oddsField} />
      {isInvalid && (
        <p role="alert" data-problem>
          {words.badOdds(amountText(LONGEST_ODDS))}
        </p>
      )}
      {book.rules[bet.name] !== true && (
        <button type="button" class="link" onClick={() => onChange(withRule(book, bet.name, true))}>
          {words.usual}
        </button>
      )}
    </div>
  );
}

/** A switch for each of the game's side bets. One that is on shows its odds and its cost. */
export function SideBetsForm({ book, onChange }: SideBetsFormProps) {
  if (book.sideBets.length === 0) return null;
  return (
    <>
      <h2>{sideBetText.heading}</h2>
      <div class="panel">
        {book.sideBets.map((bet) => (
          <div key={bet.name}>
            <Switch
              label={sideBetWords(bet.name).title}
              help={gameGuide(book).options[bet.name]?.help}
              value={bet.isOffered}
              onChange={(isOn) => onChange(withRule(book, bet.name, isOn))}
            />
            {bet.isOffered && <OddsFields book={book} bet={bet} onChange={onChange} />}
          </div>
        ))}
      </div>
    </>
  );
}
