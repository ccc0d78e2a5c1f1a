import type { Rulebook } from "../../../core/game.ts";
import type { TableTerms } from "../../../core/words.ts";
import { amountText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import type { Summary } from "./round-text.ts";

/** The house rules, printed on the felt from the rules in force. */
export function Print({ book, table: { limits, clockSeconds } }: { book: Rulebook; table: TableTerms }) {
  const [headline, ...rest] = gameWords(book).felt(book.rules);
  const lines = [...rest];
  if (limits.max > 0) lines.push(t.table.limits(amountText(limits.min), amountText(limits.max)));
  if (clockSeconds > 0) lines.push(t.table.clock(clockSeconds));
  return (
    <div class="print" data-crowded={lines.join().length > 100 || undefined}>
      <p class="print-headline">{headline}</p>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** `brief` leaves the reasons to the hands' own labels. */
export const ResultBanner = ({ summary, brief }: { summary: Summary; brief: boolean }) => (
  <div class="banner" data-result={summary.result}>
    <strong>{summary.headline}</strong>
    <span>{[...(brief ? [] : summary.reasons), ...summary.remarks].join(" · ")}</span>
  </div>
);
