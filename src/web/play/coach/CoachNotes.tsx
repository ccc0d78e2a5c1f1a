import "./coach.css";
import type { ComponentChildren } from "preact";
import { listedValues, whyBest } from "../../../analysis/coach/advice.ts";
import type { GameWords } from "../../../core/words.ts";
import { gameWords, t, coachWords as words } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { DisplayState } from "../state/display.ts";
import type { CoachNote, Hint, TableCoach } from "./coach.ts";

const headlineOf = (note: CoachNote): string =>
  note.words?.headline ??
  (note.followsChart ? words.exception(note, note.player) : words.mistake(note, note.player));

const reasonFor = (note: CoachNote, game: GameWords): string => note.words?.why ?? words.why(note.why, game);

const hintWords = (hint: Hint, game: GameWords) =>
  hint.words ?? { headline: words.hint(hint), why: words.why(whyBest(hint), game) };

export const NoteButton = ({ onClick, children }: { onClick(): void; children: ComponentChildren }) => (
  <button type="button" class="coach-note" aria-haspopup="dialog" onClick={onClick}>
    <span>{children}</span>
    <Icon name="forward" />
  </button>
);

/** The latest mistake, or else the latest note. A note on a move that follows basic strategy never hides a mistake. */
const noteToShow = (notes: readonly CoachNote[]): CoachNote | undefined =>
  notes.findLast(({ followsChart }) => !followsChart) ?? notes.at(-1);

/** What the coach has to say now: the hint, if one was asked for, or else a note on one of the round's moves. */
export function coachMessage(coach: TableCoach, display: DisplayState): ComponentChildren {
  const game = gameWords(display.book);
  const hint = coach.hintFor(display);
  const notes = coach.notesIn(display);
  const note = noteToShow(notes);
  if (hint) {
    const { headline, why } = hintWords(hint, game);
    return (
      <div class="coach-note">
        <span>
          <strong>{headline}</strong> {why}
        </span>
      </div>
    );
  }
  if (coach.failedIn(display)) return <div class="coach-note">{t.coach.failed}</div>;
  return (
    note && (
      <NoteButton onClick={() => (coach.openNotes.value = notes)}>
        <strong>{headlineOf(note)}</strong> {notes.length > 1 && `${t.coach.more(notes.length - 1)} `}
        {(note.words || !note.followsChart) && reasonFor(note, game)}
      </NoteButton>
    )
  );
}

interface CoachProps {
  coach: TableCoach;
  display: DisplayState;
}

/** This is rendered apart from the note that opens it, which moves from the felt to the dock as the round settles. */
export function CoachDialog({ coach, display }: CoachProps) {
  const notes = coach.openNotes.value;
  const close = () => (coach.openNotes.value = null);
  return notes && <NotesDialog notes={notes} game={gameWords(display.book)} onClose={close} />;
}

/** A screen reader is told hints and mistakes separately, so that asking for a hint does not repeat a mistake. */
export function spokenHint(coach: TableCoach, display: DisplayState): string {
  const hint = coach.hintFor(display);
  const said = hint && hintWords(hint, gameWords(display.book));
  if (said) return `${said.headline} ${said.why}`;
  return coach.failedIn(display) ? t.coach.failed : "";
}

export function spokenMistake(coach: TableCoach, display: DisplayState): string {
  const last = coach.notesIn(display).at(-1);
  return last ? `${headlineOf(last)} ${reasonFor(last, gameWords(display.book))}` : "";
}

export function HintButton({ coach, display, ready }: CoachProps & { ready: boolean }) {
  return (
    <Button tone="hint" shortcut="?" unavailable={!ready} onClick={() => ready && coach.toggleHint(display)}>
      {t.coach.hint}
      {coach.hintFor(display) === null && <span class="working" role="img" aria-label={t.common.loading} />}
    </Button>
  );
}

export const MoveValue = ({ value, best }: { value: number; best: boolean }) => (
  <span class="move-value" data-best={best || undefined}>
    {best && (
      <span role="img" aria-label={t.coach.best}>
        ★
      </span>
    )}{" "}
    {words.value(value)}
  </span>
);

const Explanation = ({ note, game }: { note: CoachNote; game: GameWords }) => (
  <section class="explanation">
    <h3>{headlineOf(note)}</h3>
    <p>{reasonFor(note, game)}</p>
    <table>
      <tbody>
        {listedValues(note.advice).map(([move, value]) => (
          <tr key={move}>
            <th scope="row">
              {t.moves[move]}{" "}
              {move === note.advice.best && <span class="tag">{note.words?.mark ?? t.coach.best}</span>}
              {move === note.move && (
                <span class={note.followsChart ? "tag" : "tag played"}>{t.coach.played}</span>
              )}
            </th>
            <td>{words.value(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <small>{words.footnote(note.advice)}</small>
  </section>
);

interface NotesDialogProps {
  notes: readonly CoachNote[];
  game: GameWords;
  onClose(): void;
}

/** The latest note comes first. The title takes the focus, or the dialog would scroll down to its button. */
export function NotesDialog({ notes, game, onClose }: NotesDialogProps) {
  const title = notes.some(({ followsChart }) => followsChart) ? words.notesTitle : t.coach.mistakes;
  return (
    <Dialog label={title} onClose={onClose}>
      {(close) => (
        <>
          <h2 class="notes-title" tabIndex={-1} autofocus>
            {title}
          </h2>
          {notes.toReversed().map((note, index) => (
            <Explanation key={index} note={note} game={game} />
          ))}
          <Button onClick={() => close()}>{t.common.close}</Button>
        </>
      )}
    </Dialog>
  );
}
