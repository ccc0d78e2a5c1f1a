import { type Card, rankOf } from "../../core/cards.ts";
import { UpcardError } from "../../core/errors.ts";
import { type Exactness, exactness } from "./caveats.ts";
import {
  type Composition,
  copiesOf,
  couldRunDry,
  denominationCounts,
  pairGroups,
  withoutCards,
} from "./composition.ts";
import { insuranceValue, naturalChance } from "./game-value.ts";
import { HandEvaluator, UNSPLIT, type WinLoss, WinLossEvaluator } from "./hand-evaluator.ts";
import { BUST, childOf, nodeOf } from "./hand-graph.ts";
import { BIT_OF, DOUBLE, type GameModel, type HandMove, HIT, movesIn, NONE, SPLIT } from "./model.ts";
import { SplitEvaluator } from "./split-evaluator.ts";
import { Subgame } from "./subgame.ts";

export interface HandState {
  /** After a split, the card that was split comes first. */
  readonly cards: readonly Card[];
  readonly upCard: Card | undefined;
  /** The shoe before this hand's cards and the up card were dealt from it, less every other card known to be out. */
  readonly composition: Composition;
  /** The seat's hands; more than one means that this hand came from a split. */
  readonly hands: number;
  readonly doubled: boolean;
}

export interface BankChance {
  total: number | "bust";
  natural: boolean;
  chance: number;
}

/** All but `insurance` is given that any peek found nothing. Values are per unit of the hand's present stake. */
export interface HandValue extends Exactness {
  best: HandMove;
  ev: Partial<Record<HandMove, number>>;
  /** The chance that one more card busts the hand. */
  bustChance: number;
  /** How standing now would end. */
  standing: { win: number; push: number; lose: number };
  /** How the bank would finish if this hand stood now; empty if it would not draw against this hand. */
  bank: BankChance[];
  /** Before any peek: the chance of the bank's natural, and what one chip of insurance against it is worth. */
  insurance: { chance: number; ev: number } | null;
}

const impossible = (reason: string): UpcardError => new UpcardError("bad-input", reason);

function checkPosition(
  model: GameModel,
  { cards, upCard, hands }: HandState,
  node: number,
  first: number,
): void {
  const { book, graph, openingCards } = model;
  const { title } = book.game.words;
  if (node === BUST)
    throw impossible(`${cards.map(rankOf).join(" ")} is bust: it has no move left to value.`);
  if (cards.length < openingCards)
    throw impossible(
      `A hand in ${title} has at least ${openingCards} ${openingCards > 1 ? "cards" : "card"}.`,
    );
  if (!upCard !== model.upDenominations.includes(NONE)) {
    throw impossible(
      upCard
        ? `The bank shows no card before the player acts in ${title}.`
        : "The dealer's up card is needed: give it as vs, such as --vs T.",
    );
  }
  if (hands > 1 && model.splitLimit([cards[0]!, cards[0]!], 1) === 1)
    throw impossible("These rules allow no split.");
  const couldDrawTo = (last: number): boolean =>
    (last > 0 || first === NONE) &&
    (model.handRules(nodeOf(graph, cards.toSpliced(last, 1)), first, 0).moves & (HIT | DOUBLE)) !== 0;
  if (cards.length > openingCards && !cards.some((_, last) => couldDrawTo(last))) {
    throw impossible(`Under these rules that hand would have stood before it held ${cards.length} cards.`);
  }
}

function bankFacts(
  matchup: Subgame,
  pass: HandEvaluator,
  node: number,
  doubled: number,
): Pick<HandValue, "bank" | "standing"> {
  const { policy, payoffs } = pass.handRules(node, doubled);
  const standing = { win: 0, push: 0, lose: 0 };
  const bank: BankChance[] = [];
  matchup.bankChances(policy, node).forEach((beforePeek, outcome) => {
    const { total, bust, natural } = matchup.model.outcomes[outcome]!;
    if (beforePeek < 1e-14 || (natural && matchup.peekedKind !== NONE)) return;
    const chance = beforePeek / pass.pastPeek(node);
    standing[payoffs[outcome]! > 0 ? "win" : payoffs[outcome]! < 0 ? "lose" : "push"] += chance;
    bank.push({ total: bust ? "bust" : total, natural, chance });
  });
  const rank = ({ total, natural }: BankChance): number =>
    total === "bust" ? Number.MAX_VALUE : total + Number(natural);
  // Against a hand that no draw could change, the bank stops at its first cards and has no finish to tell of.
  const playsOn = matchup.model.drawsAtAll(policy);
  return { bank: (playsOn ? bank : []).sort((a, b) => rank(a) - rank(b)), standing };
}

