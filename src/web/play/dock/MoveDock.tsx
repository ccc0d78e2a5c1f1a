import { useEffect, useRef, useState } from "preact/hooks";
import type { Advice } from "../../../analysis/coach/advice.ts";
import { type Odds, toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { maxInsurance, refusalCodeOf } from "../../../core/legality.ts";
import { isInsurableAmount, type Move, type MoveName } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { refusalText } from "../../../core/words.ts";
import type { Snapshot } from "../../../table/view.ts";
import { at } from "../../../util/data.ts";
import { amountText, commonWords, gameWords, oddsText, t } from "../../i18n/index.ts";
import { amountIn } from "../../i18n/typed-number.ts";
import { Button } from "../../ui/Button.tsx";
import { useBackCloses } from "../../ui/Dialog.tsx";
import { MoveValue } from "../coach/CoachNotes.tsx";
import type { TableCoach } from "../coach/coach.ts";
import { stepRemark } from "../felt/commentary.ts";
import type { TableConnection } from "../state/connection.ts";
import {
  type DisplayProps,
  type DisplayState,
  type Frame,
  isMyMove,
  isSharedDevice,
} from "../state/display.ts";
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
  const byName = !isMyMove(display, connection) || isSharedDevice(frame, connection);
  if (round.need.by === "bank") return byName ? t.status.bankTurnOf(name) : t.status.yourBankMove;
  if (byName) return t.status.turnOf(name);
  if (round.phase === "offers") return offerPrompt(round);
  const own = round.hands.filter((hand) => round.boxes[hand.box]?.player === name);
  const number = own.indexOf(at(round.hands, round.turn)) + 1;
  if (own.length === 1) return t.status.yourMove;
  const prompt = t.status.whichHand(number, own.length);
  return ranOutOfTime(frame, name) ? `${t.result.timedOut}. ${prompt}` : prompt;
}

interface InsurancePickerProps {
  max: number;
  pays: Odds | undefined;
  countdown: Snapshot["countdown"];
  onBuy(amount: number): void;
  onCancel(): void;
}

/** The slider moves in half chips where it can, but any number of hundredths can be typed. */
function InsurancePicker({ max, pays, countdown, onBuy, onCancel }: InsurancePickerProps) {
  const [typed, setTyped] = useState(amountText(max));
  const amount = amountIn(typed, t.locale);
  const valid = isInsurableAmount(amount) && amount <= max;
  const range = t.insurance.range(amountText(max), oddsText(pays));
  const step = Number.isInteger(max * 2) ? 0.5 : 0.01;
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);
  useBackCloses(onCancel);
  const field = {
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Escape") onCancel();
      if (event.key !== "Enter") return;
      // Otherwise the same key press would also click the button that takes the focus next.
      event.preventDefault();
      if (valid && !event.repeat) onBuy(amount);
    },
    "aria-label": t.insurance.amount,
  };
  return (
    <>
      <StatusRow text={range} problem={valid ? undefined : range} countdown={countdown} />
      <div class="dock-row lesser amount-picker">
        <input
          ref={slider}
          type="range"
          min={step}
          max={max}
          step={step}
          value={valid ? amount : max}
          onInput={(event) => setTyped(amountText(event.currentTarget.valueAsNumber))}
          {...field}
        />
        <input
          type="text"
          inputMode="decimal"
          maxLength={16}
          value={typed}
          aria-invalid={!valid}
          onInput={(event) => setTyped(event.currentTarget.value)}
          {...field}
        />
      </div>
      <div class="dock-row main">
        <Button shortcut="Escape" onClick={onCancel}>
          {t.common.cancel}
        </Button>
        <Button
          tone="primary"
          shortcut={t.keys.insure}
          unavailable={!valid}
          onClick={() => valid && onBuy(amount)}
        >
          {t.insurance.buy}
        </Button>
      </div>
    </>
  );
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
  const [insuringAt, setInsuringAt] = useState<number>();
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

  if (mine && insuringAt === decision) {
    return (
      <InsurancePicker
        max={toNumber(maxInsurance(round))}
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
    if (code) setRefused({ moment, why: refusalText(book, code, cards, gameWords(book), commonWords) });
    else if (move === "insure" && round.phase === "play") setInsuringAt(decision);
    else play(move);
  }

  const insured = (round.boxes[round.hands[round.turn]?.box ?? 0]?.insurance ?? 0) > 0;
  const button = (move: MoveName) => (
    <Button
      key={move}
      tone={move}
      shortcut={t.keys[move]}
      unavailable={!legal.includes(move)}
      onClick={() => attempt(move)}
    >
      {move === "insure" && insured ? t.insurance.topUp : t.moves[move]}
      {hint?.values[move] !== undefined && <MoveValue value={hint.values[move]} best={move === hint.best} />}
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
      {secondary.length > 0 && <div class="dock-row lesser">{secondary.map(button)}</div>}
      <div class="dock-row main">{main.map(button)}</div>
    </>
  );
}
