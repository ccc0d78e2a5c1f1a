import { amountText, netText } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { reviewText as words } from "../i18n/review.ts";
import {
  breakdownOf,
  MIN_ROUNDS_FOR_LUCK,
  type ModeTotals,
  ORIGIN,
  rarityOf,
} from "../storage/journal/totals.ts";
import { PARTS, SplitPlot, Swatch } from "./SplitPlot.tsx";

/** The normal curve is not to be trusted further out than this. */
const RAREST = 0.001;

function luckSentence(totals: ModeTotals): string {
  const rarity = rarityOf(totals);
  if (!rarity) return words.tooFew(MIN_ROUNDS_FOR_LUCK);
  const { deviation, deviations, chance } = rarity;
  const good = deviations >= 0;
  const grade = Math.abs(deviations) < 1 ? 0 : Math.abs(deviations) < 2 ? 1 : 2;
  const percent = new Intl.NumberFormat(t.locale, { style: "percent", maximumSignificantDigits: 2 });
  const share = chance < RAREST ? words.under(percent.format(RAREST)) : words.about(percent.format(chance));
  return `${words.luck(good, grade)} ${words.rarity(good, share, amountText(Math.round(deviation)))}`;
}

export function Split({ totals, againstPerson }: { totals: ModeTotals; againstPerson: boolean }) {
  const { priced, series, rounds } = totals;
  const parts = breakdownOf(priced);
  const points = [ORIGIN, ...series.filter((point) => point.rounds < priced.rounds), priced];
  const shown = PARTS.filter((part) => part !== "clock" || parts.clock !== 0);
  const names = {
    ...words.parts,
    edge: words.edge[priced.edge > 0 ? "yours" : againstPerson ? "theirs" : "house"],
  };
  return (
    <section aria-label={words.split}>
      <h2>{words.split}</h2>
      {priced.rounds > 0 && (
        <>
          <SplitPlot points={points} shown={shown} />
          <dl class="panel review-parts">
            {shown.map((part) => (
              <div key={part}>
                <dt>
                  <Swatch part={part} />
                  {names[part]}
                </dt>
                <dd data-part={part}>{netText(parts[part])}</dd>
              </div>
            ))}
          </dl>
          <p data-luck>{luckSentence(totals)}</p>
        </>
      )}
      {priced.rounds < rounds && <small>{words.unpriced(amountText(rounds - priced.rounds))}</small>}
    </section>
  );
}
