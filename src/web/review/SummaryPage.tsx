import { at } from "../../util/data.ts";
import { amountText, netText } from "../i18n/format.ts";
import { modeName, t } from "../i18n/index.ts";
import { reviewText as words } from "../i18n/review.ts";
import { UnsettledRounds } from "../live/unsettled-rounds.tsx";
import { href, replaceRoute } from "../platform/router.ts";
import { roundsOf, totalsOf } from "../storage/journal/journal.ts";
import type { ModeTotals } from "../storage/journal/totals.ts";
import { MODES, type Mode } from "../storage/modes.ts";
import { Select } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { Split } from "./Breakdown.tsx";
import { PAGE_SIZE, RoundList } from "./RoundList.tsx";
import { StorageReminder } from "./StorageAdvice.tsx";
import { useJournal } from "./use-journal.ts";

async function lastPlayed(): Promise<Mode> {
  async function lastTime({ id }: Mode): Promise<number> {
    const { rounds } = await totalsOf(id);
    return (await roundsOf(id, rounds, rounds))[0]?.at ?? 0;
  }
  const times = await Promise.all(MODES.map(lastTime));
  return at(MODES, times.indexOf(Math.max(...times)));
}

async function readPage(chosen: Mode | undefined, asked: number) {
  const mode = chosen ?? (await lastPlayed());
  const totals = await totalsOf(mode.id);
  const pages = Math.max(1, Math.ceil(totals.rounds / PAGE_SIZE));
  const page = Math.min(asked, pages);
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

function Figures({ totals }: { totals: ModeTotals }) {
  const { rounds, won, lost } = totals;
  const ofBets = (net: number): string => (totals.bet > 0 ? netText(net) : "–");
  const figures: [keyof typeof words.figures, string][] = [
    ["rounds", amountText(rounds)],
    ["bet", amountText(totals.bet)],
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

function ModeRecord({ mode, totals, ...list }: Awaited<ReturnType<typeof readPage>>) {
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
          <Figures totals={totals} />
          {mode.forTwo && <small>{words.forTwo}</small>}
          <Split totals={totals} againstPerson={mode.forTwo} />
          <RoundList mode={mode.id} {...list} />
          <StorageReminder />
        </>
      )}
    </>
  );
}

export function Lifetime({ chosen, page }: { chosen: Mode | undefined; page: number }) {
  const answer = useJournal(`${chosen?.id} ${page}`, () => readPage(chosen, page));
  const data = (
    <a class="review-action" href={href("review", "data")}>
      {words.data.title}
    </a>
  );
  return (
    <div class="review">
      <Page title={words.title} actions={data}>
        <UnsettledRounds />
        {typeof answer === "string" ? (
          <p class="review-empty" role="status">
            {answer === "failed" ? words.unreadable : t.common.loading}
          </p>
        ) : (
          <ModeRecord {...answer} />
        )}
      </Page>
    </div>
  );
}
