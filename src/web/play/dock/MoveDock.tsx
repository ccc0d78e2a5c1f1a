import { useState } from "preact/hooks";
import type { Advice } from "../../../analysis/coach/advice.ts";
import { toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { maxInsurance, refusalCodeOf } from "../../../core/legality.ts";
import type { Move, MoveName } from "../../../core/moves.ts";
import { refusalText } from "../../../core/words.ts";
import { accessText } from "../../i18n/access.ts";
import { gameWords, t } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { MoveValue } from "../coach/CoachNotes.tsx";
import type { Coach } from "../coach/coach.ts";
import type { TableConnection } from "../state/connection.ts";
import { isMyMove, type Scene } from "../state/playback.ts";
import { InsurancePicker } from "./InsurancePicker.tsx";
import { promptFor } from "./prompt.ts";
import { Status } from "./Status.tsx";

/** The option that switches a move off altogether, when it gets no button. */
const SWITCHES: Partial<Record<MoveName, string>> = { surrender: "surrender", insure: "insurance" };

const lesserMoves = ({ moves, rules }: Rulebook): MoveName[] =>
  moves.filter((move) => move !== "hit" && rules[SWITCHES[move] ?? ""] !== false);

const captionOf = ({ sideBet, stake }: Advice): string =>
  sideBet ? t.coach.captionWithSideBet : t.coach.caption(stake > 0);

interface MoveDockProps {
  scene: Scene;
  connection: TableConnection;
  coach: Coach;
}

/** The moves keep their places, so a thumb learns them. A tap on one that is not allowed says why. */
export function MoveDock({ scene, connection, coach }: MoveDockProps) {
  const { frame, table, book, dealing } = scene;
  const [refused, setRefused] = useState<{ moment: string; why: string }>();
  const [insuringAt, setInsuringAt] = useState<number>();
  if (!frame) return null;
  const { round } = frame;
  const { decision } = table;
  const mine = isMyMove(scene, connection);
  const hint = coach.hintFor(scene);
  // A refusal gives way to the next decision, and to a hint.
  const moment = `${decision} ${Boolean(hint)}`;
  const legal = mine && round.need.type === "move" ? round.need.moves : [];
  const countdown = dealing ? null : table.countdown;

  function play(move: Move): void {
    connection.move(move, decision);
  }

  if (mine && insuringAt === decision) {
    return (
      <InsurancePicker
        most={toNumber(maxInsurance(round))}
        pays={book.insurance?.pays}
        countdown={countdown}
        onBuy={(amount) => play(`insure:${amount}`)}
        onCancel={() => setInsuringAt(undefined)}
      />
    );
  }

  function attempt(move: MoveName): void {
    if (!mine) return;
    const code = refusalCodeOf(round, move);
    const cards = round.hands[round.turn]?.cards ?? [];
    if (code) setRefused({ moment, why: refusalText(gameWords(book), code, cards, book.rules, t.refusals) });
    else if (move === "insure" && round.phase === "play") setInsuringAt(decision);
    else play(move);
  }

  const insured = (round.boxes[round.hands[round.turn]?.box ?? 0]?.insurance ?? 0) > 0;
  const button = (move: MoveName) => (
    <Button
      key={move}
      tone={move}
      shortcut={accessText.keys[move]}
      unavailable={!legal.includes(move)}
      onClick={() => attempt(move)}
    >
      {move === "insure" && insured ? t.insurance.topUp : t.moves[move]}
      {hint?.values[move] !== undefined && <MoveValue value={hint.values[move]} best={move === hint.best} />}
    </Button>
  );
  const asked = legal.includes("decline");
  const lesser = asked ? [] : lesserMoves(book);
  const main: readonly MoveName[] = asked ? legal : ["hit", "stand"];
  return (
    <>
      <Status
        text={promptFor(scene, frame, connection)}
        problem={mine && refused?.moment === moment ? refused.why : undefined}
        caption={hint ? captionOf(hint) : undefined}
        countdown={countdown}
      />
      {lesser.length > 0 && <div class="dock-row lesser">{lesser.map(button)}</div>}
      <div class="dock-row main">{main.map(button)}</div>
    </>
  );
}
