// Asks a user's rules about every kind of hand, so that a faulty function fails when the game is made, and not in
// the middle of a round. Then checks what the solver assumes, beyond what the facts of a hand already guarantee.
import type { Card } from "../../core/cards.ts";
import { chips } from "../../core/chips.ts";
import type { Score, TableFacts } from "../../core/definition.ts";
import { badGame } from "../../core/errors.ts";
import { cardsDealtTo, type Rulebook } from "../../core/game.ts";
import { emptyHand, type Hand, outcomeAgainst, tagOf } from "../../core/hand.ts";
import {
  BUST,
  buildHandGraph,
  EMPTY,
  type HandGraph,
  spell,
  visitSmallHands,
} from "../../core/hand-graph.ts";
import { isFree, tableFacts } from "../../core/legality.ts";
import { linesMet } from "../../core/side-bets.ts";
import { Interner } from "../../util/data.ts";
import { askingTwice, contestText, handText } from "./guard.ts";
import { checkFit, ruleNeedingHole } from "./shape.ts";

/** One hand for each set of facts that a round could put to the rules, doubling aside. */
function everyKindOfHand(book: Rulebook, graph: HandGraph): Hand[] {
  const opening = cardsDealtTo(book, "seats");
  const kinds = new Map<number | string, Hand>();
  const splitValues = book.moves.includes("split") ? graph.cards.map(book.value) : [];
  function add(cards: readonly Card[], node: number): void {
    if (cards.length < opening) return;
    const tag = tagOf(book, cards);
    for (let first = -1; first < splitValues.length; first++) {
      const split = first >= 0;
      if (split && graph.held[node * graph.denominations + first] === 0) continue;
      const kind = (graph.scoreOf[node]! * 64 + cards.length) * 16 + first + 1;
      const key = tag === undefined ? kind : `${kind} ${tag}`;
      if (kinds.has(key)) continue;
      const facts = {
        score: book.score(cards, split),
        size: cards.length,
        split,
        splitValue: splitValues[first] ?? 0,
        tag,
      };
      kinds.set(key, { ...emptyHand(0, chips(1)), cards, ...facts });
    }
  }
  if (book.tag) visitSmallHands(book, graph, add);
  graph.hands.forEach(add);
  return [...kinds.values()];
}

const doubled = (hand: Hand): Hand => ({ ...hand, doubled: true, doubles: 1 });

function checkOpeningDeal(book: Rulebook, graph: HandGraph): void {
  const most = Math.max(
    cardsDealtTo(book, "seats"),
    cardsDealtTo(book, "hole") + cardsDealtTo(book, "dealer"),
  );
  graph.hands.forEach((cards, node) => {
    const busting = graph.cards.find((_, drawn) => graph.next[node * graph.denominations + drawn] === BUST);
    if (cards.length === 1 && graph.scores[node]!.natural && book.deal.includes("hole"))
      throw badGame(
        book.id,
        `score calls ${spell(cards)} a natural, but with a hole card a natural needs two cards`,
      );
    if (busting && cards.length < most)
      throw badGame(book.id, `score busts ${spell([...cards, busting])}, which the opening deal can give`);
  });
}

/** The solver takes the hole card alone to decide these rules, and the bets on a natural. */
function checkNaturals(book: Rulebook, graph: HandGraph, hands: readonly Hand[]): void {
  const hasSideBets = book.sideBets.length > 0 && book.deal.includes("hole");
  const rule = ruleNeedingHole(book) ?? (book.insurance ? "insurance" : hasSideBets && "sideBets");
  if (!rule) return;
  const size = book.insurance?.decidedBy ?? 2;
  const odd = graph.hands.find((cards, node) => graph.scores[node]!.natural && cards.length !== size);
  if (odd)
    throw badGame(
      book.id,
      `score calls ${spell(odd)} a natural, but ${rule} needs every natural to have ${size} cards`,
    );
  for (const natural of graph.distinctScores.filter((score) => score.natural)) {
    const hand = hands.find((each) => book.dealerDraws(natural, each));
    if (hand)
      throw badGame(
        book.id,
        `dealerDraws is true for ${contestText(hand, natural)}, but ${rule} needs the dealer to stand on a natural`,
      );
  }
}

