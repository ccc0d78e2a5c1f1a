import { toNumber } from "../../../core/chips.ts";
import type { Hand, Outcome, Score } from "../../../core/hand.ts";
import { type Box, earlyOutcome, handOutcome, insuranceNet, type Round } from "../../../core/round.ts";
import { reasonText } from "../../../core/words.ts";
import { at } from "../../../util/data.ts";
import { amountText, netText, totalText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import type { Frame } from "../state/display.ts";
import { type Cell, type LabelNeeds, placeAt, type Rect, SMALLEST_TEXT } from "./layout.ts";
import { bankCardsText, bankName, cardsText, scoreText } from "./round-text.ts";

/** Below this width a label abbreviates its insurance. */
const WIDE_LABEL = 100;

export function BankLabel({ frame, place }: { frame: Frame; place: Rect }) {
  const { book, dealer, need } = frame.round;
  return (
    <div
      class="bank-label"
      style={placeAt(place)}
      data-in-turn={(need.type === "move" && need.by === "bank") || undefined}
    >
      <span class="bank-name">{bankName(frame)}</span>
      <span class="unseen">{bankCardsText(frame.round)}</span>
      {dealer.cards.length > 0 && (
        <span class="total" data-bust={dealer.score.bust || undefined}>
          {dealer.cards.length === 1 ? totalText(dealer.score.total) : scoreText(book, dealer.score)}
        </span>
      )}
    </div>
  );
}

/** Whose hand it is, at a shared table. */
export interface Owner {
  readonly mine: boolean;
  readonly away: boolean;
  readonly purse: number | undefined;
}

const ownerText = ({ away, purse }: Owner): string | false =>
  away ? t.table.away : purse !== undefined && t.common.chips(amountText(purse));

/** A box's insurance: what it cost or, at the end, what it won or lost. */
function insuranceText(round: Round, box: Box, settled: boolean, { label }: Cell): string {
  const amount = settled ? netText(toNumber(insuranceNet(round, box))) : amountText(toNumber(box.insurance));
  if (label.width < WIDE_LABEL) return t.table.insuranceInBrief(amount);
  return settled ? t.table.insuranceNet(amount) : t.table.insured(amount);
}

interface HandLabelProps {
  owner: Owner | undefined;
  frame: Frame;
  index: number;
  cell: Cell;
  settled: boolean;
  inTurn: boolean;
}

export function HandLabel({ frame: { round, banker }, index, cell, owner, settled, inTurn }: HandLabelProps) {
  const { book, hands, boxes } = round;
  const hand = at(hands, index);
  const box = at(boxes, hand.box);
  const outcome = outcomeOnShow(round, hand, settled);
  const { total, amount, withChip, largestText } = figuresFor(round, hand, outcome, cell);
  const joinsNext = hands[index + 1]?.box === hand.box;
  const full = cell.labelSize === "full";
  const named = owner || banker !== null || boxes.some(({ player }) => player !== box.player);
  const reason = outcome && reasonText(gameWords(book), outcome.reason, t.reasons);
  // The banner gives the reason for a lone hand, and for one's own in company, where the name takes a line.
  const bannerSaysWhy = owner || (settled && hands.length === 1);
  // It also tells how one's own insurance ended, but nobody else's.
  const insurance =
    box.insurance > 0 &&
    hands[index - 1]?.box !== hand.box &&
    (owner || !outcome) &&
    insuranceText(round, box, settled, cell);
  const remark = insurance || (!bannerSaysWhy && reason) || (owner && ownerText(owner));
  const showsRemark = insurance ? cell.showsInsurance : full;
  return (
    <div
      class="hand-label"
      data-mine={owner?.mine || undefined}
      data-away={owner?.away || undefined}
      style={`${placeAt(cell.label)};--largest:${largestText}px`}
      data-size={cell.labelSize}
      data-in-turn={inTurn || undefined}
      data-split={(hand.split && boxes.length > 1 && (joinsNext ? "joins" : "ends")) || undefined}
      data-result={outcome?.result}
      title={(!named && (reason ?? insurance)) || undefined}
    >
      <span class="unseen">{`${t.table.hand(index + 1)}: ${cardsText(book, hand.cards)}`}</span>
      <p class="figures">
        {hand.cards.length > 0 && (
          <span class="total" data-bust={hand.score.bust || undefined}>
            <span aria-hidden="true">{total}</span>
            <span class="unseen">{scoreText(book, hand.score)}</span>
          </span>
        )}
        {amount && (
          <span class={cell.labelSize === "bare" ? "unseen" : outcome ? "net" : "stake"}>
            {withChip && <Chip value={toNumber(hand.stake)} />}
            {amount}
          </span>
        )}
      </p>
      <p class={showsRemark || full || owner ? "note" : "unseen"}>
        {named && <b>{box.player}</b>}
        {owner?.mine && <i class="unseen">{t.common.you}</i>}
        {remark && <span class={showsRemark ? undefined : "unseen"}>{remark}</span>}
      </p>
    </div>
  );
}

/** Widths in ems, as labels.css sets them. */
const PILL = { least: 1.8, padding: 0.6 };
const BETWEEN = 0.3;
const CHIP = 1.4;
/** A chip, or a total in words, is shown only if the figures can then stay this large, in pixels. */
const EASY_TEXT = 12;
/** Pixels left free while the text can still shrink, so that neighbours' figures do not run together. */
const APART = 10;

const rounded = new Intl.NumberFormat(t.locale, { notation: "compact", signDisplay: "never" });

/** A little more than Inter's bold figures take. Measuring them would lay the page out again for every card. */
const emsOf = (text: string): number =>
  [...text].reduce((ems, sign) => ems + (/[.,/\s]/.test(sign) ? 0.36 : /[★½]/.test(sign) ? 1.05 : 0.66), 0);

const pillEms = (total: string): number => Math.max(PILL.least, emsOf(total) + PILL.padding);

/** A soft hand in play shows both of its totals, as 7/17. */
function briefScore({ total, soft, natural }: Score, decided: boolean): string {
  if (natural && !decided) return `${total}★`;
  return soft && !decided ? `${total - 10}/${total}` : totalText(total);
}

export const outcomeOnShow = (round: Round, hand: Hand, settled: boolean): Outcome | undefined =>
  settled ? handOutcome(round, hand) : earlyOutcome(hand);

function amountOf({ stake }: Hand, outcome: Outcome | undefined): string {
  if (stake === 0) return "";
  return outcome ? netText(toNumber(outcome.net)) : amountText(toNumber(stake));
}

/** Allows from the deal for the longest total that the game has, so that the cards do not move when it comes. */
export function labelNeeds(round: Round, settled: boolean, isLive: boolean): LabelNeeds {
  const { book, hands, boxes } = round;
  const hasSoftTotals = book.pack.cards.some((card) => book.score([card], false).soft);
  const totalEms = pillEms(hasSoftTotals ? "10/20" : "21★");
  const widths = hands.flatMap((hand) => {
    const outcome = outcomeOnShow(round, hand, settled);
    const now = pillEms(briefScore(hand.score, Boolean(outcome))) + emsOf(amountOf(hand, outcome));
    return [now, totalEms + emsOf(amountOf(hand, undefined))];
  });
  return {
    totalEms,
    figuresEms: Math.max(...widths) + BETWEEN,
    named: isLive,
    insured: boxes.some(({ insurance }) => insurance > 0),
  };
}

export interface Figures {
  readonly total: string;
  /** The stake or, once the hand is decided, what it won or lost. */
  readonly amount: string;
  readonly withChip: boolean;
  /** The size of text, in pixels, at which they would fill the label. */
  readonly largestText: number;
}

/** The fullest way of writing a hand's total and stake that fits its cell. */
export function figuresFor({ book }: Round, hand: Hand, outcome: Outcome | undefined, cell: Cell): Figures {
  const brief = briefScore(hand.score, Boolean(outcome));
  const exact = amountOf(hand, outcome);
  const { figuresWidth, labelSize } = cell;
  if (labelSize === "stacked" || labelSize === "bare") {
    const sign = /^[+−]/.exec(exact)?.[0] ?? "";
    const fits = emsOf(exact) * SMALLEST_TEXT <= figuresWidth;
    const amount = fits ? exact : sign + rounded.format(toNumber(outcome?.net ?? hand.stake));
    return { total: brief, amount, withChip: false, largestText: SMALLEST_TEXT };
  }
  const written = (total: string, withChip: boolean): Figures => {
    const ems = pillEms(total) + BETWEEN + emsOf(exact) + (withChip ? CHIP : 0);
    return { total, amount: exact, withChip, largestText: (figuresWidth - APART) / ems };
  };
  const withChip = !outcome && labelSize !== "tiny";
  const inWords = figuresWidth >= 150 && !hand.score.bust ? [scoreText(book, hand.score)] : [];
  const fuller = [...inWords, brief].map((total) => written(total, withChip));
  return fuller.find(({ largestText }) => largestText >= EASY_TEXT) ?? written(brief, false);
}
