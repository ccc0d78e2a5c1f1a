import { listedValues } from "../../../analysis/coach/advice.ts";
import type { GameWords } from "../../../core/words.ts";
import { t } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Note } from "./coach.ts";

const words = t.coach.words;

export const headlineOf = (note: Note): string =>
  note.followsChart ? words.exception(note, note.player) : words.mistake(note, note.player);

const Explanation = ({ note, game }: { note: Note; game: GameWords }) => (
  <section class="explanation">
    <h3>{headlineOf(note)}</h3>
    <p>{words.why(note.why, game)}</p>
    <table>
      <tbody>
        {listedValues(note.advice).map(([move, value]) => (
          <tr key={move}>
            <th scope="row">
              {t.moves[move]} {move === note.advice.best && <span class="tag">{t.coach.best}</span>}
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
  notes: readonly Note[];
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
