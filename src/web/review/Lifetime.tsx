import { at } from "../../core/errors.ts";
import { roundsOf, totalsOf } from "../journal/journal.ts";
import type { Totals } from "../journal/totals.ts";
import { MODES, type Mode } from "../modes.ts";
import { href, replaceRoute } from "../router.ts";
import { amountText, netText } from "../text/format.ts";
import { gameWords, t } from "../text/index.ts";
import { reviewText as words } from "../text/review.ts";
import { Select } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { PAGE_SIZE, RoundList } from "./RoundList.tsx";
import { Split } from "./Split.tsx";
import { useJournal } from "./use-journal.ts";

const modeName = ({ defaults, forTwo }: Mode): string =>
  gameWords(defaults).title + (forTwo ? ` · ${t.home.forTwo}` : "");

async function mostPlayed(): Promise<Mode> {
  const counts = (await Promise.all(MODES.map(({ id }) => totalsOf(id)))).map(({ rounds }) => rounds);
  return at(MODES, counts.indexOf(Math.max(...counts)));
}

async function readPage(chosen: Mode | undefined, asked: number) {
  const mode = chosen ?? (await mostPlayed());
  const totals = await totalsOf(mode.id);
  const pages = Math.max(1, Math.ceil(totals.rounds / PAGE_SIZE));
  const page = Math.min(asked, pages);
  const last = totals.rounds - (page - 1) * PAGE_SIZE;
  const entries = (await roundsOf(mode.id, last - PAGE_SIZE + 1, last)).reverse();
  return { mode, totals, page, pages, entries };
}

function Figures({ totals }: { totals: Totals }) {
  const names = ["rounds", "net", "bet", "slips", "won", "lost", "best", "worst"] as const;
  const signed = new Set(["net", "best", "worst"]);
  return (
    <dl class="review-figures">
      {names.map((name) => (
        <div key={name}>
          <dt>{words.figures[name]}</dt>
          <dd data-figure={name}>{(signed.has(name) ? netText : amountText)(totals[name])}</dd>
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
          <Split totals={totals} />
          <RoundList mode={mode.id} {...list} />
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
