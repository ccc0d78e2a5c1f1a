import { useState } from "preact/hooks";
import { sum } from "../../util/data.ts";
import { capitalise } from "../../util/text.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { amountText, coachWords, netText, t } from "../i18n/index.ts";
import { learnText, percentText, practiceText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import type { PlanError, Score } from "../storage/practice.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { LongRun } from "./LongRun.tsx";
import { hasIndices } from "./move-exercises.tsx";
import { planTitle, wagerText } from "./plan-text.ts";
import type { PracticeTable } from "./practice-table.ts";
import { NO_SCORE } from "./score.ts";

const words = practiceText.review;
const KINDS = ["bet", "play", "insurance", "count"] as const;
const ERRORS_LISTED = 10;
/** With fewer rounds than this, one error more or less changes the hourly figure greatly. */
const FEW_ROUNDS = 100;

function Accuracy({ table }: { table: PracticeTable }) {
  const { tallies, rounds, departures, peeks, ungraded } = table.keeper.score.value;
  const { roundsPerHour, perHour } = table.plan;
  const hourly = (cost: number): number => (cost / Math.max(1, rounds)) * roundsPerHour;
  const rows = KINDS.map((kind) => {
    const { asked, right, cost } = tallies[kind];
    // It is rounded down, so that 100% means no error.
    const share = asked > 0 ? percentText(Math.floor((100 * right) / asked) / 100, 0, "never") : "–";
    return [
      words.kinds[kind],
      words.outOf(amountText(right), amountText(asked)),
      share,
      kind === "count" ? "–" : amountText(hourly(cost)),
    ];
  });
  const cost = hourly(sum(KINDS.map((kind) => tallies[kind].cost)));
  return (
    <>
      <FigureTable label={words.accuracy} head={words.head} rows={rows} />
      <p data-hourly>
        <strong>{words.hourly(amountText(cost), netText(perHour))}</strong>
        <small>
          {words.basis(
            amountText(rounds),
            amountText(roundsPerHour),
            amountText(departures),
            amountText(peeks),
          )}{" "}
          {rounds < FEW_ROUNDS && words.fewRounds}
        </small>
        <small>{words.overbets}</small>
        {ungraded.length > 0 && <small data-ungraded>{words.ungraded(amountText(ungraded.length))}</small>}
      </p>
    </>
  );
}

function ErrorRow({ error }: { error: Exclude<PlanError, { kind: "tray" }> }) {
  const { count, times, cost } = error;
  const [subject, made, wanted] =
    error.kind === "bet"
      ? [words.aBet, wagerText(error.made), wagerText(error.wanted)]
      : [
          error.kind === "play"
            ? coachWords.hand({ ...error.situation, handNumber: null })
            : words.kinds.insurance,
          t.moves[error.made],
          t.moves[error.wanted],
        ];
  return (
    <li>
      <span>
        {words.errorAt(capitalise(subject), netText(count))} {times > 1 && <span class="tag">×{times}</span>}
        <small>{made === wanted ? practiceText.coach.forLess : words.instead(made, wanted)}</small>
      </span>
      <strong>{coachWords.value(-cost)}</strong>
    </li>
  );
}

function Drills({ table }: { table: PracticeTable }) {
  const { errors } = table.keeper.score.value;
  const link = (part: string, name: string, ...kinds: PlanError["kind"][]) => {
    const due = errors.filter(({ kind }) => kinds.includes(kind)).length;
    return (
      <a class="button" href={href("practice", table.id, part)}>
        {name} {due > 0 && <small>{learnText.drill.due(due)}</small>}
      </a>
    );
  };
  const { drills } = practiceText;
  return (
    <section class="course plain" aria-label={drills.title}>
      <h2>{drills.title}</h2>
      <div>
        {hasIndices(table.plan) && link("indices", drills.indices)}
        {link("mistakes", learnText.drill.mistakes, "play", "insurance")}
        {link("bets", drills.bets, "bet")}
        {link("tray", drills.tray, "tray")}
      </div>
    </section>
  );
}

const cleared = ({ errors, countedAfter }: Score): Score => ({ ...NO_SCORE, errors, countedAfter });

export function ReviewPage({ table }: { table: PracticeTable }) {
  const [asking, setAsking] = useState(false);
  const { rounds, errors } = table.keeper.score.value;
  const listed = errors.filter((error) => error.kind !== "tray").slice(0, ERRORS_LISTED);
  function answer(confirmed: boolean): void {
    setAsking(false);
    if (confirmed) table.keeper.update(cleared);
  }
  return (
    <Page title={words.title} parent={href("practice", table.id)}>
      <p class="lead">{planTitle(table.plan)}</p>
      {rounds > 0 ? <Accuracy table={table} /> : <p>{words.none}</p>}
      <Drills table={table} />
      {listed.length > 0 && (
        <section aria-label={words.errors}>
          <h2>{words.errors}</h2>
          <ul class="panel plan-errors">
            {listed.map((error) => (
              <ErrorRow key={error.key} error={error} />
            ))}
          </ul>
        </section>
      )}
      <LongRun plan={table.plan} />
      <div class="plan-actions">
        {rounds > 0 && <Button onClick={() => setAsking(true)}>{words.clear}</Button>}
        <a class="button" data-tone="primary" href={href("practice", table.id)}>
          {learnText.lesson.play}
        </a>
      </div>
      {asking && <Confirm question={words.sureToClear} action={words.clear} onAnswer={answer} />}
    </Page>
  );
}