/**
 * The solver values each hand of a split by itself. So where one hand makes the dealer draw on, that must not change
 * the result of another, for which the dealer would have stopped.
 */
function checkSplitHands(book: Rulebook, graph: HandGraph, hands: readonly Hand[]): void {
  const { denominations, distinctScores: scores, scoreOf } = graph;
  const splitHands = hands.filter((hand) => hand.split);
  const patterns = splitHands.map((hand) =>
    scores.map((score, index) => index > 0 && !score.bust && book.dealerDraws(score, hand)),
  );
  const dealt = Math.max(1, cardsDealtTo(book, "hole") + cardsDealtTo(book, "dealer"));
  const steps = new Set<number>();
  const isReached = new Set([EMPTY]);
  const anyDraws = scores.map((_, index) => patterns.some((draws) => draws[index]));
  for (const node of isReached) {
    const isForced = graph.sizes[node]! < dealt;
    if (!isForced && !anyDraws[scoreOf[node]!]) continue;
    for (let link = node * denominations; link < (node + 1) * denominations; link++) {
      if (graph.next[link] !== BUST) isReached.add(graph.next[link]!);
      if (!isForced) steps.add(scoreOf[node]! * scores.length + graph.nextScore[link]!);
    }
  }
  splitHands.forEach((hand, index) => {
    const pattern = patterns[index]!;
    const net = (score: number): number => outcomeAgainst(book, hand, scores[score]!).net;
    for (const step of steps) {
      const [from, to] = [Math.floor(step / scores.length), step % scores.length];
      if (pattern[from] || (!pattern[to] && net(from) === net(to))) continue;
      throw badGame(
        book.id,
        `dealerDraws is false for ${contestText(hand, scores[from]!)}, but true for other hands of a split, and the dealer's next card could change this hand's result`,
      );
    }
  });
}

/** The solver decides a split, and each resplit, from the values and ranks of the two cards. */
function checkSplitIgnoresTag(book: Rulebook, hand: Hand, tables: readonly TableFacts[]): void {
  const plain = { ...hand, tag: undefined };
  const differs = (table: TableFacts): boolean =>
    !book.refuse("split", hand, table) !== !book.refuse("split", plain, table);
  const name = tables.some(differs)
    ? "refuse"
    : isFree(book, "split", hand) !== isFree(book, "split", plain) && "isFree";
  if (name)
    throw badGame(
      book.id,
      `${name} judges a split of ${handText(hand)} by its tag, which the solver cannot value`,
    );
}

/** The solver doubles for the whole stake or not at all. That is best only if a tiny double is no better than a hit. */
function checkDoubleForLess(
  book: Rulebook,
  hand: Hand,
  tables: readonly TableFacts[],
  finals: readonly Score[],
): void {
  const allows = (move: "hit" | "double" | "surrender", asked: Hand, table: TableFacts): boolean =>
    book.moves.includes(move) && !book.refuse(move, asked, table);
  const after = doubled(hand);
  const canDouble = hand.size > cardsDealtTo(book, "seats");
  const gainsMove = tables.some(
    (table) =>
      (allows("double", hand, table) && !allows("hit", hand, table)) ||
      (canDouble &&
        (["hit", "double", "surrender"] as const).some(
          (move) => allows(move, after, table) && !allows(move, hand, table),
        )),
  );
  const gainsPay =
    canDouble &&
    finals.some((dealer) => outcomeAgainst(book, after, dealer).net > outcomeAgainst(book, hand, dealer).net);
  if (!gainsMove && !gainsPay) return;
  throw badGame(
    book.id,
    `${gainsMove ? "refuse" : "showdown"} gives ${handText(hand)} something by doubling that hitting does not, so with doubleForLess the best amount would depend on the bet`,
  );
}

/** The dealer cannot see a hand that is face down, and the solver takes a raise to multiply every result. */
function checkFaceDown(book: Rulebook, hands: readonly Hand[], finals: readonly Score[]): void {
  for (const dealer of finals) {
    for (const hand of hands) {
      if (!dealer.bust && book.dealerDraws(dealer, hand) !== book.dealerDraws(dealer, hands[0]!))
        throw badGame(
          book.id,
          `dealerDraws depends on the player's hand for ${contestText(hand, dealer)}, but with faceDown the dealer cannot see it`,
        );
      if (book.moves.includes("raise") && book.showdown(hand, dealer).on === "bet")
        throw badGame(
          book.id,
          `showdown pays on the bet alone for ${contestText(hand, dealer)}, but raise needs the whole stake to be paid alike`,
        );
    }
  }
}

