import "../play/table/table.css";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { JudgedMove } from "../../analysis/coach/advice.ts";
import { amountOf, type Move, moveNameOf } from "../../core/moves.ts";
import type { Round } from "../../core/round.ts";
import { writeHistory } from "../../history/history.ts";
import { at } from "../../util/data.ts";
import { amountText, coachWords, gameWords, t } from "../i18n/index.ts";
import { reviewText } from "../i18n/screens.ts";
import { useAnnounced } from "../platform/accessibility.ts";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { NoteButton, NotesDialog } from "../play/coach/CoachNotes.tsx";
import { judgeInWorker } from "../play/coach/coach.ts";
import { Dock } from "../play/dock/Dock.tsx";
import { stepLine, stepRemark } from "../play/felt/commentary.ts";
import { Felt } from "../play/felt/Felt.tsx";
import { staticConnection, type TableConnection } from "../play/state/connection.ts";
import { firstFrame, nextFrame } from "../play/state/display.ts";
import { roundsOf, useJournal } from "../storage/journal/journal.ts";
import { bookOf, isForChips, type JournalEntry, type PricedMistake } from "../storage/journal/records.ts";
import type { Mode } from "../storage/modes.ts";
import { Button } from "../ui/Button.tsx";
import { Placeholder, TitleBar } from "../ui/Page.tsx";

const words = reviewText.replay;

/** Builds the frames of a past round. The felt announces a step's `line`, and this page announces its `remark`. */
function prepareReplay(entry: JournalEntry) {
  const { record, player, where } = entry;
  const book = bookOf(entry);
  const isYou = (name: string): boolean => where !== "shared-device" && name === player;
  let frame = firstFrame(book, record);
  const steps = [{ frame, line: "", remark: words.bets }];
  for (const step of record.steps) {
    const before = frame;
    frame = nextFrame(before, step);
    const remark = step.type === "void" ? words.void : stepRemark(frame);
    steps.push({ frame, line: stepLine(step, before, frame, isYou), remark });
  }
  const firstDecision = record.steps.findIndex(({ type }) => type === "move");
  const connection: TableConnection = {
    ...staticConnection(book, record),
    ...(where === "live" && { live: signal({ away: [], refusal: undefined }), controls: isYou }),
  };
  return {
    entry,
    book,
    connection,
    steps,
    firstShown: firstDecision < 0 ? record.steps.length : firstDecision,
  };
}

/** The coach's reason why a past move was wrong. If the coach fails, the replay's caption still gives the cost. */
function MistakeNote({ round, played }: { round: Round; played: Move }) {
  const [verdict, setVerdict] = useState<JudgedMove | null>(null);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    judgeInWorker(round, null, played).then(setVerdict, () => undefined);
  }, [round, played]);
  if (!verdict) return null;
  const game = gameWords(round.book);
  return (
    <>
      <NoteButton onClick={() => setOpen(true)}>{coachWords.why(verdict.why, game)}</NoteButton>
      {open && <NotesDialog notes={[verdict]} game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

type PreparedReplay = ReturnType<typeof prepareReplay>;

/** A double for less can be a mistake where doubling is best, so a move's amount is named. */
function moveText(move: Move): string {
  const [name, amount] = [t.moves[moveNameOf(move)], amountOf(move)];
  return amount === undefined ? name : words.sized(name, amountText(amount));
}

function mistakeText(entry: JournalEntry, { played, better, cost }: PricedMistake): string {
  const moves = [moveText(played), t.moves[better]] as const;
  const text = isForChips(entry)
    ? words.mistake(...moves, coachWords.chips(cost))
    : words.unstakedMistake(...moves);
  return entry.where === "shared-device" ? `${entry.player} · ${text}` : text;
}

function exportRound({ book, entry }: PreparedReplay): void {
  const history = JSON.stringify(writeHistory(book, [entry.record]), null, 2);
  download(`upcard-${entry.mode}-round-${entry.place}.json`, history, "application/json");
}

function ReplayTable({ entry, book, connection, steps, firstShown }: PreparedReplay) {
  const [step, setStep] = useState(firstShown);
  const last = steps.length - 1;
  const restart = firstShown < last ? firstShown : 0;
  const { frame, line, remark } = at(steps, step);
  const mistakes = entry.price?.slips;
  const mistake = mistakes?.find((each) => each.step + 1 === step);
  // A mistake is shown on the cards that the player was looking at, before the move was made.
  const shown = mistake && step < last ? at(steps, step - 1).frame : frame;
  // The journal keeps neither the shoe nor the score, so the felt is told to show neither.
  const feltBook = { ...book, penetration: 0, betsOptional: false };
  const display = {
    book: feltBook,
    table: connection.snapshot.peek(),
    frame: shown,
    dealing: false,
    shuffled: false,
  };
  useAnnounced(mistake ? mistakeText(entry, mistake) : remark);
  return (
    <main class="table">
      <Felt
        display={display}
        connection={connection}
        note={
          mistake && step < last ? (
            <MistakeNote key={step} round={shown.round} played={mistake.played} />
          ) : (
            <span />
          )
        }
      />
      <Dock question="replay">
        <p class="replay-caption" data-slip={mistake && ""}>
          <small>{words.stepOf(step, last)}</small>
          {mistake ? mistakeText(entry, mistake) : [line, remark].filter(Boolean).join(" · ")}
        </p>
        <div class="replay-slips">
          {mistakes?.map((each) => (
            <button key={each.step} type="button" class="pill" onClick={() => setStep(each.step + 1)}>
              {words.toMistake(each.step + 1)}
            </button>
          ))}
          {!mistakes?.length && <small>{mistakes ? words.clean : words.unpriced}</small>}
        </div>
        <div class="review-row">
          <Button
            shortcut="ArrowLeft"
            unavailable={step === 0}
            onClick={() => setStep(Math.max(0, step - 1))}
          >
            {words.previous}
          </Button>
          <Button
            tone="primary"
            shortcut="ArrowRight"
            unavailable={step === last}
            onClick={() => setStep(Math.min(last, step + 1))}
          >
            {words.next}
          </Button>
          <Button onClick={() => setStep(step === last ? restart : last)}>
            {step === last ? words.restart : words.end}
          </Button>
        </div>
      </Dock>
    </main>
  );
}

export function ReplayPage({ mode, place }: { mode: Mode; place: number }) {
  const replay = useJournal("round", async () => prepareReplay(at(await roundsOf(mode.id, place, place), 0)));
  const ready = typeof replay !== "string";
  return (
    <div class="table-screen replay" data-game={mode.game}>
      <TitleBar title={reviewText.round(amountText(place))} parent={href("review", mode.id)}>
        {ready && (
          <button type="button" class="review-action" onClick={() => exportRound(replay)}>
            {words.export}
          </button>
        )}
      </TitleBar>
      {ready ? (
        <ReplayTable {...replay} />
      ) : (
        <Placeholder text={replay === "failed" ? words.missing : t.common.loading} />
      )}
    </div>
  );
}
