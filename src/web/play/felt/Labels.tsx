import { toNumber } from "../../../core/chips.ts";
import type { ComputerStyle } from "../../../core/computer.ts";
import { type Hand, isOut, type Outcome, riding } from "../../../core/hand.ts";
import type { Box, Round } from "../../../core/round.ts";
import { earlyOutcome, handOutcome, insuranceNet } from "../../../core/settlement.ts";
import { at } from "../../../util/data.ts";
import { totalText } from "../../../util/text.ts";
import { amountText, netText, t } from "../../i18n/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import type { Frame } from "../state/display.ts";
import {
  dealerPushes,
  dealerScoreText,
  handScoreText,
  isCovered,
  isFreeLoss,
  outcomeText,
  scoreText,
} from "./hand-text.ts";
import { emsOf, type HandSlot, type LabelNeeds, type Rect, rectStyle, SMALLEST_TEXT } from "./layout.ts";
import { ComputerMark, PlayerName } from "./PlayerName.tsx";
import { dealerCardsText, dealerName, handCardsText } from "./round-text.ts";
import { SideBetTags } from "./SideBetTags.tsx";

/** These widths are in ems, and must match labels.css. */
const PILL = { min: 1.8, padding: 0.6 };
const NUMBER_GAP = 0.3;
const CHIP_WIDTH = 1.4;
/** A chip, or a total in words, is shown only if the text can then stay this many pixels large. */
const COMFORTABLE_TEXT = 12;
/** The pixels to leave free while the text can still shrink, so that neighbouring labels do not run together. */
const LABEL_MARGIN = 10;

const rounded = new Intl.NumberFormat(t.locale, { notation: "compact", signDisplay: "never" });

const pillEms = (total: string): number => Math.max(PILL.min, emsOf(total) + PILL.padding);

/** A soft ace in play shows both of its totals, as 7/17. A card that this device may not see is a question mark. */
function briefScore(hand: Hand, decided: boolean): string {
  const { total, soft, natural } = hand.score;
  if (isCovered(hand)) return hand.size > 0 ? `${totalText(total)}+?` : "?";
  if (natural && !decided) return `${totalText(total)}★`;
  return soft && !decided && total > 10 ? `${total - 10}/${total}` : totalText(total);
}

const displayedOutcome = (round: Round, hand: Hand, settled: boolean): Outcome | undefined =>
  settled ? handOutcome(round, hand) : earlyOutcome(round, hand);

/** The player's own stake or, once the hand is decided, what it won or lost. */
function stakeText(hand: Hand, outcome: Outcome | undefined): string {
  const { stake } = hand;
  if ((outcome ? riding(hand) : stake) === 0) return "";
  if (outcome && isFreeLoss(hand, outcome)) return t.table.freeLost;
  // A bare 0 beside the total would read as one number.
  if (outcome?.net === 0) return "±0";
  return outcome ? netText(toNumber(outcome.net)) : amountText(toNumber(stake));
}

/** The house's stake, which stays on the hand until it is decided. */
const freeText = ({ free }: Hand, outcome: Outcome | undefined): string =>
  free > 0 && !outcome ? amountText(toNumber(free)) : "";

const freeEms = (free: string): number => (free ? NUMBER_GAP + emsOf(free) + PILL.padding : 0);

/** Reserves room from the deal for the game's longest total, so that the cards do not move when it appears. */
export function labelNeeds(round: Round, settled: boolean, isNamed: boolean): LabelNeeds {
  const { book, hands, boxes } = round;
  const hasSoftTotals = book.pack.cards.some((card) => book.score([card], false).soft);
  const totalEms = pillEms(hasSoftTotals ? "10/20" : book.faceDown ? "6½+?" : "21★");
  const widths = hands.flatMap((hand) => {
    const outcome = displayedOutcome(round, hand, settled);
    const now = pillEms(briefScore(hand, Boolean(outcome))) + emsOf(stakeText(hand, outcome));
    return [now, totalEms + emsOf(stakeText(hand, undefined)) + freeEms(freeText(hand, undefined))];
  });
  return {
    totalEms,
    numbersEms: Math.max(...widths) + NUMBER_GAP,
    named: isNamed,
    insured: boxes.some(({ insurance }) => insurance > 0),
    sideBets: boxes.some(({ sides }) => sides.length > 0),
  };
}

