import { amountText, netText } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { reviewText as words } from "../i18n/review.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { type JournalEntry, playerSideOf, resultOf } from "../storage/journal/records.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

export const PAGE_SIZE = 10;

const when = new Intl.DateTimeFormat(t.locale, { dateStyle: "medium", timeStyle: "short" });

function Row({ entry }: { entry: JournalEntry }) {
  const { bet, net } = playerSideOf(entry);
  const result = resultOf(entry);
  const slips = entry.price?.slips.length ?? 0;
  return (
    <a href={href("review", entry.mode, "round", String(entry.place))}>
      <span>
        {words.round(amountText(entry.place))} {slips > 0 && <span class="tag">{words.slips(slips)}</span>}
        <small>
          {when.format(entry.at)}
          {entry.where === "live" && ` · ${words.live}`}
        </small>
      </span>
      <strong data-sign={result}>{bet > 0 ? netText(net) : words.result(result)}</strong>
      <Icon name="forward" />
    </a>
  );
}

interface RoundListProps {
  mode: string;
  /** The latest first. */
  entries: readonly JournalEntry[];
  page: number;
  pages: number;
}

export function RoundList({ mode, entries, page, pages }: RoundListProps) {
  const turnTo = (to: number, name: string) => {
    const exists = to >= 1 && to <= pages;
    const turn = () => exists && replaceRoute(href("review", mode, "page", String(to)));
    return (
      <Button unavailable={!exists} onClick={turn}>
        {name}
      </Button>
    );
  };
  const placeAt = (index: number): string => amountText(entries.at(index)?.place ?? 0);
  return (
    <section aria-label={words.rounds}>
      <h2>{words.rounds}</h2>
      <ul class="panel review-rounds">
        {entries.map((entry) => (
          <li key={entry.place}>
            <Row entry={entry} />
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <div class="review-row">
          {turnTo(page - 1, words.newer)}
          <p role="status">{words.range(placeAt(-1), placeAt(0))}</p>
          {turnTo(page + 1, words.older)}
        </div>
      )}
    </section>
  );
}
