import { type BetSpan, betSpans, meantSitOut, parseRamp } from "../../analysis/counting/ramp.ts";
import type { RampStep } from "../../analysis/simulator/kernel/spec.ts";
import { UpcardError } from "../../core/errors.ts";
import { amountText, netText } from "../i18n/format.ts";
import { labText } from "../i18n/lab.ts";

const words = labText.bets;

function countsText({ min, max }: BetSpan): string {
  if (min === null) return max === null ? words.anyCount : `≤ ${netText(max)}`;
  if (max === null) return `≥ ${netText(min)}`;
  return min === max ? netText(min) : words.span(netText(min), netText(max));
}

/** The bet at every count. */
export function Bets({ ramp, label }: { ramp: readonly RampStep[]; label: string }) {
  const meant = meantSitOut(ramp);
  return (
    <figure class="lab-bets" aria-label={label}>
      <figcaption>{label}</figcaption>
      <dl>
        {betSpans(ramp).map((span) => (
          <div key={span.min} class="lab-bet">
            <dt>{countsText(span)}</dt>
            <dd>{span.units === 0 ? words.sitsOut : amountText(span.units)}</dd>
          </div>
        ))}
      </dl>
      {meant && <p>{words.stillBets(meant)}</p>}
    </figure>
  );
}

/** A ramp that is being typed shows nothing until it can be read; Run then says what is wrong with it. */
export function TypedBets({ typed }: { typed: string }) {
  try {
    return <Bets label={words.typed} ramp={typed.trim() ? parseRamp(typed) : []} />;
  } catch (error) {
    if (error instanceof UpcardError) return null;
    throw error;
  }
}