interface LabelNumbers {
  readonly total: string;
  /** The stake or, once the hand is decided, what it won or lost. */
  readonly amount: string;
  /** The house's stake. */
  readonly free: string;
  readonly withChip: boolean;
  /** The size of text, in pixels, at which the total and amount would fill the label. */
  readonly largestText: number;
}

/** The fullest way of writing a hand's total and stake that fits its slot. */
function labelNumbers(
  { book }: Round,
  hand: Hand,
  outcome: Outcome | undefined,
  slot: HandSlot,
): LabelNumbers {
  const brief = briefScore(hand, Boolean(outcome));
  const exact = stakeText(hand, outcome);
  const free = freeText(hand, outcome);
  const { numbersWidth, labelSize } = slot;
  if (labelSize === "stacked" || labelSize === "bare") {
    // There is room for one amount, so the house's stake is counted in with the player's.
    const whole = free ? amountText(toNumber(riding(hand))) : exact;
    const sign = /^[+−]/.exec(whole)?.[0] ?? "";
    const fits = emsOf(whole) * SMALLEST_TEXT <= numbersWidth;
    const amount = fits ? whole : sign + rounded.format(toNumber(outcome?.net ?? riding(hand)));
    const amounts = free ? { amount: "", free: amount } : { amount, free };
    return { total: brief, ...amounts, withChip: false, largestText: SMALLEST_TEXT };
  }
  const written = (total: string, withChip: boolean, house = free): LabelNumbers => {
    const chips = withChip ? CHIP_WIDTH * [exact, house].filter(Boolean).length : 0;
    const ems = pillEms(total) + NUMBER_GAP + emsOf(exact) + freeEms(house) + chips;
    return { total, amount: exact, free: house, withChip, largestText: (numbersWidth - LABEL_MARGIN) / ems };
  };
  const withChip = !outcome && labelSize !== "tiny";
  const inWords =
    numbersWidth >= 150 && !hand.score.bust && !isCovered(hand) ? [scoreText(book, hand.score)] : [];
  const fuller = [...inWords, brief].map((total) => written(total, withChip, free && t.table.free(free)));
  fuller.push(written(brief, withChip));
  return fuller.find(({ largestText }) => largestText >= COMFORTABLE_TEXT) ?? written(brief, false);
}

export function DealerLabel({
  frame,
  place,
  owner,
}: {
  frame: Frame;
  place: Rect;
  owner: HandOwner | undefined;
}) {
  const { dealer, need } = frame.round;
  return (
    <div
      class="bank-label"
      style={rectStyle(place)}
      data-in-turn={(need.type === "move" && need.by === "bank") || undefined}
    >
      <span class="bank-name">
        {owner?.computer && <ComputerMark style={owner.computer} />}
        {dealerName(frame)}
      </span>
      {owner?.purse !== undefined && <small class="bank-purse">{amountText(owner.purse)}</small>}
      <span class="unseen">{dealerCardsText(frame)}</span>
      {dealer.cards.length > 0 && (
        <span class="total" data-bust={(dealer.score.bust && !dealerPushes(frame.round)) || undefined}>
          {dealer.cards.length === 1 ? totalText(dealer.score.total) : dealerScoreText(frame.round)}
        </span>
      )}
    </div>
  );
}

/** Below this width a label abbreviates its insurance. */
const WIDE_LABEL = 100;

/** What a table of several players shows about a hand's. */
export interface HandOwner {
  readonly name: string;
  readonly computer: ComputerStyle | undefined;
  readonly mine: boolean;
  readonly away: boolean;
  readonly purse: number | undefined;
}

const ownerText = ({ away, purse }: HandOwner): string | false =>
  away ? t.table.away : purse !== undefined && t.common.chips(amountText(purse));

