import "./workbench.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Plan } from "../../analysis/counting/plan.ts";
import { isBalanced, startingCount } from "../../analysis/counting/systems.ts";
import { countOddsOf } from "../../analysis/simulator/count-odds.ts";
import type { Rulebook } from "../../core/game.ts";
import { cutOf } from "../../core/shoe.ts";
import { labText, workbenchText } from "../i18n/screens.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { savePlan } from "../storage/plans.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { type CountChoices, countChoicesOf, countKey, withCountChoices } from "./count-choices.ts";
import { Forecast, OutlookTable } from "./Forecast.tsx";
import { isRunning, LabRun } from "./lab-run.ts";
import { PlanIndices } from "./PlanIndices.tsx";
import { RampTable } from "./RampTable.tsx";
import { RunStatus } from "./RunStatus.tsx";
import { MainControls, TableForm } from "./WorkbenchForm.tsx";
import { answerOf, planOf } from "./workbench-answer.ts";
import {
  decodeWorkbenchLink,
  encodeWorkbenchLink,
  runOptionsOf,
  type Stakes,
  type TableChoice,
  USUAL_INDICES,
  type WorkbenchSettings,
} from "./workbench-settings.ts";

/** A run starts, and the address is rewritten, once the form has rested this long. */
const REST_MS = 400;

type TableRun = LabRun<{ readonly books: readonly [Rulebook]; readonly key: string }>;

/** It is kept while the page is open, so that coming back from practice deals nothing again. */
let lastRun: TableRun | undefined;

const finishedRun = (key: string): TableRun | undefined =>
  lastRun?.settings.key === key && lastRun.state.peek().status === "done" ? lastRun : undefined;

/** The run for this table, once it has started. A new `attempt` deals it again. */
function useTableRun(table: TableChoice, attempt: number): TableRun | undefined {
  const options = useMemo(() => runOptionsOf(table), [table]);
  const key = JSON.stringify([table.book.id, options]);
  const [started, setStarted] = useState<TableRun>();
  useEffect(() => {
    if (finishedRun(key)) return undefined;
    let run: TableRun | undefined;
    const timer = setTimeout(
      () => {
        run = lastRun = new LabRun({ books: [table.book], key }, () => [options]);
        setStarted(run);
      },
      started ? REST_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      run?.stop();
    };
  }, [key, attempt]);
  return started?.settings.key === key ? started : finishedRun(key);
}

/** The settings follow a new link, and the address follows the settings. */
function useLinkedSettings(link: string) {
  const [state, setState] = useState(() => decodeWorkbenchLink(link));
  const ownLink = useRef(link);
  const timer = useRef<number>(undefined);
  const latest = useRef(state.settings);
  latest.current = state.settings;
  useEffect(() => {
    if (link !== ownLink.current) setState(decodeWorkbenchLink(link));
    ownLink.current = link;
  }, [link]);
  useEffect(() => () => clearTimeout(timer.current), []);
  function writeLink(): void {
    clearTimeout(timer.current);
    ownLink.current = encodeWorkbenchLink(latest.current);
    replaceRoute(href("lab", ownLink.current));
  }
  function change(changes: Partial<WorkbenchSettings>): void {
    setState(({ settings }) => ({ settings: { ...settings, ...changes } }));
    clearTimeout(timer.current);
    timer.current = window.setTimeout(writeLink, REST_MS);
  }
  return { ...state, change, writeLink };
}

/** What to bet. One run is dealt for the table, and every other answer is worked out from it at once. */
export function Workbench({ link }: { link: string }) {
  const { settings, problem, change, writeLink } = useLinkedSettings(link);
  const { table, stakes, own } = settings;
  const [attempt, setAttempt] = useState(0);
  const run = useTableRun(table, attempt);
  const state = run?.state.value;
  const hasEnded = state !== undefined && !isRunning(state);
  const result = state?.sides[0]?.result;
  const depth = cutOf(table.book) / table.book.decks;
  const odds = useMemo(() => result && countOddsOf(result, depth), [result, depth]);
  const answer = useMemo(() => odds && answerOf(odds, settings), [odds, stakes, own]);
  const counting = result?.counting;
  const plan = counting && answer && hasEnded ? planOf(settings, counting, answer) : undefined;

  const [setAside] = useState(() => new Map<string, CountChoices>());
  function changeTable(changes: Partial<TableChoice>): void {
    const next = { ...table, ...changes };
    if (countKey(next) === countKey(table)) {
      change({ table: next });
      return;
    }
    const choices = countChoicesOf(settings);
    if (choices) setAside.set(countKey(table), choices);
    change(withCountChoices({ ...settings, table: next }, setAside.get(countKey(next))));
    setAside.delete(countKey(next));
  }
  const form = {
    settings,
    changeTable,
    changeStakes: (changes: Partial<Stakes>) => change({ stakes: { ...stakes, ...changes } }),
  };

  function practise(chosen: Plan): void {
    writeLink();
    location.hash = href("practice", savePlan(chosen));
  }

  return (
    <div class="lab workbench">
      <Page title={labText.title}>
        <div class="workbench-columns">
          <div>
            {problem && (
              <p class="caution" role="alert">
                {problem}
              </p>
            )}
            <Forecast answer={answer} risk={stakes.risk} isWaiting={!hasEnded} />
            <MainControls {...form} />
          </div>
          <div>
            {answer && counting && (
              <>
                <RampTable
                  answer={answer}
                  min={stakes.min}
                  isOwn={own !== null}
                  start={isBalanced(table, counting.tags) ? undefined : startingCount(table, counting)}
                  onChange={(bets) => change({ own: bets })}
                />
                <OutlookTable outlook={answer.outlook} stakes={stakes} />
              </>
            )}
            <PlanIndices
              plan={plan}
              onOwnIndices={(indices) => changeTable({ indices: indices ?? USUAL_INDICES })}
            />
          </div>
          <div>
            <TableForm {...form} hasSetAside={setAside.size > 0} />
            <a class="button" href={href("lab", "compare")}>
              {labText.compare}
            </a>
          </div>
        </div>
        <div class="page-foot" data-status={state?.status}>
          <RunStatus state={state} />
          {!hasEnded && <Button onClick={() => run?.stop()}>{labText.run.stop}</Button>}
          {hasEnded && !plan && (
            <Button tone="primary" onClick={() => setAttempt(attempt + 1)}>
              {labText.run.start}
            </Button>
          )}
          {plan && (
            <Button tone="primary" onClick={() => practise(plan)}>
              {workbenchText.practise}
            </Button>
          )}
        </div>
      </Page>
    </div>
  );
}
