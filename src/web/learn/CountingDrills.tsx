import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { COUNT_SYSTEMS, type CountSystem } from "../../analysis/counting/systems.ts";
import { type Card, FRENCH } from "../../core/cards.ts";
import { pointsOf } from "../../games/common/twenty-one.ts";
import { at } from "../../util/data.ts";
import { CardFace, preloadCourts } from "../cards/Card.tsx";
import { netText } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { learnText } from "../i18n/learn.ts";
import { href } from "../platform/router.ts";
import { useFocusRecovery } from "../play/dock/Dock.tsx";
import { COUNT_LENGTHS, COUNT_PACES, preferences, setPreferences } from "../storage/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { CountAnswer } from "./CountAnswer.tsx";
import { shuffled } from "./chance.ts";
import { useScore, Verdict } from "./Score.tsx";

const words = learnText.counting;

const countOf = (cards: readonly Card[], { tags }: CountSystem): number =>
  cards.reduce((count, card) => count + at(tags, pointsOf(card) - 1), 0);

const systemNamed = (name: string): CountSystem =>
  COUNT_SYSTEMS.find((system) => system.name === name) ?? at(COUNT_SYSTEMS, 0);

const Tags = ({ tags }: CountSystem) => (
  <dl class="count-tags">
    {tags.map((tag, index) => (
      <div key={index}>
        <dt>{index === 0 ? "A" : index + 1}</dt>
        <dd>{netText(tag)}</dd>
      </div>
    ))}
  </dl>
);

const Trail = ({ cards, system }: { cards: readonly Card[]; system: CountSystem }) => (
  <section>
    <h2>{words.trail}</h2>
    <ul class="count-trail">
      {cards.map((card, index) => (
        <li key={card}>
          <CardFace card={card} pack="french" />
          <span class="unseen">{t.card(card, "french")}</span>
          {netText(countOf(cards.slice(0, index + 1), system))}
        </li>
      ))}
    </ul>
  </section>
);

interface Run {
  readonly cards: readonly Card[];
  /** The place of the card on show; past the last, the count is asked for. */
  readonly place: number;
  readonly answer?: number;
}

export function RunningCount() {
  const { countSystem, countPace: pace, countCards: length } = preferences.value;
  const system = systemNamed(countSystem);
  const [run, setRun] = useState<Run>();
  const [score, mark] = useScore();
  const area = useRef<HTMLDivElement>(null);
  useFocusRecovery(area);
  useEffect(() => void preloadCourts("french"), []);
  const card = run?.cards[run.place];
  useEffect(() => {
    if (!run || !card || pace === 0) return undefined;
    const timer = setTimeout(() => setRun({ ...run, place: run.place + 1 }), 60_000 / pace);
    return () => clearTimeout(timer);
  }, [run, card, pace]);

  const start = () => setRun({ cards: shuffled(FRENCH.cards).slice(0, length), place: 0 });
  const count = run ? countOf(run.cards, system) : 0;
  const mainButton = (name: string, onClick: () => void) => (
    <Button tone="primary" shortcut="Enter" onClick={onClick}>
      {name}
    </Button>
  );

  function stage() {
    if (!run) {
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
            <Tags {...system} />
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
          <div class="dock-row main">{mainButton(words.start, start)}</div>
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
            <p>{words.progress(run.place + 1, run.cards.length)}</p>
          </div>
          <div class="dock-row main">
            <Button onClick={() => setRun(undefined)}>{words.stop}</Button>
            {pace === 0 && mainButton(words.nextCard, () => setRun({ ...run, place: run.place + 1 }))}
          </div>
        </>
      );
    }
    if (run.answer === undefined) {
      const answer = (given: number): void => {
        mark(given === count);
        setRun({ ...run, answer: given });
      };
      return <CountAnswer label={words.running} onAnswer={answer} />;
    }
    return (
      <>
        <div class="dock-row main">
          <Button onClick={() => setRun(undefined)}>{t.common.settings}</Button>
          {mainButton(words.again, start)}
        </div>
        <Trail cards={run.cards} system={system} />
      </>
    );
  }

  return (
    <Page title={words.running} parent={href("learn")} actions={score}>
      <div class="counting" ref={area} tabIndex={-1}>
        <p class="unseen" aria-live="assertive">
          {card ? t.card(card, "french") : run && run.answer === undefined && words.running}
        </p>
        <p class="count-verdict" role="status">
          {run?.answer !== undefined && (
            <>
              <Verdict wrong={run.answer === count ? undefined : words.wrong(netText(run.answer))} />{" "}
              {words.runningWas(netText(count))}
            </>
          )}
        </p>
        <Fragment key={[!run, !card, run?.answer].join()}>{stage()}</Fragment>
      </div>
    </Page>
  );
}
