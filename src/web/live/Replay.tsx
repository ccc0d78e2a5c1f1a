import "../play/table/table.css";
import "./replay.css";
import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { JudgedMove } from "../../analysis/coach/advice.ts";
import { knownAt } from "../../analysis/coach/known-cards.ts";
import type { Rulebook } from "../../core/game.ts";
import { amountOf, type Move, moveNameOf } from "../../core/moves.ts";
import type { RoundRecord } from "../../history/record.ts";
import { at } from "../../util/data.ts";
import { amountText, coachWords, gameWords, t } from "../i18n/index.ts";
import { reviewText } from "../i18n/screens.ts";
import { useAnnounced } from "../platform/accessibility.ts";
import { NoteButton, NotesDialog } from "../play/coach/CoachNotes.tsx";
import { judgeInWorker } from "../play/coach/coach.ts";
import { Dock } from "../play/dock/Dock.tsx";
import { stepLine, stepRemark } from "../play/felt/commentary.ts";
import { Felt } from "../play/felt/Felt.tsx";
import { staticConnection, type TableConnection } from "../play/state/connection.ts";
import { firstFrame, nextFrame } from "../play/state/display.ts";
import {
  bookOf,
  isForChips,
  type JournalEntry,
  type PlayedRound,
  type PricedMistake,
} from "../storage/journal/records.ts";
import { Button } from "../ui/Button.tsx";

const words = reviewText.replay;

/** A round of the journal, or of a live table's own list, which is not priced. */
type ReplayedRound = JournalEntry | Omit<PlayedRound, "id" | "at">;

/** Builds the frames of a past round. The felt announces a step's `line`, and this page announces its `remark`. */
export function prepareReplay<Entry extends ReplayedRound>(entry: Entry) {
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
    ...(where !== "shared-device" && { controls: isYou }),
    ...(where === "live" && { live: signal({ away: [], refusal: undefined }) }),
  };
  return {
    entry,
    book,
    connection,
    steps,
    firstShown: firstDecision < 0 ? record.steps.length : firstDecision,
  };
}

interface MistakeNoteProps {
  book: Rulebook;
  record: RoundRecord;
  mistake: PricedMistake;
}

/** The coach's reason why a past move was wrong. If the coach fails, the replay's caption still gives the cost. */
function MistakeNote({ book, record, mistake: { step, played } }: MistakeNoteProps) {
  const round = useMemo(() => knownAt(book, record, step), [book, record, step]);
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

type PreparedReplay = ReturnType<typeof prepareReplay<ReplayedRound>>;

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

export function ReplayTable({ entry, book, connection, steps, firstShown }: PreparedReplay) {
  const [step, setStep] = useState(firstShown);
  const last = steps.length - 1;
  const restart = firstShown < last ? firstShown : 0;
  const { frame, line, remark } = at(steps, step);
  const journalled = "price" in entry ? entry : undefined;
  const mistakes = journalled?.price?.slips;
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
  const verdict = journalled && mistake && mistakeText(journalled, mistake);
  useAnnounced(verdict ?? remark);
  return (
    <main class="table">
      <Felt
        display={display}
        connection={connection}
        note={
          mistake && step < last ? (
            <MistakeNote key={step} book={book} record={entry.record} mistake={mistake} />
          ) : (
            <span />
          )
        }
      />
      <Dock question="replay">
        <p class="replay-caption" data-slip={mistake && ""}>
          <small>{words.stepOf(step, last)}</small>
          {verdict ?? [line, remark].filter(Boolean).join(" · ")}
        </p>
        <div class="replay-slips">
          {mistakes?.map((each) => (
            <button key={each.step} type="button" class="pill" onClick={() => setStep(each.step + 1)}>
              {words.toMistake(each.step + 1)}
            </button>
          ))}
          {journalled && !mistakes?.length && <small>{mistakes ? words.clean : words.unpriced}</small>}
        </div>
        <div class="replay-steps">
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
