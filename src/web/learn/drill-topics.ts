import type { Card } from "../../core/cards.ts";
import { chips } from "../../core/chips.ts";
import type { Rulebook } from "../../core/game.ts";
import { emptyHand, NO_SCORE, tagOf } from "../../core/hand.ts";
import { cardsWith, mustShow, type OwnCard, withOwnCards } from "../../core/hidden.ts";
import { freeMoves } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round, type Step } from "../../core/round.ts";
import { apply } from "../../core/state-machine.ts";
import { type RoundRecord, roundFromBets } from "../../history/record.ts";
import { at } from "../../util/data.ts";

/** The topics that match a chart's sections of exceptions. */
const EXCEPTION_TOPICS = ["cards", "suits", "doubled", "free"] as const;

export type DrillTopic = "hard" | "soft" | "totals" | "pairs" | "splits" | (typeof EXCEPTION_TOPICS)[number];

export const isAboutExceptions = (topic: DrillTopic): boolean =>
  EXCEPTION_TOPICS.some((each) => each === topic);

export const PRACTICE_BET = 10;
const BETS = [{ seat: 0, player: "Player", bet: PRACTICE_BET, purse: 1000 }];

/** Chooses the move at a decision, or nothing to stop there. */
type Player = (round: Round, cardsLeft: number) => MoveName | undefined;

const takingEachCardBy =
  (move: MoveName): Player =>
  ({ need }, cardsLeft) =>
    cardsLeft > 0 && need.type === "move" && need.moves.includes(move) ? move : undefined;

function stepFor(round: Round, upCards: readonly Card[], toCome: Card[], play: Player): Step | undefined {
  const { need, phase } = round;
  if (need.type === "hole") return need;
  if (need.type === "peek") return { type: "peek", found: false };
  if (need.type === "card") {
    const card =
      need.to === "bank"
        ? phase !== "dealer" && (upCards[round.dealer.cards.length] ?? upCards[0])
        : toCome.shift();
    return card ? { ...need, card } : undefined;
  }
  if (need.type !== "move") return undefined;
  const move = phase === "offers" ? "decline" : play(round, toCome.length);
  return move && { type: "move", by: need.by, move };
}

/** Deals a card face down, and keeps it there after a draw. There is no step for a hand that must be shown. */
function faceDownStep(round: Round, own: OwnCard[], toCome: Card[]): Step | undefined {
  const { book, need } = round;
  if (need.type === "down") {
    const card = toCome.shift();
    if (card) own.push({ to: need.to, card });
    return card && { type: "down", to: need.to };
  }
  if (need.type !== "check") return undefined;
  const hand = handAt(round, need.to);
  return mustShow(book, hand, cardsWith(hand, at(own, 0).card)) ? undefined : { type: "check", to: need.to };
}

/** Deals `cards` to the player until `play` stops. Returns nothing unless a hand then has a choice of plays. */
export function dealTo(
  book: Rulebook,
  upCards: Card | readonly Card[],
  cards: readonly Card[],
  play = takingEachCardBy("hit"),
) {
  const toCome = [...cards];
  const steps: Step[] = [];
  let round = roundFromBets(book, { banker: null, bets: BETS });
  const own: OwnCard[] = [];
  const next = () =>
    faceDownStep(round, own, toCome) ?? stepFor(withOwnCards(round, own), [upCards].flat(), toCome, play);
  for (let step = next(); step; step = next()) {
    steps.push(step);
    round = apply(round, step);
  }
  const record: RoundRecord = { number: 1, shoe: 1, banker: null, bets: BETS, steps };
  const hasChoice =
    round.need.type === "move" && round.need.moves.some((move) => move !== "stand" && move !== "insure");
  return hasChoice ? { round: withOwnCards(round, own), record, own } : undefined;
}

export function fitsTopic(topic: DrillTopic, round: Round): boolean {
  const { book, need } = round;
  const { cards, doubled, score, stake } = handAt(round, round.turn);
  const moves = need.type === "move" ? need.moves : [];
  if (topic === "doubled") return doubled;
  if (topic === "free") return stake === 0;
  if (topic === "cards") return cards.length > 2 && !doubled;
  if (topic === "suits")
    return (
      cards.length === 2 && book.pack.cards.some((third) => tagOf(book, [...cards, third]) !== undefined)
    );
  if (topic === "pairs" || topic === "splits") return moves.includes("split");
  return moves.includes("hit") && !moves.includes("split") && score.soft === (topic === "soft");
}

/** The pack's cards in groups of equal value. */
export function cardsByValue({ pack, value }: Rulebook): Card[][] {
  const values = [...new Set(pack.cards.map(value))];
  return values.map((each) => pack.cards.filter((card) => value(card) === each));
}

/** More cards than any bonus asks for. */
const MANY_CARDS = 10;

/** Whether the best total that these cards can make is paid differently when it is made of many more. */
function paysBySize(book: Rulebook, cards: readonly Card[]): boolean {
  const hands = cards.flatMap((a) => cards.map((b) => book.score([a, b], false)));
  const total = Math.max(...hands.filter(({ bust }) => !bust).map((score) => score.total));
  const hand = { ...emptyHand(0, chips(PRACTICE_BET)), score: { ...NO_SCORE, total } };
  const oddsAt = (size: number) => String(book.showdown({ ...hand, size }, NO_SCORE).odds);
  return oddsAt(3) !== oddsAt(MANY_CARDS);
}

function exceptionTopicsOf(book: Rulebook, cards: readonly Card[], openings: readonly Round[]): DrillTopic[] {
  if (book.game.hasPlainChart) return [];
  const double = takingEachCardBy("double");
  const applies = {
    cards: paysBySize(book, cards),
    suits: openings.some((round) => fitsTopic("suits", round)),
    doubled: cards.some((card) => {
      const dealt = dealTo(book, card, [card, card, card], double);
      return dealt && fitsTopic("doubled", dealt.round);
    }),
    free: openings.some((round) => freeMoves(round).includes("split")),
  };
  return EXCEPTION_TOPICS.filter((topic) => applies[topic]);
}

/** The topics are found by dealing every two-card hand, so a new game or rule needs no entry here. */
export function drillTopicsOf(book: Rulebook): DrillTopic[] {
  const oneOfEachValue = cardsByValue(book).flatMap((cards) => cards.slice(0, 1));
  const rounds = oneOfEachValue.flatMap((a) =>
    oneOfEachValue.flatMap((b) => dealTo(book, a, [a, b])?.round ?? []),
  );
  const topics: DrillTopic[] = rounds.some((round) => fitsTopic("soft", round))
    ? ["hard", "soft"]
    : ["totals"];
  const splittable = rounds.filter((round) => fitsTopic("splits", round)).map((round) => handAt(round, 0));
  if (splittable.length > 0)
    topics.push(splittable.every(({ cards }) => cards[0] === cards[1]) ? "pairs" : "splits");
  return [...topics, ...exceptionTopicsOf(book, oneOfEachValue, rounds)];
}

/** Practice needs only variety, so it uses `Math.random` and not the table's provable shuffle. */
export const randomItem = <Item>(items: readonly Item[]): Item =>
  at(items, Math.floor(Math.random() * items.length));
