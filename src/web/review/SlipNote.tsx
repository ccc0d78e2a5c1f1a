import { useEffect, useState } from "preact/hooks";
import type { JudgedMove } from "../../analysis/coach/advice.ts";
import type { Move } from "../../core/moves.ts";
import type { Round } from "../../core/round.ts";
import { gameWords, t } from "../i18n/index.ts";
import { NoteButton, NotesDialog } from "../play/coach/CoachNotes.tsx";
import { judgeMove } from "../play/coach/coach.ts";

/** The coach's reason against a past move. Should the coach fail, the replay's caption still gives the cost. */
export function SlipNote({ round, played }: { round: Round; played: Move }) {
  const [verdict, setVerdict] = useState<JudgedMove | null>(null);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    judgeMove(round, null, played).then(setVerdict, () => undefined);
  }, [round, played]);
  if (!verdict) return null;
  const game = gameWords(round.book);
  return (
    <>
      <NoteButton onClick={() => setOpen(true)}>{t.coach.words.why(verdict.why, game)}</NoteButton>
      {open && <NotesDialog notes={[verdict]} game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
