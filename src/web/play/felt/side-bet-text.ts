// How a round's side bets stand, and the words for them.
import { toNumber } from "../../../core/chips.ts";
import { cardsDealtTo } from "../../../core/game.ts";
import { boxAt, isOver, type Round } from "../../../core/round.ts";
import { sideBetOutcome } from "../../../core/settlement.ts";
import type { PlacedSideBet } from "../../../core/side-bets.ts";
import { sum } from "../../../util/data.ts";
import { netText, sideBetWords, t } from "../../i18n/index.ts";

export interface ShownSideBet {
  readonly name: string;
  readonly stake: number;
  /** Undefined until the cards have decided it. */
  readonly net: number | undefined;
  /** The name of the best line that paid. */
  readonly line: string | undefined;
}

/** A side bet is paid with the round, but its result is known after the deal, unless a natural could change it. */
function knownOutcome(round: Round, box: number, placed: PlacedSideBet) {
  if (isOver(round)) return sideBetOutcome(round, box, placed);
  const { book, dealer, hands } = round;
  const isDealt = hands.every(({ size, split }) => split || size >= cardsDealtTo(book, "seats"));
  if (!isDealt || !dealer.upCard) return undefined;
  const supposing = (natural: boolean) =>
    sideBetOutcome(
      { ...round, dealer: { ...dealer, hole: "shown", score: { ...dealer.score, natural } } },
      box,
      placed,
    );
  const usual = supposing(false);
  return usual.net === supposing(true).net ? usual : undefined;
}

export const shownSideBets = (round: Round, box: number): ShownSideBet[] =>
  boxAt(round, box).sides.map((placed) => {
    const { name } = placed.sideBet;
    const outcome = knownOutcome(round, box, placed);
    const line = outcome && sideBetWords(name).lines[Math.min(...outcome.lines)];
    return { name, stake: toNumber(placed.stake), net: outcome && toNumber(outcome.net), line };
  });

/** What the side bets of these boxes came to in a settled round, after the name of their largest win. */
export function sideBetRemarks(round: Round, boxes: readonly number[]): string[] {
  const bets = boxes.flatMap((box) => shownSideBets(round, box));
  const [best] = bets.toSorted((a, b) => (b.net ?? 0) - (a.net ?? 0));
  if (!best) return [];
  const net = netText(sum(bets.map(({ net }) => net ?? 0)));
  const { title } = sideBetWords(best.name);
  if (bets.length === 1) return [best.line ? `${title} ${net}: ${best.line}` : `${title} ${net}`];
  return [...(best.line ? [`${title}: ${best.line}`] : []), t.sideBets.total(net)];
}
