import { useState } from "preact/hooks";
import type { Advice } from "../../../analysis/coach/advice.ts";
import { HALF, times, toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { maxInsurance, refusalCodeOf } from "../../../core/legality.ts";
import type { Move, MoveName } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { refusalText } from "../../../core/words.ts";
import { at } from "../../../util/data.ts";
import { amountText, commonWords, gameWords, oddsText, t } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { MoveValue } from "../coach/CoachNotes.tsx";
import type { TableCoach } from "../coach/coach.ts";
import { stepRemark } from "../felt/commentary.ts";
import { hasTakenLastCard } from "../felt/hand-text.ts";
import type { TableConnection } from "../state/connection.ts";
import {
  type DisplayProps,
  type DisplayState,
  type Frame,
  isMyMove,
  isSharedDevice,
} from "../state/display.ts";
import { AmountPicker, type SizedMove } from "./AmountPicker.tsx";
import { MoveLabel } from "./MoveLabel.tsx";
import { StatusRow } from "./StatusRow.tsx";

function offerPrompt(round: Round): string {
  const { book, hands, turn, need } = round;
  return need.type === "move" && need.moves.includes("even-money")
    ? t.status.evenMoney(amountText(toNumber(at(hands, turn).bet)))
    : t.status.insure(amountText(toNumber(maxInsurance(round))), oddsText(book.insurance?.pays));
}

const narration = ({ shuffled }: DisplayState, frame: Frame): string =>
  stepRemark(frame) || (shuffled && frame.round.phase === "offers" ? t.status.shuffled : "");

/** Whether the clock made the round's latest move, for this player. */
function ranOutOfTime({ steps, round }: Frame, player: string): boolean {
  const last = steps.findLast((step) => step.type === "move");
  return Boolean(last?.timedOut) && round.boxes.some((box) => box.seat === last?.by && box.player === player);
}

/** The line above the moves: what is happening, or what is being asked of whom. */
function promptFor(display: DisplayState, frame: Frame, connection: TableConnection): string {
  const { round } = frame;
  const name = display.table.inTurn ?? "";
  if (display.dealing || round.need.type !== "move") return narration(display, frame);
  if (connection.live?.value.away.includes(name)) return t.status.awayTurnOf(name);
  const byName = !isMyMove(display, connection) || isSharedDevice(connection);
  if (round.need.by === "bank") return byName ? t.status.bankTurnOf(name) : t.status.yourBankMove;
  if (byName) return t.status.turnOf(name);
  if (round.phase === "offers") return offerPrompt(round);
  const hand = at(round.hands, round.turn);
  if (round.need.moves.includes("surrender") && hasTakenLastCard(round, hand))
    return t.double.mayRescue(
      amountText(toNumber(times(hand.stake, HALF))),
      amountText(toNumber(hand.stake)),
    );
  const own = round.hands.filter(({ box }) => round.boxes[box]?.player === name);
  const number = own.indexOf(hand) + 1;
  if (own.length === 1) return t.status.yourMove;
  const prompt = t.status.whichHand(number, own.length);
  return ranOutOfTime(frame, name) ? `${t.result.timedOut}. ${prompt}` : prompt;
}

/** Hit has its place in the main row, and a move that the house rules switch off gets no button. */
const secondaryMoves = ({ moves, game, rules }: Rulebook): MoveName[] =>
  moves.filter((move) => move !== "hit" && !game.disabledMoves?.(rules).includes(move));

const captionOf = ({ sideBet, stake }: Advice): string =>
  sideBet ? t.coach.captionWithSideBet : stake > 0 ? t.coach.caption : t.coach.captionUnstaked;

/** The buttons keep their places, so that a thumb can learn them. A tap on a move that is not allowed says why. */
export function MoveDock({ display, connection, coach }: DisplayProps & { coach: TableCoach }) {
  const { frame, table, book, dealing } = display;
  const [refused, setRefused] = useState<{ moment: string; why: string }>();
  const [sizing, setSizing] = useState<{ decision: number; move: SizedMove }>();
  if (!frame) return null;
  const { round } = frame;
  const { decision } = table;
  const mine = isMyMove(display, connection);
  const hint = coach.hintFor(display);
  // A refusal is shown only until the next decision, or until a hint appears.
  const moment = `${decision} ${Boolean(hint)}`;
  const legal = mine && round.need.type === "move" ? round.need.moves : [];
  const countdown = dealing ? null : table.countdown;
  const play = (move: Move): void => connection.move(move, decision);

  const awaited = !dealing && connection.cover?.waitsFor.value;
  if (awaited) {
    return (
      <>
        <StatusRow text={t.cover.pass(awaited)} caption={t.cover.help} />
        <div class="dock-row main">
          <Button tone="primary" shortcut="Enter" onClick={() => connection.cover?.lift()}>
            {t.cover.show(awaited)}
          </Button>
        </div>
      </>
    );
  }

  if (mine && sizing?.decision === decision) {
    const cancel = () => setSizing(undefined);
    return (
      <AmountPicker round={round} move={sizing.move} countdown={countdown} onPlay={play} onCancel={cancel} />
    );
  }

  function attempt(move: MoveName, forLess = false): void {
    if (!mine) return;
    const code = refusalCodeOf(round, move);
    const cards = round.hands[round.turn]?.cards ?? [];
    if (code) setRefused({ moment, why: refusalText(book, code, cards, gameWords(book), commonWords) });
    else if (
      (move === "insure" && round.phase === "play") ||
      (move === "double" && forLess) ||
      move === "raise"
    )
      setSizing({ decision, move });
    else play(move);
  }

  const button = (move: MoveName) => (
    <Button
      key={move}
      tone={move}
      shortcut={t.keys[move]}
      unavailable={!legal.includes(move)}
      onClick={() => attempt(move)}
    >
      <MoveLabel round={round} move={move} legal={legal.includes(move)} />
      {hint?.values[move] !== undefined && <MoveValue value={hint.values[move]} best={move === hint.best} />}
    </Button>
  );
  // A smaller double has a button of its own, so that the whole one stays a single tap.
  const lessButton = book.doubleForLess && (
    <Button
      key="less"
      tone="less"
      shortcut={t.keys.less}
      label={t.double.lessInFull}
      unavailable={!legal.includes("double")}
      onClick={() => attempt("double", true)}
    >
      {t.double.less}
    </Button>
  );
  const isOffer = legal.includes("decline");
  const secondary = isOffer ? [] : secondaryMoves(book);
  const main: readonly MoveName[] = isOffer ? legal : ["hit", "stand"];
  return (
    <>
      <StatusRow
        text={promptFor(display, frame, connection)}
        problem={mine && refused?.moment === moment ? refused.why : undefined}
        caption={hint ? captionOf(hint) : undefined}
        countdown={countdown}
      />
      {secondary.length > 0 && (
        <div class="dock-row lesser">
          {secondary.flatMap((move) => [button(move), move === "double" && lessButton])}
        </div>
      )}
      <div class="dock-row main">{main.map(button)}</div>
    </>
  );
}