/** A box's insurance: what it cost or, at the end, what it won or lost. */
function insuranceText(round: Round, box: Box, settled: boolean, { label }: HandSlot): string {
  const amount = settled ? netText(toNumber(insuranceNet(round, box))) : amountText(toNumber(box.insurance));
  if (label.width < WIDE_LABEL) return t.table.insuranceInBrief(amount);
  return settled ? t.table.insuranceNet(amount) : t.table.insured(amount);
}

interface HandLabelProps {
  owner: HandOwner | undefined;
  frame: Frame;
  index: number;
  slot: HandSlot;
  settled: boolean;
  inTurn: boolean;
}

export function HandLabel({ frame: { round, banker }, index, slot, owner, settled, inTurn }: HandLabelProps) {
  const { book, hands, boxes } = round;
  const hand = at(hands, index);
  const box = at(boxes, hand.box);
  const outcome = displayedOutcome(round, hand, settled);
  const { total, amount, free, withChip, largestText } = labelNumbers(round, hand, outcome, slot);
  const joinsNext = hands[index + 1]?.box === hand.box;
  const full = slot.labelSize === "full";
  const named = owner || banker !== null || boxes.some(({ player }) => player !== box.player);
  const reason = outcome
    ? outcomeText(round, hand, outcome)
    : isOut(hand)
      ? t.table.awaitsHoleCard
      : undefined;
  // The result banner already gives the reason for a lone hand. At a live table, the player's name takes that line.
  const bannerSaysWhy = owner || (settled && hands.length === 1);
  // The banner tells how this player's insurance ended, but not other players', so a live table's labels keep it.
  const insurance =
    box.insurance > 0 &&
    hands[index - 1]?.box !== hand.box &&
    (owner || !outcome) &&
    insuranceText(round, box, settled, slot);
  const remark = insurance || (!bannerSaysWhy && reason) || (owner && ownerText(owner));
  const showsRemark = insurance ? slot.showsInsurance : full;
  return (
    <div
      class="hand-label"
      data-mine={owner?.mine || undefined}
      data-away={owner?.away || undefined}
      style={`${rectStyle(slot.label)};--largest:${largestText}px`}
      data-size={slot.labelSize}
      data-in-turn={inTurn || undefined}
      data-split={(hand.split && boxes.length > 1 && (joinsNext ? "joins" : "ends")) || undefined}
      data-result={outcome?.result}
      title={(!named && (reason ?? insurance)) || undefined}
    >
      <span class="unseen">{`${t.table.hand(index + 1)}: ${handCardsText(book, hand)}`}</span>
      <p class="figures">
        {(hand.size > 0 || hand.hidden) && (
          <span class="total" data-bust={hand.score.bust || undefined}>
            <span aria-hidden="true">{total}</span>
            <span class="unseen">{handScoreText(book, hand)}</span>
          </span>
        )}
        {amount && (
          <span class={slot.labelSize === "bare" ? "unseen" : outcome ? "net" : "stake"}>
            {withChip && <Chip value={toNumber(hand.stake)} />}
            {amount}
          </span>
        )}
        {free && (
          <span class={slot.labelSize === "bare" ? "unseen" : "stake free"}>
            {withChip && <Chip value={toNumber(hand.free)} free />}
            <span aria-hidden="true">{free}</span>
            <span class="unseen">{t.table.free(amountText(toNumber(hand.free)))}</span>
          </span>
        )}
      </p>
      {hand.isFirst && box.sides.length > 0 && <SideBetTags round={round} box={hand.box} slot={slot} />}
      <p class={showsRemark || full || owner ? "note" : "unseen"}>
        {named && <PlayerName name={owner?.name ?? box.player} computer={owner?.computer} />}
        {owner?.mine && owner.name === box.player && <i class="unseen">{t.common.you}</i>}
        {remark && <span class={showsRemark ? undefined : "unseen"}>{remark}</span>}
      </p>
    </div>
  );
}
