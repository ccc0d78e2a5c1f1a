import type { Rulebook } from "../../core/game.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { amountText, netText } from "../i18n/index.ts";
import { optionText, reviewText } from "../i18n/screens.ts";
import { inHundredths } from "../storage/journal/records.ts";
import type { ModeTotals } from "../storage/journal/totals.ts";

const words = reviewText.sideBets;

/** What each side bet has staked and returned, beside what it was expected to. */
export function SideBets({ book, totals: { sides } }: { book: Rulebook; totals: ModeTotals }) {
  if (!sides) return null;
  const rows = Object.entries(sides).map(([name, { staked, edge, net }]) => [
    optionText(book, name),
    amountText(staked),
    netText(inHundredths(edge)),
    netText(net),
  ]);
  return (
    <section>
      <h2>{words.title}</h2>
      <FigureTable label={words.title} head={words.head} rows={rows} />
      <small>{words.help}</small>
    </section>
  );
}
