import { useRef, useState } from "preact/hooks";
import { wholeNumbers } from "../../util/data.ts";
import { amountText, netText, totalText } from "../i18n/format.ts";
import { learnText } from "../i18n/learn.ts";
import { href } from "../platform/router.ts";
import { useFocusRecovery } from "../play/dock/Dock.tsx";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { CountAnswer } from "./CountAnswer.tsx";
import { anyOf } from "./chance.ts";
import { useScore, Verdict } from "./Score.tsx";

const words = learnText.counting;

const RUNNING_COUNTS = wholeNumbers(-10, 16).filter((count) => count !== 0);
const DECKS_LEFT = wholeNumbers(3, 12).map((halves) => halves / 2);

const anyShoe = (): { running: number; decks: number; answer?: number } => ({
  running: anyOf(RUNNING_COUNTS),
  decks: anyOf(DECKS_LEFT),
});

export function TrueCount() {
  const [shoe, setShoe] = useState(anyShoe);
  const [score, mark] = useScore();
  const area = useRef<HTMLDivElement>(null);
  useFocusRecovery(area);
  const { running, decks, answer } = shoe;
  const count = Math.floor(running / decks);
  const sum = `${netText(running)} ÷ ${amountText(decks)} = ${netText(running / decks)}`;

  function check(given: number): void {
    mark(given === count);
    setShoe({ ...shoe, answer: given });
  }

  return (
    <Page title={words.true} parent={href("learn")} actions={score}>
      <div class="counting" ref={area} tabIndex={-1}>
        <p class="lead">{words.trueHelp}</p>
        <dl class="count-felt" aria-live="polite" aria-atomic="true">
          <div>
            <dt>{words.running}</dt>
            <dd>{netText(running)}</dd>
          </div>
          <div>
            <dt>{words.decksLeft}</dt>
            <dd>{totalText(decks)}</dd>
          </div>
        </dl>
        <p class="count-verdict" role="status">
          {answer !== undefined && (
            <>
              <Verdict wrong={answer === count ? undefined : words.wrong(netText(answer))} />{" "}
              {words.trueWas(sum, netText(count))}
            </>
          )}
        </p>
        {answer === undefined ? (
          <CountAnswer label={words.true} onAnswer={check} />
        ) : (
          <div class="dock-row main">
            <Button tone="primary" shortcut="Enter" onClick={() => setShoe(anyShoe())}>
              {learnText.next}
            </Button>
          </div>
        )}
      </div>
    </Page>
  );
}
