import { at, sum } from "../../util/data.ts";
import { amountText, modeName, netText, t } from "../i18n/index.ts";
import { reviewText as words } from "../i18n/screens.ts";
import { UnsettledRounds } from "../live/unsettled-rounds.tsx";
import { href, replaceRoute } from "../platform/router.ts";
import { roundsOf, totalsOf, useJournal } from "../storage/journal/journal.ts";
import {
  inHundredths,
  type JournalEntry,
  playerSideOf,
  resultOf,
  sideBetsOf,
} from "../storage/journal/records.ts";
import type { ModeTotals } from "../storage/journal/totals.ts";
import { MODES, type Mode } from "../storage/modes.ts";
import { isInstalled } from "../storage/persistence.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/Fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Breakdown } from "./Breakdown.tsx";
import { SideBets } from "./SideBets.tsx";

const PAGE_SIZE = 10;

const dateFormat = new Intl.DateTimeFormat(t.locale, { dateStyle: "medium", timeStyle: "short" });

function RoundRow({ entry }: { entry: JournalEntry }) {
  const { bet, net } = playerSideOf(entry);
  const result = resultOf(entry);
  const mistakes = entry.price?.slips.length ?? 0;
  // Only a round that could be priced is known to replay.
  const sideNet = entry.price?.sides && inHundredths(sum(sideBetsOf(entry).map((side) => side.net)));
  return (
    <a href={href("review", entry.mode, "round", String(entry.place))}>
      <span>
        {words.round(amountText(entry.place))}{" "}
        {mistakes > 0 && <span class="tag">{words.mistakes(mistakes)}</span>}
        <small>
          {dateFormat.format(entry.at)}
          {entry.where === "live" && ` · ${words.live}`}
          {entry.where === "shared-device" && ` · ${entry.player}`}
        </small>
        {sideNet !== undefined && <small>{words.sideBets.included(netText(sideNet))}</small>}
      </span>
      <strong data-sign={result}>
        {bet > 0 ? netText(net) : words.result[result > 0 ? "won" : result < 0 ? "lost" : "even"]}
      </strong>
      <Icon name="forward" />
    </a>
  );
}

interface RoundListProps {
  mode: string;
  /** The latest round comes first. */
  entries: readonly JournalEntry[];
  page: number;
  pages: number;
}

function RoundList({ mode, entries, page, pages }: RoundListProps) {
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
            <RoundRow entry={entry} />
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

async function lastPlayed(): Promise<Mode> {
  async function lastTime({ id }: Mode): Promise<number> {
    const { rounds } = await totalsOf(id);
    return (await roundsOf(id, rounds, rounds))[0]?.at ?? 0;
  }
  const times = await Promise.all(MODES.map(lastTime));
  return at(MODES, times.indexOf(Math.max(...times)));
}

async function readPage(chosen: Mode | undefined, requestedPage: number) {
  const mode = chosen ?? (await lastPlayed());
  const totals = await totalsOf(mode.id);
  const pages = Math.max(1, Math.ceil(totals.rounds / PAGE_SIZE));
  const page = Math.min(requestedPage, pages);
  const last = totals.rounds - (page - 1) * PAGE_SIZE;
  const entries = (await roundsOf(mode.id, last - PAGE_SIZE + 1, last)).reverse();
  return { mode, totals, page, pages, entries };
}

/** Rounded down, so that 100% means no mistake at all. */
const rightShare = ({ decisions, slips }: ModeTotals): string =>
  decisions === 0
    ? "–"
    : (Math.floor(((decisions - slips) * 100) / decisions) / 100).toLocaleString(t.locale, {
        style: "percent",
      });

function LifetimeFigures({ totals }: { totals: ModeTotals }) {
  const { rounds, won, lost } = totals;
  const ofBets = (net: number): string => (totals.bet > 0 ? netText(net) : "–");
  const figures: [keyof typeof words.figures, string][] = [
    ["rounds", amountText(rounds)],
    ["bet", amountText(totals.bet + sum(Object.values(totals.sides ?? {}).map(({ staked }) => staked)))],
    ["net", netText(totals.net)],
    ["won", amountText(won)],
    ["even", amountText(rounds - won - lost)],
    ["lost", amountText(lost)],
    ["best", ofBets(totals.best)],
    ["worst", ofBets(totals.worst)],
    ["right", rightShare(totals)],
  ];
  return (
    <dl class="review-figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{words.figures[name]}</dt>
          <dd data-figure={name}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function ModeSummary({ mode, totals, ...list }: Awaited<ReturnType<typeof readPage>>) {
  return (
    <>
      <div class="panel">
        <Select
          label={words.game}
          value={mode.id}
          values={MODES.map(({ id }) => id)}
          nameOf={(id) => modeName(MODES.find((each) => each.id === id) ?? mode)}
          onChange={(id) => replaceRoute(href("review", id))}
        />
      </div>
      {totals.rounds === 0 ? (
        <div class="review-empty">
          <p>{words.empty}</p>
          <a class="button" data-tone="primary" href={href("play", mode.id)}>
            {t.home.play}
          </a>
        </div>
      ) : (
        <>
          <LifetimeFigures totals={totals} />
          {mode.forTwo && <small>{words.forTwo}</small>}
          {mode.defaults.faceDown && <small>{words.family}</small>}
          <Breakdown totals={totals} againstPerson={mode.forTwo} />
          <SideBets book={mode.defaults} totals={totals} />
          <RoundList mode={mode.id} {...list} />
          {!isInstalled() && (
            <small class="review-reminder">
              {words.keeping.reminder} <a href={href("review", "data")}>{t.storage.seeHow}</a>
            </small>
          )}
        </>
      )}
    </>
  );
}

export function SummaryPage({ chosen, page }: { chosen: Mode | undefined; page: number }) {
  const summary = useJournal(`${chosen?.id} ${page}`, () => readPage(chosen, page));
  const data = (
    <a class="review-action" href={href("review", "data")}>
      {words.data.title}
    </a>
  );
  return (
    <div class="review">
      <Page title={words.title} actions={data}>
        <UnsettledRounds />
        {typeof summary === "string" ? (
          <p class="review-empty" role="status">
            {summary === "failed" ? words.unreadable : t.common.loading}
          </p>
        ) : (
          <ModeSummary {...summary} />
        )}
      </Page>
    </div>
  );
}
