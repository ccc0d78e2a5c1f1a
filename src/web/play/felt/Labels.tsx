import { toNumber } from "../../../core/chips.ts";
import type { Box, Round } from "../../../core/round.ts";
import { insuranceNet } from "../../../core/round.ts";
import { reasonText } from "../../../core/words.ts";
import { at } from "../../../util/data.ts";
import { amountText, netText, totalText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import type { Frame } from "../state/display.ts";
import { figuresFor, outcomeOnShow } from "./figures.ts";
import { bankCardsText, bankName, cardsText, scoreText } from "./hand-words.ts";
import { type Cell, placeAt, type Rect } from "./layout.ts";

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