export interface SolvedHand {
  readonly value: HandValue;
  /** How the hand ends after that move and then best play. */
  winLossAfter(move: "hit" | "double"): WinLoss;
}

export function solveHandState(model: GameModel, position: HandState): SolvedHand {
  const { graph } = model;
  const { cards, upCard, composition: stock, hands } = position;
  const node = nodeOf(graph, cards);
  const kinds = cards.map(graph.denominationOf);
  const first = hands > 1 ? (kinds[0] ?? NONE) : NONE;
  checkPosition(model, position, node, first);
  const unseen = withoutCards(stock, upCard ? [...cards, upCard] : cards);
  const doubled = Number(position.doubled);
  const shoe = denominationCounts(model, stock);
  const room = cards.length === 2 ? model.splitLimit(cards, hands) : 1;
  const dry = couldRunDry(model, shoe, room);
  const matchup = new Subgame(model, upCard ? graph.denominationOf(upCard) : NONE, shoe, dry);
  const pass = new HandEvaluator(matchup, { ...UNSPLIT, first }, undefined);
  const pastPeek = pass.pastPeek(node);
  if (matchup.total === cards.length) throw impossible("Too few cards: none is left for the bank.");
  if (pastPeek === 0)
    throw impossible("Every card left gives the dealer blackjack, so the peek would have ended the round.");

  function moveValue(move: HandMove): number {
    if (move !== "split") return pass.moveValue(node, doubled, BIT_OF[move]);
    const group = pairGroups(model, kinds[0]!).find((ranks) => ranks.includes(rankOf(cards[0]!))) ?? [];
    return new SplitEvaluator(matchup, undefined).value(kinds[0]!, kinds[1]!, room, copiesOf(unseen, group));
  }

  const profile = pass.handRules(node, doubled);
  const values = movesIn(profile.moves | (room > 1 ? SPLIT : 0)).map(
    (move) => [move, moveValue(move) / pastPeek] as const,
  );
  const busting = graph.cards.map((_, kind) =>
    childOf(graph, node, kind) === BUST ? pass.chancePastPeek(node, kind) : 0,
  );
  const natural = naturalChance(matchup, profile.policy, node);
  const value: HandValue = {
    best: values.reduce((leader, each) => (each[1] > leader[1] + 1e-12 ? each : leader))[0],
    ev: Object.fromEntries(values),
    ...exactness({ "dry-shoe": dry, "resplit-any": model.splitsUnlike && room > 2 }),
    bustChance: busting.reduce((sum, chance) => sum + chance, 0) / pastPeek,
    ...bankFacts(matchup, pass, node, doubled),
    insurance: isInsurable(model, node, upCard)
      ? { chance: natural, ev: insuranceValue(model, natural) }
      : null,
  };
  const endings = new WinLossEvaluator(matchup, pass);
  function endingAfter(move: "hit" | "double"): WinLoss {
    const { win, lose } = endings.drawing(node, move === "double" ? 1 : doubled);
    return { win: win / pastPeek, lose: lose / pastPeek };
  }
  return { value, winLossAfter: endingAfter };
}

export const handValue = (model: GameModel, position: HandState): HandValue =>
  solveHandState(model, position).value;

/** Whether the rules sell insurance, or its twin even money, to this hand under this up card. */
function isInsurable(model: GameModel, node: number, upCard: Card | undefined): boolean {
  const { book } = model;
  const hand = model.hand(node, NONE, 0);
  if (!upCard) return false;
  if (book.offer) return hand.cards.length === model.openingCards && book.offer(hand, upCard) !== undefined;
  return model.isInsurable(model.graph.denominationOf(upCard)) === 1;
}
