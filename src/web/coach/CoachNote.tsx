import "./coach.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Mistake, ranked, whyBest } from "../../analysis/coach/advice.ts";
import type { GameWords } from "../../core/words.ts";
import type { Scene } from "../table/director.ts";
import { gameWords, t } from "../text/index.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Coach } from "./coach.ts";

const words = t.coach.words;

const Explanation = ({ mistake, game }: { mistake: Mistake; game: GameWords }) => (
  <section class="explanation">
    <h3>{words.mistake(mistake)}</h3>
    <p>{words.why(mistake.why, game)}</p>
    <table>
      <tbody>
        {ranked(mistake.advice.values).map(([move, value]) => (
          <tr key={move}>
            <th scope="row">
              {t.moves[move]} {move === mistake.advice.best && <span class="tag">{t.coach.best}</span>}
              {move === mistake.move && <span class="tag played">{t.coach.played}</span>}
            </th>
            <td>{words.value(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <small>{words.footnote(mistake.advice)}</small>
  </section>
);

interface MistakeNoteProps {
  last: Mistake;
  all: readonly Mistake[];
  game: GameWords;
  /** Where the screen already says what the mistake was. */
  reasonOnly?: boolean;
}

export function MistakeNote({ last, all, game, reasonOnly }: MistakeNoteProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="coach-note" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>
          {!reasonOnly && <strong>{words.mistake(last)}</strong>} {words.why(last.why, game)}
          {all.length > 1 && ` ${t.coach.more(all.length - 1)}`}
        </span>
        <Icon name="forward" />
      </button>
      {open && (
        <Dialog label={t.coach.mistakes} onClose={() => setOpen(false)}>
          {(close) => (
            <>
              {all.toReversed().map((mistake, index) => (
                <Explanation key={index} mistake={mistake} game={game} />
              ))}
              <Button onClick={() => close()}>{t.common.close}</Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

/** What the coach has to say just now: a hint asked for, or else the round's latest mistake. */
export function coachNote(coach: Coach, scene: Scene): ComponentChildren {
  const game = gameWords(scene.book);
  const hint = coach.hintFor(scene);
  const mistakes = coach.mistakesIn(scene);
  const last = mistakes.at(-1);
  if (hint) {
    return (
      <div class="coach-note">
        <span>
          <strong>{words.hint(hint)}</strong> {words.why(whyBest(hint), game)}
        </span>
      </div>
    );
  }
  if (coach.failedIn(scene)) return <div class="coach-note">{t.coach.failed}</div>;
  return last && <MistakeNote last={last} all={mistakes} game={game} />;
}

/** The note for a screen reader comes in two parts, so that a hint does not bring a mistake up again. */
export function spokenHint(coach: Coach, scene: Scene): string {
  const game = gameWords(scene.book);
  const hint = coach.hintFor(scene);
  if (hint) return `${words.hint(hint)} ${words.why(whyBest(hint), game)}`;
  return coach.failedIn(scene) ? t.coach.failed : "";
}

export function spokenMistake(coach: Coach, scene: Scene): string {
  const last = coach.mistakesIn(scene).at(-1);
  return last ? `${words.mistake(last)} ${words.why(last.why, gameWords(scene.book))}` : "";
}

export function HintButton({ coach, scene, ready }: { coach: Coach; scene: Scene; ready: boolean }) {
  return (
    <Button tone="hint" shortcut="?" unavailable={!ready} onClick={() => ready && coach.toggleHint(scene)}>
      {t.coach.hint}
      {coach.hintFor(scene) === null && <span class="working" role="img" aria-label={t.common.loading} />}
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
