import { useEffect, useState } from "preact/hooks";
import { type Mistake, mistakeIn } from "../../analysis/coach/advice.ts";
import type { Move } from "../../core/moves.ts";
import type { Round } from "../../core/round.ts";
import { MistakeNote } from "../coach/CoachNote.tsx";
import { adviceFor } from "../coach/coach.ts";
import { gameWords } from "../text/index.ts";

/** The coach's reason against a past move. Should the coach fail, the replay's caption still gives the cost. */
export function SlipNote({ round, played }: { round: Round; played: Move }) {
  const [mistake, setMistake] = useState<Mistake | null>(null);
  useEffect(() => {
    adviceFor(round, null).then(
      (advice) => setMistake(advice && mistakeIn(advice, played)),
      () => undefined,
    );
  }, [round, played]);
  return mistake && <MistakeNote last={mistake} all={[mistake]} game={gameWords(round.book)} reasonOnly />;
}
