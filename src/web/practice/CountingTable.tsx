import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { startingCount } from "../../analysis/counting/systems.ts";
import { stakeOf, type Wager } from "../../analysis/practice/wagers.ts";
import { chips } from "../../core/chips.ts";
import { needsShuffle } from "../../core/shoe.ts";
import type { TableState } from "../../table/state.ts";
import { coachWords, netText, t } from "../i18n/index.ts";
import { learnText, practiceText } from "../i18n/screens.ts";
import { CountAnswer, countStep } from "../learn/CountAnswer.tsx";
import { AnswerMark, MainButton } from "../learn/Practice.tsx";
import { useAnnounced } from "../platform/accessibility.ts";
import { href } from "../platform/router.ts";
import { StatusRow } from "../play/dock/StatusRow.tsx";
import { playSound } from "../play/sound/sound.ts";
import { type DisplayState, isBetweenRounds } from "../play/state/display.ts";
import { TableScreen } from "../play/table/TableScreen.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { Peek } from "./Peek.tsx";
import { planAdviser } from "./plan-adviser.ts";
import { wagerText } from "./plan-text.ts";
import type { PracticeTable, Verdict } from "./practice-table.ts";
import { counterAt } from "./seating.ts";
import { Tray } from "./Tray.tsx";
import { isLongRamp, WagerButtons } from "./WagerButtons.tsx";

const words = practiceText.table;

const isFreshShoe = ({ shoe }: TableState): boolean => shoe.dealt === 0 || needsShuffle(shoe);

/** What was wrong, if anything, and what is right. */
function verdictWords(verdict: Verdict): { wrong?: string; detail: string } {
  const { counting } = learnText;
  if ("given" in verdict) {
    const { given, running } = verdict;
    const detail = counting.runningWas(netText(running));
    return given === running ? { detail } : { wrong: counting.wrong(netText(given)), detail };
  }
  const { count, wanted, cost } = verdict.wager;
  const costing = cost > 0 ? ` ${practiceText.coach.cost(coachWords.chips(cost))}` : "";
  return { wrong: words.wrongBet, detail: words.planBets(netText(count), wagerText(wanted)) + costing };
}

function VerdictNote({ verdict }: { verdict: Verdict }) {
  const { wrong, detail } = verdictWords(verdict);
  return (
    <div class="coach-note practice-verdict">
      <span>
        <AnswerMark wrong={wrong} /> {detail}
      </span>
    </div>
  );
}

function BetweenRounds({ table }: { table: PracticeTable }) {
  const state = table.state.value;
  const { plan } = table;
  const { purse } = counterAt(state);
  if (table.asksCount) {
    return (
      <>
        <StatusRow text={words.askCount} />
        <CountAnswer
          label={learnText.counting.running}
          step={countStep(plan.count)}
          onAnswer={(given) => table.answerCount(given)}
        />
      </>
    );
  }
  if (purse < chips(state.limits.min)) {
    return (
      <>
        <StatusRow text={t.betting.broke} />
        <div class="dock-row main">
          <MainButton onClick={() => table.refill()}>{t.betting.refill}</MainButton>
        </div>
      </>
    );
  }
  const isOpen = (wager: Wager) => (wager === "leave" ? !isFreshShoe(state) : chips(stakeOf(wager)) <= purse);
  function choose(wager: Wager): void {
    if (stakeOf(wager) > 0) playSound("chip");
    table.wager(wager);
  }
  const start = netText(startingCount(state, plan.count));
  return (
    <>
      <StatusRow text={isFreshShoe(state) ? words.countFrom(start) : words.chooseBet} />
      <WagerButtons plan={plan} isOpen={isOpen} onChoose={choose} />
    </>
  );
}

/** Between rounds the tray already holds the cards that are still on show, since the bet is made by it. */
function FeltTray({ table, display }: { table: PracticeTable; display: DisplayState }) {
  const state = table.state.value;
  const between = isBetweenRounds(display);
  const isNew = between && isFreshShoe(state);
  const discards = isNew ? 0 : between ? state.shoe.dealt : state.shoe.discards;
  return (
    <div class="felt-tray">
      <Tray book={state.book} discards={discards} marked />
      {isNew && <strong>{words.newShoe}</strong>}
    </div>
  );
}

/** The table screen, with a tray for its gauge, the plan's wagers for its chips, and a coach that follows the plan. */
export function CountingTable({ table }: { table: PracticeTable }) {
  const adviser = useMemo(() => planAdviser(table.plan), [table]);
  const verdict = table.verdict.value;
  const said = verdict && verdictWords(verdict);
  useAnnounced(said ? `${said.wrong ?? learnText.right} ${said.detail}` : "");

  /** A count or a walk comes after the round's moves, and a bet before them. The latest is spoken of. */
  function note({ frame }: DisplayState, coachNote: ComponentChildren): ComponentChildren {
    if (!verdict || verdict.round !== frame?.number) return coachNote;
    const isLatest = "given" in verdict || verdict.wager.made === "leave";
    return (!isLatest && coachNote) || <VerdictNote verdict={verdict} />;
  }

  const screen = (
    <TableScreen
      connection={table}
      chartAddress={href("practice", table.id, "plan")}
      actions={
        <IconLink
          name="trend"
          label={practiceText.review.title}
          href={href("practice", table.id, "review")}
        />
      }
      circles={() => <p class="practice-intro">{words.intro}</p>}
      waitingDock={(display) => (isBetweenRounds(display) ? <BetweenRounds table={table} /> : undefined)}
      practice={{
        adviser,
        chartLabel: practiceText.plan.title,
        note,
        tray: (display) => <FeltTray table={table} display={display} />,
        peek: (display) => <Peek table={table} display={display} />,
      }}
    />
  );
  return isLongRamp(table.plan) ? <div class="long-ramp">{screen}</div> : screen;
}
