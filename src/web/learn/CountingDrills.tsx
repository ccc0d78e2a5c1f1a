import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { COUNT_SYSTEMS, type CountSystem, tagOfCard } from "../../analysis/counting/systems.ts";
import { type Card, FRENCH } from "../../core/cards.ts";
import { rulebook } from "../../games/index.ts";
import { at, sum, wholeNumbers } from "../../util/data.ts";
import { totalText } from "../../util/text.ts";
import { amountText, cardName, netText, t } from "../i18n/index.ts";
import { learnText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { useFocusRecovery } from "../play/dock/Dock.tsx";
import { COUNT_LENGTHS, COUNT_PACES, preferences, setPreferences } from "../storage/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { CardFace, preloadCourts } from "../ui/Card.tsx";
import { Select } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { DescriptionList } from "../ui/Tables.tsx";
import { CountAnswer, countStep } from "./CountAnswer.tsx";
import { CountTags } from "./CountTags.tsx";
import { randomItem } from "./drill-topics.ts";
import { AnswerMark, MainButton, useScore } from "./Practice.tsx";

const words = learnText.counting;

/** Stays in the page while it is empty, so that a screen reader announces the verdict when it comes. */
const Verdict = ({
  answer,
  count,
  working,
}: {
  answer: number | undefined;
  count: number;
  working: string;
}) => (
  <p class="count-verdict" role="status">
    {answer !== undefined && (
      <AnswerMark wrong={answer === count ? undefined : words.wrong(netText(answer))} />
    )}
    {answer !== undefined && ` ${working}`}
  </p>
);

function shuffledDeck(): Card[] {
  const left = [...FRENCH.cards];
  return FRENCH.cards.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

const BLACKJACK = { book: rulebook("blackjack") };

const countOf = (cards: readonly Card[], system: CountSystem): number =>
  sum(cards.map((card) => tagOfCard(BLACKJACK, system, card)));

const systemNamed = (name: string): CountSystem =>
  COUNT_SYSTEMS.find((system) => system.name === name) ?? at(COUNT_SYSTEMS, 0);

const CountByCard = ({ cards, system }: { cards: readonly Card[]; system: CountSystem }) => (
  <section>
    <h2>{words.trail}</h2>
    <ul class="count-trail">
      {cards.map((card, index) => (
        <li key={card}>
          <CardFace card={card} pack="french" />
          <span class="unseen">{cardName(card, "french")}</span>
          {netText(countOf(cards.slice(0, index + 1), system))}
        </li>
      ))}
    </ul>
  </section>
);

interface Attempt {
  readonly cards: readonly Card[];
  /** The index of the card being shown. Once it is past the last card, the drill asks for the count. */
  readonly position: number;
  readonly answer?: number;
}

export function RunningCountDrill() {
  const { countSystem, countPace: pace, countCards: length } = preferences.value;
  const system = systemNamed(countSystem);
  const [attempt, setAttempt] = useState<Attempt>();
  const [score, mark] = useScore();
  const area = useRef<HTMLDivElement>(null);
  useFocusRecovery(area);
  useEffect(() => void preloadCourts("french"), []);
  const card = attempt?.cards[attempt.position];
  const turnCard = (from: Attempt) => setAttempt({ ...from, position: from.position + 1 });
  useEffect(() => {
    if (!attempt || !card || pace === 0) return undefined;
    const timer = setTimeout(() => turnCard(attempt), 60_000 / pace);
    return () => clearTimeout(timer);
  }, [attempt, card, pace]);

  const start = () => setAttempt({ cards: shuffledDeck().slice(0, length), position: 0 });
  const count = attempt ? countOf(attempt.cards, system) : 0;

  function currentStep() {
    if (!attempt) {
      return (
        <>
          <p class="lead">{words.runningHelp}</p>
          <div class="panel">
            <Select
              label={words.system}
              value={system.name}
              values={COUNT_SYSTEMS.map(({ name }) => name)}
              nameOf={(name) => systemNamed(name).title}
              onChange={(name) => setPreferences({ countSystem: name })}
            />
            <CountTags book={BLACKJACK.book} rule={system} />
            <Select
              label={words.pace}
              value={pace}
              values={COUNT_PACES}
              nameOf={(each) => (each === 0 ? words.byHand : words.perMinute(each))}
              onChange={(countPace) => setPreferences({ countPace })}
            />
            <Select
              label={words.cards}
              value={length}
              values={COUNT_LENGTHS}
              nameOf={String}
              onChange={(countCards) => setPreferences({ countCards })}
            />
          </div>
          <div class="dock-row main">
            <MainButton onClick={start}>{words.start}</MainButton>
          </div>
        </>
      );
    }
    if (card) {
      return (
        <>
          <div class="count-felt">
            <span key={card} class="count-card" data-card={card}>
              <CardFace card={card} pack="french" />
            </span>
            <p>{words.progress(attempt.position + 1, attempt.cards.length)}</p>
          </div>
          <div class="dock-row main">
            <Button onClick={() => setAttempt(undefined)}>{words.stop}</Button>
            {pace === 0 && <MainButton onClick={() => turnCard(attempt)}>{words.nextCard}</MainButton>}
          </div>
        </>
      );
    }
    if (attempt.answer === undefined) {
      const answer = (given: number): void => {
        mark(given === count);
        setAttempt({ ...attempt, answer: given });
      };
      return <CountAnswer label={words.running} step={countStep(system)} onAnswer={answer} />;
    }
    return (
      <>
        <div class="dock-row main">
          <Button onClick={() => setAttempt(undefined)}>{t.common.settings}</Button>
          <MainButton onClick={start}>{words.again}</MainButton>
        </div>
        <CountByCard cards={attempt.cards} system={system} />
      </>
    );
  }

  return (
    <Page title={words.running} parent={href("learn")} actions={score}>
      <div class="counting" ref={area} tabIndex={-1}>
        <p class="unseen" aria-live="assertive">
          {card ? cardName(card, "french") : attempt && attempt.answer === undefined && words.running}
        </p>
        <Verdict answer={attempt?.answer} count={count} working={words.runningWas(netText(count))} />
        <Fragment key={[!attempt, !card, attempt?.answer].join()}>{currentStep()}</Fragment>
      </div>
    </Page>
  );
}

const RUNNING_COUNTS = wholeNumbers(-10, 16).filter((count) => count !== 0);
const DECKS_LEFT = wholeNumbers(3, 12).map((halves) => halves / 2);

const randomShoe = (): { running: number; decks: number; answer?: number } => ({
  running: randomItem(RUNNING_COUNTS),
  decks: randomItem(DECKS_LEFT),
});

export function TrueCountDrill() {
  const [shoe, setShoe] = useState(randomShoe);
  const [score, mark] = useScore();
  const area = useRef<HTMLDivElement>(null);
  useFocusRecovery(area);
  const { running, decks, answer } = shoe;
  const count = Math.floor(running / decks);
  const facts = { [words.running]: netText(running), [words.decksLeft]: totalText(decks) };
  const division = `${netText(running)} ÷ ${amountText(decks)} = ${netText(running / decks)}`;

  function check(typed: number): void {
    mark(typed === count);
    setShoe({ ...shoe, answer: typed });
  }

  return (
    <Page title={words.true} parent={href("learn")} actions={score}>
      <div class="counting" ref={area} tabIndex={-1}>
        <p class="lead">{words.trueHelp}</p>
        <DescriptionList
          class="count-felt"
          aria-live="polite"
          aria-atomic="true"
          entries={Object.entries(facts)}
        />
        <Verdict answer={answer} count={count} working={words.trueWas(division, netText(count))} />
        {answer === undefined ? (
          <CountAnswer label={words.true} onAnswer={check} />
        ) : (
          <div class="dock-row main">
            <MainButton onClick={() => setShoe(randomShoe())}>{learnText.next}</MainButton>
          </div>
        )}
      </div>
    </Page>
  );
}