function askSideBets(book: Rulebook): void {
  const { cards: pack } = book.pack;
  for (const bet of book.sideBets) {
    if (checkedLines.has(bet.line)) continue;
    askingTwice(() => {
      for (const card of pack) linesMet(bet, { cards: [card, card], upCard: card, dealerNatural: false });
    });
    for (const [index, first] of pack.entries())
      for (const second of pack.slice(index))
        for (const upCard of pack)
          for (const dealerNatural of [false, true])
            linesMet(bet, { cards: [first, second], upCard, dealerNatural });
    checkedLines.add(bet.line);
  }
}

/** The side bets that have been asked about every deal, or that are built in. No option changes their answers. */
export const checkedLines = new WeakSet<object>();

function askAbout(book: Rulebook, hand: Hand, tables: readonly TableFacts[], finals: readonly Score[]): void {
  for (const move of book.moves) {
    for (const table of tables) book.refuse(move, hand, table);
    if (move === "double" || (move === "split" && hand.size === 2)) isFree(book, move, hand);
  }
  for (const dealer of finals) {
    const drawsOn = !dealer.bust && book.dealerDraws(dealer, hand);
    if (drawsOn && hand.split) continue;
    const { net } = outcomeAgainst(book, hand, dealer);
    const family = book.banker?.family;
    if (family && (net > family.bestOdds * hand.stake || net < -hand.stake))
      throw badGame(
        book.id,
        `showdown wins more than bestOdds, or loses more than the stake, for ${contestText(hand, dealer)}`,
      );
    if (book.banker && !family && Math.abs(net) !== hand.stake)
      throw badGame(
        book.id,
        `showdown does not win or lose 1:1 for ${contestText(hand, dealer)}, as a banker needs`,
      );
  }
}

/** One table for each set of facts that the dealer's face-up cards can give. */
function everyTable(book: Rulebook, graph: HandGraph): TableFacts[] {
  const tables = new Interner<TableFacts>();
  graph.hands.forEach((cards, node) => {
    if (cards.length !== cardsDealtTo(book, "dealer")) return;
    const facts = tableFacts(book, { cards, score: graph.scores[node]! }, book.moves.includes("insure"));
    tables.numberOf(`${facts.upCard} ${graph.scoreOf[node]}`, () => facts);
  });
  return tables.values;
}

export function checkAssumptions(book: Rulebook): void {
  checkFit(book);
  const graph = buildHandGraph(book);
  checkOpeningDeal(book, graph);
  const tables = everyTable(book, graph);
  const finals = graph.distinctScores.slice(1);
  const undoubled = everyKindOfHand(book, graph);
  const canDouble = (hand: Hand): boolean =>
    book.moves.includes("double") && hand.size > cardsDealtTo(book, "seats");
  const hands = [...undoubled, ...undoubled.filter(canDouble).map(doubled)];
  askingTwice(() => {
    for (const hand of hands.filter(({ split }) => !split)) {
      book.score(hand.cards, false);
      tagOf(book, hand.cards);
      askAbout(book, hand, tables, finals);
    }
    for (const dealer of finals) if (!dealer.bust) book.banker?.mayDraw(dealer);
  });
  // Split hands are many, so the longer ones take the tables in turn. The guards check any answer when it is needed.
  for (const [index, hand] of hands.filter(({ split }) => split).entries())
    askAbout(book, hand, hand.size <= 3 ? tables : [tables[index % tables.length]!], finals);
  checkNaturals(book, graph, hands);
  if (book.moves.includes("split") && book.maxHands > 1) {
    checkSplitHands(book, graph, hands);
    for (const hand of undoubled) if (hand.tag && hand.size === 2) checkSplitIgnoresTag(book, hand, tables);
  }
  if (book.doubleForLess) for (const hand of undoubled) checkDoubleForLess(book, hand, tables, finals);
  if (book.faceDown) checkFaceDown(book, hands, finals);
  askSideBets(book);
}
