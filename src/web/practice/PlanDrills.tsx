// The drills of a plan that need no cards: what to bet at a count, and how many decks a tray leaves.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Plan } from "../../analysis/counting/plan.ts";
import { MAX_COUNT } from "../../analysis/counting/systems.ts";
import { decksLeft, estimatesOf, exactly } from "../../analysis/practice/fair-count.ts";
import { gradeWager, type Wager } from "../../analysis/practice/wagers.ts";
import { shoeSize } from "../../core/game.ts";
import { cutOf } from "../../core/shoe.ts";
import { wholeNumbers } from "../../util/data.ts";
import { amountText, netText } from "../i18n/index.ts";
import { learnText, practiceText } from "../i18n/screens.ts";
import { CountAnswer } from "../learn/CountAnswer.tsx";
import { randomItem } from "../learn/drill-topics.ts";
import { AnswerMark, MainButton, useScore } from "../learn/Practice.tsx";
import { href } from "../platform/router.ts";
import { useFocusRecovery } from "../play/dock/Dock.tsx";
import type { PlanError } from "../storage/practice.ts";
import { Page } from "../ui/Page.tsx";
import { DescriptionList } from "../ui/Tables.tsx";
import { progressText } from "./move-exercises.tsx";
import { countName, wagerText } from "./plan-text.ts";
import type { PracticeTable } from "./practice-table.ts";
import { betError, trayError, withAnswer, withError } from "./score.ts";
import { Tray } from "./Tray.tsx";
import { WagerButtons } from "./WagerButtons.tsx";

const words = practiceText.drills;

interface Marked {
  /** For a wrong answer: what to say of it, and the error to ask again. */
  readonly wrong?: { readonly text: string; readonly error: PlanError } | undefined;
  readonly working: string;
}

/** Each question is one number: a count, or the cards in a tray. */
interface NumberDrillProps {
  table: PracticeTable;
  title: string;
  help: string;
  fresh(): number;
  /** The question of a past error, if it is one of this drill's. */
  askedBy(error: PlanError): number | undefined;
  show(question: number, answered: boolean): ComponentChildren;
  controls(question: number, answer: (marked: Marked) => void): ComponentChildren;
}

/** Every other question is a past error, for as long as one is left to learn, but never the one just answered. */
function NumberDrill({
  table: { id, keeper },
  title,
  help,
  fresh,
  askedBy,
  show,
  controls,
}: NumberDrillProps) {
  function ask(
    turn: number,
    last?: number,
  ): {
    turn: number;
    question: number;
    past: PlanError | undefined;
    marked?: Marked;
  } {
    const due = keeper.score.peek().errors.filter((error) => ![undefined, last].includes(askedBy(error)));
    const past = turn % 2 === 0 ? due[(turn / 2) % due.length] : undefined;
    return { turn, past, question: (past && askedBy(past)) ?? fresh() };
  }
  const [current, setCurrent] = useState(() => ask(0));
  const [score, mark] = useScore();
  const area = useRef<HTMLDivElement>(null);
  useFocusRecovery(area);
  const { turn, question, past, marked } = current;

  function answer(given: Marked): void {
    const { wrong } = given;
    mark(!wrong);
    if (past) keeper.update((before) => withAnswer(before, past.key, !wrong));
    else if (wrong) keeper.update((before) => withError(before, wrong.error));
    setCurrent({ ...current, marked: given });
  }

  return (
    <Page title={title} parent={href("practice", id, "review")} actions={score}>
      <div class="counting" ref={area} tabIndex={-1}>
        <p class="lead">{help}</p>
        <div class="count-felt" aria-live="polite" aria-atomic="true">
          {show(question, marked !== undefined)}
        </div>
        <p class="count-verdict" role="status">
          {marked && (
            <>
              <AnswerMark wrong={marked.wrong?.text} /> {marked.working}{" "}
              {past && !marked.wrong && progressText(past)}
            </>
          )}
        </p>
        {marked ? (
          <div class="dock-row main">
            <MainButton onClick={() => setCurrent(ask(turn + 1, question))}>{learnText.next}</MainButton>
          </div>
        ) : (
          controls(question, answer)
        )}
      </div>
    </Page>
  );
}

/** A count at one of the ramp's steps, or just beside it. */
function countNearStep({ bets, leaveBelow }: Plan): number {
  const steps = [...bets.map(({ count }) => count), leaveBelow ?? []]
    .flat()
    .filter((count) => count > -MAX_COUNT);
  return randomItem(steps.length > 0 ? steps : [0]) + randomItem([-1, 0, 0, 1]);
}

export function BetDrill({ table }: { table: PracticeTable }) {
  const { plan } = table;
  function marked(count: number, made: Wager): Marked {
    const grade = gradeWager(plan, exactly(count), made);
    return {
      wrong: grade.right
        ? undefined
        : { text: practiceText.table.wrongBet, error: { ...betError(grade), cost: 0 } },
      working: practiceText.table.planBets(netText(count), wagerText(grade.wanted)),
    };
  }
  return (
    <NumberDrill
      table={table}
      title={words.bets}
      help={words.betsHelp}
      fresh={() => countNearStep(plan)}
      askedBy={(error) => (error.kind === "bet" ? error.count : undefined)}
      show={(count) => <DescriptionList entries={[[countName(plan), netText(count)]]} />}
      controls={(count, answer) => (
        <WagerButtons plan={plan} onChoose={(made) => answer(marked(count, made))} />
      )}
    />
  );
}

/** In a shoe of up to this many decks, the tray is judged to a quarter of a deck. */
const FEW_DECKS = 2;

export function TrayDrill({ table }: { table: PracticeTable }) {
  const { book } = table.state.peek();
  const step = book.decks > FEW_DECKS ? 0.5 : 0.25;
  const deepest = Math.max(cutOf(book), Math.floor(shoeSize(book) / 2));
  function marked(discards: number, given: number): Marked {
    const left = decksLeft({ book }, discards);
    const isRight = given === left || estimatesOf(left, step).includes(given);
    return {
      wrong: isRight
        ? undefined
        : { text: learnText.counting.wrong(amountText(given)), error: trayError(discards) },
      working: words.trayWas(amountText(discards), amountText(left)),
    };
  }
  return (
    <NumberDrill
      table={table}
      title={words.tray}
      help={words.trayHelp(amountText(book.decks), amountText(step))}
      fresh={() => randomItem(wholeNumbers(Math.ceil(deepest / 10), deepest))}
      askedBy={(error) => (error.kind === "tray" ? error.discards : undefined)}
      show={(discards, answered) => <Tray book={book} discards={discards} marked={answered} />}
      controls={(discards, answer) => (
        <CountAnswer
          label={learnText.counting.decksLeft}
          step={step}
          start={book.decks / 2}
          format={amountText}
          onAnswer={(given) => answer(marked(discards, given))}
        />
      )}
    />
  );
}
