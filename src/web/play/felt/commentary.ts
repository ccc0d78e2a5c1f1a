import { useLayoutEffect, useRef } from "preact/hooks";
import { toNumber } from "../../../core/chips.ts";
import type { Hand, Outcome } from "../../../core/hand.ts";
import { moveNameOf } from "../../../core/moves.ts";
import type { DealerHand, Step } from "../../../core/round.ts";
import { handOutcome } from "../../../core/settlement.ts";
import { at } from "../../../util/data.ts";
import { amountText, t } from "../../i18n/index.ts";
import { announce } from "../../platform/accessibility.ts";
import { playSound } from "../sound/sound.ts";
import type { TableConnection } from "../state/connection.ts";
import { type Frame, isSharedDevice, whyForced } from "../state/display.ts";
import { dealerScoreText, handScoreText, isFreeLoss } from "./hand-text.ts";
import {
  cardsText,
  dealerCardsText,
  dealerName,
  handCardsText,
  hiddenCardText,
  type RoundSummary,
} from "./round-text.ts";

/** Whether a player is addressed as "you", rather than by name. */
type IsYou = (player: string) => boolean;

function handName({ round: { hands, boxes } }: Frame, index: number, isYou: IsYou): string {
  const hand = at(hands, index);
  const { player } = at(boxes, hand.box);
  const own = hands.filter(({ box }) => boxes[box]?.player === player);
  const number = own.length > 1 && t.table.hand(own.indexOf(hand) + 1);
  if (isYou(player)) return number || t.common.you;
  return number ? `${player}, ${number}` : player;
}

/** Adds the hand's total to a line. A lone card needs none, except in the Spanish pack, whose courts count a half. */
function withTotal({ round }: Frame, line: string, holder: Hand | DealerHand) {
  const { book } = round;
  const total = "hole" in holder ? dealerScoreText(round) : handScoreText(book, holder);
  const worthSaying = holder.cards.length > (book.pack.name === "spanish" ? 0 : 1);
  return worthSaying ? `${line}. ${t.table.total(total)}` : line;
}

/** Describes the latest step if it moves no card, such as a peek. The status row shows this. */
export function stepRemark(frame: Frame): string {
  const step = frame.steps.at(-1);
  if (step?.type === "peek") return step.found ? t.status.peekFound : t.status.peekClear;
  if (step?.type === "reshuffle") return t.status.reshuffled;
  const why = whyForced(frame, frame.steps.length - 1);
  return why ? t.result[why] : "";
}

/** Describes a step that is a card or a move. Any other step gives an empty string. */
export function stepLine(step: Step, before: Frame | null, frame: Frame, isYou: IsYou): string {
  const { book, dealer, hands } = frame.round;
  if (step.type === "hole") return `${dealerName(frame)}: ${hiddenCardText(book, frame.bankCard)}`;
  if (step.type === "down" || step.type === "show") {
    const [name, hand] = [handName(frame, step.to, isYou), at(hands, step.to)];
    const isShow = "card" in step;
    return withTotal(
      frame,
      isShow
        ? t.table.turnsOver(name, cardsText(book, [step.card]))
        : `${name}: ${handCardsText(book, hand)}`,
      hand,
    );
  }
  if (step.type === "reveal")
    return withTotal(frame, t.table.turnsOver(dealerName(frame), cardsText(book, [step.card])), dealer);
  if (step.type === "card") {
    const name = step.to === "bank" ? dealerName(frame) : handName(frame, step.to, isYou);
    const holder = step.to === "bank" ? dealer : at(hands, step.to);
    return withTotal(frame, `${name}: ${cardsText(book, [step.card])}`, holder);
  }
  if (step.type !== "move" || !before) return "";
  const move = moveNameOf(step.move);
  return `${step.by === "bank" ? dealerName(frame) : handName(before, before.round.turn, isYou)}: ${t.moves[move]}`;
}

/** Describes every hand as it stands. */
function tableLines(frame: Frame, isYou: IsYou): string[] {
  const { book, hands, dealer } = frame.round;
  const held = (name: string, cards: string): string => cards && `${name}: ${cards}`;
  return [
    ...hands.map((hand, index) =>
      withTotal(frame, held(handName(frame, index, isYou), handCardsText(book, hand)), hand),
    ),
    withTotal(frame, held(dealerName(frame), dealerCardsText(frame)), dealer),
  ];
}

/** The one step that leads from `before` to `frame`, or undefined if the display jumped. */
function stepBetween(before: Frame | null, frame: Frame): Step | undefined {
  const known = before?.number === frame.number ? before.steps.length : 0;
  return frame.steps.length === known + 1 ? frame.steps.at(-1) : undefined;
}

function endingText(hand: Hand, outcome: Outcome): string {
  const { result, net } = outcome;
  if (isFreeLoss(hand, outcome)) return t.result.freeLost;
  return result === "push" ? t.result.push : t.result.withChips[result](amountText(Math.abs(toNumber(net))));
}

/** The result of each of the player's hands, if there are several, and then of the round. */
function resultLines(frame: Frame, summary: RoundSummary, isYou: IsYou): string[] {
  const { round } = frame;
  const own = round.hands.flatMap((hand, index) => {
    if (!isYou(at(round.boxes, hand.box).player)) return [];
    return [`${handName(frame, index, isYou)}: ${endingText(hand, handOutcome(round, hand))}`];
  });
  return [
    ...(own.length > 1 ? own : []),
    [summary.headline, ...summary.reasons, ...summary.remarks].join(". "),
  ];
}

const uncoveredIn = (frame: Frame | null): number =>
  frame?.round.hands.filter(({ hidden }) => hidden?.card).length ?? 0;

/** Announces each step and plays its sound. A round that was already on the table is described without a sound. */
export function useCommentary(
  frame: Frame | null,
  summary: RoundSummary | null,
  connection: TableConnection,
): void {
  const previous = useRef({ frame: null as Frame | null, settled: false, mounted: false });
  useLayoutEffect(() => {
    const { frame: before, settled, mounted } = previous.current;
    previous.current = { frame, settled: summary !== null, mounted: true };
    if (!frame) return;
    const isYou = (player: string) => !isSharedDevice(connection) && connection.controls(player);
    const moved = before?.number !== frame.number || before.steps.length !== frame.steps.length;
    const step = stepBetween(before, frame);
    if (step) announce(stepLine(step, before, frame, isYou));
    else if (moved || uncoveredIn(frame) > uncoveredIn(before)) tableLines(frame, isYou).forEach(announce);
    if (mounted && step && ["card", "hole", "reveal", "down", "show"].includes(step.type)) playSound("card");
    if (!summary || (settled && !moved)) return;
    resultLines(frame, summary, isYou).forEach(announce);
    if (mounted) playSound(summary.result);
  });
}
