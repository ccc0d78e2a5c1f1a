import type { Plan } from "../../analysis/counting/plan.ts";
import { MAX_COUNT, startingCount } from "../../analysis/counting/systems.ts";
import { wagerAt, wagerKey } from "../../analysis/practice/wagers.ts";
import { roundInPlay } from "../../table/state.ts";
import { wholeNumbers } from "../../util/data.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { netText, t } from "../i18n/index.ts";
import { practiceText, settingsText } from "../i18n/screens.ts";
import { CountTags } from "../learn/CountTags.tsx";
import { href } from "../platform/router.ts";
import { PACES, preferences, setPreferences } from "../storage/preferences.ts";
import { Select } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { LongRun } from "./LongRun.tsx";
import { countName, handText, planTitle, playText, rangeText, rulesText, wagerText } from "./plan-text.ts";
import type { PracticeTable } from "./practice-table.ts";
import { companyAt, mostComputers } from "./seating.ts";

const words = practiceText.plan;
const CLOCKS = [0, 5, 10, 20];

/** Each run of counts that share a wager. */
function rampRows(plan: Plan): string[][] {
  const keyAt = (count: number): string => wagerKey(wagerAt(plan, count));
  const starts = wholeNumbers(-MAX_COUNT, MAX_COUNT).filter(
    (count) => count === -MAX_COUNT || keyAt(count) !== keyAt(count - 1),
  );
  return starts.map((min, place) => {
    const next = starts[place + 1];
    return [rangeText({ min, max: next === undefined ? null : next - 1 }), wagerText(wagerAt(plan, min))];
  });
}

function indexRows({ indices, insureFrom, evenMoneyFrom }: Plan): string[][] {
  const offers = [
    [t.moves.insure, insureFrom],
    [t.moves["even-money"], evenMoneyFrom],
  ] as const;
  return [
    ...offers.flatMap(([move, min]) =>
      min === null ? [] : [[practiceText.review.kinds.insurance, move, rangeText({ min, max: null })]],
    ),
    ...indices.map((index) => [handText(index), playText(index), rangeText(index)]),
  ];
}

function TableSettings({ table }: { table: PracticeTable }) {
  const state = table.state.value;
  return (
    <div class="panel">
      <Select
        label={settingsText.pace}
        value={preferences.value.pace}
        values={PACES}
        nameOf={(pace) => settingsText.paces[pace]}
        onChange={(pace) => setPreferences({ pace })}
      />
      {roundInPlay(state) ? (
        <p class="lead">{words.inPlay}</p>
      ) : (
        <>
          <Select
            label={words.computers}
            value={companyAt(state).length}
            values={wholeNumbers(0, mostComputers(table.plan))}
            nameOf={String}
            onChange={(computers) => table.seatComputers(computers)}
          />
          <Select
            label={t.options.clock}
            value={(state.clock?.decisionMs ?? 0) / 1000}
            values={CLOCKS}
            nameOf={(seconds) => (seconds > 0 ? words.seconds(seconds) : words.noClock)}
            onChange={(seconds) => table.setClock(seconds)}
          />
        </>
      )}
    </div>
  );
}

/** The plan to learn from, under the settings of its table. */
export function PlanPage({ table }: { table: PracticeTable }) {
  const { plan } = table;
  const { book } = table.state.value;
  const indices = indexRows(plan);
  return (
    <Page title={words.title} parent={href("practice", table.id)}>
      <p>
        {planTitle(plan)} <small>{rulesText(plan)}</small>
      </p>
      <TableSettings table={table} />
      <h2>{words.count}</h2>
      <div class="panel">
        <CountTags book={book} rule={plan.count} />
        <p class="lead">{words.startsAt(netText(startingCount({ book }, plan.count)))}</p>
      </div>
      <h2>{words.bets}</h2>
      <FigureTable label={words.bets} head={[countName(plan), words.bet]} rows={rampRows(plan)} />
      {indices.length > 0 && (
        <>
          <h2>{words.indices}</h2>
          <FigureTable
            label={words.indices}
            head={[words.hand, words.move, countName(plan)]}
            rows={indices}
          />
        </>
      )}
      <LongRun plan={plan} />
    </Page>
  );
}
