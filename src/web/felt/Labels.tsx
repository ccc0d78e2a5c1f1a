import { toNumber } from "../../core/chips.ts";
import { at } from "../../core/errors.ts";
import type { Score } from "../../core/hand.ts";
import { earlyOutcome, handOutcome } from "../../core/settle.ts";
import { reasonText } from "../../core/words.ts";
import type { Frame } from "../table/frame.ts";
import { amountText, netText, totalText } from "../text/format.ts";
import { gameWords, t } from "../text/index.ts";
import { Chip } from "../ui/Chip.tsx";
import { bankCardsText, bankName, cardsText, scoreText } from "./hand-words.ts";
import { type Cell, placeAt, type Rect } from "./layout.ts";

/** Below this width a label abbreviates its total. */
const WIDE_LABEL = 150;

/** A soft hand in play shows both of its totals, as 7/17. */
function briefScore({ total, soft, natural }: Score, decided: boolean): string {
  if (natural && !decided) return `${total}★`;
  return soft && !decided ? `${total - 10}/${total}` : totalText(total);
}

export function BankLabel({ frame, place }: { frame: Frame; place: Rect }) {
  const { book, bank, need } = frame.round;
  return (
    <div
      class="bank-label"
      style={placeAt(place)}
      data-in-turn={(need.type === "move" && need.by === "bank") || undefined}
    >
      <span class="bank-name">{bankName(frame)}</span>
      <span class="unseen">{bankCardsText(frame.round)}</span>
      {bank.cards.length > 0 && (
        <span class="total" data-bust={bank.score.bust || undefined}>
          {bank.cards.length === 1 ? totalText(bank.score.total) : scoreText(book, bank.score)}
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
  const outcome = settled ? handOutcome(round, hand) : earlyOutcome(hand);
  const stake = toNumber(hand.stake);
  const showsInsurance = box.insurance > 0 && hands[index - 1]?.box !== hand.box;
  const wide = cell.label.width >= WIDE_LABEL && !hand.score.bust;
  const joinsNext = hands[index + 1]?.box === hand.box;
  const full = cell.labelSize === "full";
  const named = owner || banker !== null || boxes.some(({ player }) => player !== box.player);
  const note = outcome
    ? reasonText(gameWords(book), outcome.reason, t.reasons)
    : showsInsurance && t.table.insured(amountText(toNumber(box.insurance)));
  // The banner gives the reason for a lone hand, and for one's own in company, where the name takes a line.
  const bannerSaysWhy = outcome && (owner || (settled && hands.length === 1));
  const remark = (!bannerSaysWhy && note) || (owner && ownerText(owner));
  return (
    <div
      class="hand-label"
      data-mine={owner?.mine || undefined}
      data-away={owner?.away || undefined}
      style={placeAt(cell.label)}
      data-size={cell.labelSize}
      data-in-turn={inTurn || undefined}
      data-split={(hand.split && boxes.length > 1 && (joinsNext ? "joins" : "ends")) || undefined}
      data-result={outcome?.result}
      title={(!named && note) || undefined}
    >
      <span class="unseen">{`${t.table.hand(index + 1)}: ${cardsText(book, hand.cards)}`}</span>
      <p class="figures">
        {hand.cards.length > 0 && (
          <span class="total" data-bust={hand.score.bust || undefined}>
            <span aria-hidden="true">
              {wide ? scoreText(book, hand.score) : briefScore(hand.score, Boolean(outcome))}
            </span>
            <span class="unseen">{scoreText(book, hand.score)}</span>
          </span>
        )}
        {stake > 0 && (
          <span class={outcome ? "net" : "stake"}>
            {!outcome && <Chip value={stake} />}
            {outcome ? netText(toNumber(outcome.net)) : amountText(stake)}
          </span>
        )}
      </p>
      <p class={full || owner ? "note" : "unseen"}>
        {named && <b>{box.player}</b>}
        {owner?.mine && <i class="unseen">{t.common.you}</i>}
        {remark && <span class={full ? undefined : "unseen"}>{remark}</span>}
      </p>
    </div>
  );
}
