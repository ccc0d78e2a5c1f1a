import { useEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../games/common/guide.ts";
import { at } from "../../util/data.ts";
import { gameWords, t } from "../i18n/index.ts";
import { learnText } from "../i18n/screens.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { StatusSlots } from "../play/dock/StatusRow.tsx";
import { isSettled } from "../play/state/display.ts";
import { Playback } from "../play/state/playback.ts";
import type { Mode } from "../storage/modes.ts";
import { TitleBar } from "../ui/Page.tsx";
import { LessonTable } from "./lesson-table.ts";
import { MainButton, PracticeTable } from "./Practice.tsx";

const words = learnText.lesson;

/** Replaces the lesson in the browser's history, so that Back from the table does not start the lesson again. */
const ExitLink = ({ to, tone, children }: { to: string; tone?: string; children: string }) => (
  <a
    class="button"
    data-tone={tone}
    href={to}
    onClick={(event) => {
      event.preventDefault();
      replaceRoute(to);
    }}
  >
    {children}
  </a>
);

export function GuidedRound({ mode, lesson }: { mode: Mode; lesson: Lesson }) {
  const [number, setNumber] = useState(1);
  const deal = at(lesson.deals, number - 1);
  const table = useMemo(() => new LessonTable(mode.game, deal), [mode, deal]);
  const playback = useMemo(() => new Playback(table), [table]);
  useEffect(() => playback.start(), [playback]);
  useEffect(() => void (number > 1 && table.bet()), [number, table]);

  const display = playback.display.value;
  const opening = number === 1 && !display.frame;
  const settled = isSettled(display);
  const step = display.frame && !display.dealing ? table.step : undefined;
  const narration = opening ? lesson.opening : settled ? deal.outcome : step?.text;
  const realTable = href("play", mode.id);
  const finished = settled && number === lesson.deals.length;
  const dock = (opening || settled) && (
    <>
      <div class="dock-row lesser">
        {finished ? (
          <ExitLink to={href("learn")}>{words.drills}</ExitLink>
        ) : (
          <ExitLink to={realTable}>{words.skip}</ExitLink>
        )}
      </div>
      <div class="dock-row main">
        {finished ? (
          <ExitLink to={realTable} tone="primary">
            {words.play}
          </ExitLink>
        ) : (
          <MainButton onClick={() => (opening ? table.bet() : setNumber(number + 1))}>
            {opening ? words.deal : words.nextHand}
          </MainButton>
        )}
      </div>
    </>
  );
  const note = (
    <>
      {narration} {step && <strong>{words.choose(t.moves[step.move])}</strong>}
    </>
  );
  const refusal = step && table.triedWrongMove.value ? words.notThat(t.moves[step.move]) : undefined;
  return (
    <div class="table-screen" data-game={mode.game}>
      <TitleBar title={gameWords(display.book).title} parent={href("learn")}>
        <p class="tally">{words.progress(number, lesson.deals.length)}</p>
      </TitleBar>
      <StatusSlots.Provider value={{ refusal }}>
        <PracticeTable display={display} connection={table} note={note} dock={dock} pointAt={step?.move} />
      </StatusSlots.Provider>
    </div>
  );
}
