// Which rows and columns a chart has under some rules, and which of them each of the solver's hands looks up.
import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import type { Score } from "../../core/definition.ts";
import { WILD } from "../../core/game.ts";
import { childOf, EMPTY } from "../../core/hand-graph.ts";
import { Interner } from "../../util/data.ts";
import { STAND } from "../solver/hand-rules.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../solver/model.ts";

/** The sections whose rows hold only exceptions, in the order in which they are printed, after the others. */
export const EXCEPTION_SECTIONS = [
  "hard-cards",
  "soft-cards",
  "suits",
  "hard-doubled",
  "soft-doubled",
  "hard-free",
  "soft-free",
] as const;

export type SectionId =
  | "hard"
  | "soft"
  | "pairs"
  | "first-two"
  | "later"
  | "totals"
  | "with-wild"
  | (typeof EXCEPTION_SECTIONS)[number];

export const holdsExceptions = (section: SectionId): boolean =>
  EXCEPTION_SECTIONS.some((id) => id === section);

export interface LayoutRow {
  readonly section: SectionId;
  readonly hand: string;
  /** Given for an ordinary row of two cards, and not for a row of a total. */
  readonly denominations?: readonly [number, number];
  /** For a row of exceptions: the earlier row that decides where its cell is blank. Without one, the hand stands. */
  readonly parent?: number | undefined;
}

export interface LayoutColumn {
  readonly name: string;
  /** The model's up cards. Where the dealer shows two, all that make one total share a column. */
  readonly ups: readonly number[];
}

export interface ChartLayout {
  readonly columns: readonly LayoutColumn[];
  /** The ordinary rows, and then the rows of exceptions. */
  readonly rows: readonly LayoutRow[];
  /** By hand: the row of its two cards, or `NONE`. */
  readonly cardsRow: Int32Array;
  /** The row of a hand's total, or `NONE`. */
  totalRow(hand: number, stake: number): number;
}

export const SUIT_NAMES: Readonly<Record<string, string>> = {
  ...{ s: "spades", h: "hearts", d: "diamonds", c: "clubs" },
  ...{ o: "oros", e: "espadas", b: "bastos" },
};

/** The cards worth ten go by `T`, even in a pack that has only the pictures. */
function nameOf({ graph, book }: GameModel, denomination: number): string {
  const card = graph.cards[denomination]!;
  return book.value(card) === 10 && "JQK".includes(rankOf(card)) ? "T" : rankOf(card);
}

function columnsOf(model: GameModel): LayoutColumn[] {
  const { graph, ups } = model;
  const shown = ups[0]!.denominations.length;
  if (shown === 0) return [{ name: "any", ups: [0] }];
  if (shown === 1)
    return [...ups.keys()]
      .map((place) => (place + 1) % ups.length)
      .map((up) => ({ name: nameOf(model, up), ups: [up] }));
  const scoreOf = (up: number): Score => graph.scores[ups[up]!.node]!;
  const columns = new Interner<{ name: string; ups: number[] }>();
  const played = [...ups.keys()].filter((up) => !scoreOf(up).natural);
  played.sort(
    (a, b) => Number(scoreOf(a).soft) - Number(scoreOf(b).soft) || scoreOf(a).total - scoreOf(b).total,
  );
  for (const up of played) {
    const name = `${scoreOf(up).soft ? "S" : ""}${scoreOf(up).total}`;
    columns.values[columns.numberOf(name, () => ({ name, ups: [] }))]!.ups.push(up);
  }
  return columns.values;
}

const cardsName = (model: GameModel, denominations: readonly number[]): string =>
  denominations.map((each) => nameOf(model, each)).join();

function cardsRows(model: GameModel): LayoutRow[] {
  const { graph, book } = model;
  if (!book.moves.includes("split")) return [];
  const row = (section: SectionId, ...denominations: [number, number]): LayoutRow => ({
    section,
    hand: cardsName(model, denominations),
    denominations,
  });
  const all = [...graph.cards.keys()];
  if (graph.scores.some(({ soft }) => soft) && !model.splitsAnyTwo)
    return [...all.slice(1), 0].map((each) => row("pairs", each, each));
  return all.flatMap((low) => all.slice(low).map((high) => row("first-two", low, high)));
}

/** The rows that every chart has, and the row of each node's total. */
function ordinaryRows(model: GameModel) {
  const { graph, openingCards } = model;
  const byCards = cardsRows(model);
  const holdsWild = (node: number): boolean => graph.hands[node]!.some((card) => card === model.book.wild);
  const hasSoft = graph.scores.some(({ soft }, node) => soft && !holdsWild(node));
  const plainSection: SectionId = byCards.length > 0 ? "later" : "totals";
  const maxTotal = graph.scores.reduce((most, { total }) => Math.max(most, total), 0);
  const minCards = plainSection === "later" && !hasSoft ? openingCards + 1 : openingCards;
  const totalOf = graph.scores.map(({ total, soft }, node): (LayoutRow & { order: number }) | undefined => {
    if (total === maxTotal || graph.sizes[node]! < minCards) return undefined;
    if (holdsWild(node)) {
      // The wild card makes one total of many hands, so its rows go by the other cards.
      const others = graph.points[node]! - WILD;
      return {
        section: "with-wild",
        hand: others === 0 ? "wild" : `wild+${others}`,
        order: 2 * maxTotal + others,
      };
    }
    const section = hasSoft ? (soft ? "soft" : "hard") : plainSection;
    return {
      section,
      hand: hasSoft ? `${section} ${total}` : String(total),
      order: total + (soft ? maxTotal : 0),
    };
  });
  const byTotal = [...new Map(totalOf.flatMap((row) => (row ? [[row.hand, row]] : []))).values()]
    .sort((a, b) => a.order - b.order)
    .map(({ section, hand }): LayoutRow => ({ section, hand }));
  const rows = hasSoft ? [...byTotal, ...byCards] : [...byCards, ...byTotal];
  const rowByHand = new Map(rows.map(({ hand }, index) => [hand, index]));
  return {
    rows,
    minCards,
    totalRow: Int32Array.from(totalOf, (row) => rowByHand.get(row?.hand ?? "") ?? NONE),
  };
}

/** The most cards at which a hand is paid differently than with one fewer; 0 if the number of cards never matters. */
function lastSizeThatPays(model: GameModel): number {
  const { graph, openingCards } = model;
  const payoffs = new Map<string, string>();
  let last = 0;
  for (let node = graph.sizes.indexOf(openingCards); node < graph.nodes; node++) {
    // A game may reward the number of cards through the score itself, so hands are matched by their cards' values.
    const [worth, size] = [
      `${graph.points[node]} ${graph.held[node * graph.denominations]! > 0}`,
      graph.sizes[node]!,
    ];
    if (graph.scores[node]!.natural) continue;
    if (payoffs.has(`${worth} ${size}`)) continue;
    const paid = model.handRules(node, NONE, OPENING_STAKE).payoffs.join();
    payoffs.set(`${worth} ${size}`, paid);
    if (paid !== (payoffs.get(`${worth} ${size - 1}`) ?? paid)) last = size;
  }
  return last;
}

/** Where a double only multiplies the stakes, and has no limit, a doubled hand is played as any other. */
function doubledHandsChoose(model: GameModel): boolean {
  const { book, graph, openingCards } = model;
  if (!book.moves.includes("double") || book.maxDoubles === Number.POSITIVE_INFINITY) return false;
  const doubled = model.doubledStake(OPENING_STAKE, false);
  return graph.sizes.some(
    (size, node) =>
      size > openingCards && model.handRules(node, NONE, doubled).moves.some((legal) => legal !== STAND),
  );
}

/** Adds rows of exceptions for the two-card hands whose suits matter: in any suits, in one suit, and in each suit. */
function addSuitRows(model: GameModel, rows: LayoutRow[], cardsRow: Int32Array, totalRow: Int32Array): void {
  const { graph, hands, book } = model;
  const numbers = new Map(rows.map(({ hand }, index) => [hand, index]));
  function rowNamed(hand: string, parent: number): number {
    if (!numbers.has(hand))
      numbers.set(
        hand,
        rows.push({ section: "suits", hand, parent: parent === NONE ? undefined : parent }) - 1,
      );
    return numbers.get(hand)!;
  }
  const suitName = (card: Card): string =>
    book.pack.name === "spanish" && suitOf(card) === "c" ? "copas" : SUIT_NAMES[suitOf(card)]!;
  const twoCardHands = [...hands.nodeOf.keys()].filter(
    (hand) => hands.isTagged(hand) && hands.cardsOf(hand).length === 2,
  );
  for (const hand of twoCardHands.sort((a, b) => hands.nodeOf[a]! - hands.nodeOf[b]!)) {
    const node = hands.nodeOf[hand]!;
    const [first, second] = hands.cardsOf(hand) as [Card, Card];
    const name = cardsName(model, graph.hands[node]!.map(graph.denominationOf));
    const anySuits = rowNamed(name, totalRow[node]!);
    cardsRow[hand] =
      suitOf(first) === suitOf(second)
        ? rowNamed(`${name} ${suitName(first)}`, rowNamed(`${name} suited`, anySuits))
        : anySuits;
  }
}

function makeLayout(model: GameModel): ChartLayout {
  const { graph, hands, book } = model;
  const { rows, minCards, totalRow } = ordinaryRows(model);
  const totals = [...new Set(totalRow)].filter((row) => row !== NONE).sort((a, b) => a - b);
  const isDetailed = !book.game.hasPlainChart;
  const kindOf = (row: number) => (rows[row]!.section === "soft" ? "soft" : "hard");
  const cardsRow = new Int32Array(hands.count).fill(NONE);
  rows.forEach(({ denominations: pair }, index) => {
    if (pair) cardsRow[childOf(graph, childOf(graph, EMPTY, pair[0]), pair[1])] = index;
  });

  // By the row of a total: its rows for each number of cards, from the fewest. Each holds for more cards too.
  const lastSize = isDetailed ? lastSizeThatPays(model) : 0;
  const bySize = new Map(totals.map((row) => [row, [row]]));
  for (const [row, chain] of bySize) {
    for (let size = minCards + 1; size <= lastSize; size++) {
      const hand = `${rows[row]!.hand} (${size}+ cards)`;
      chain.push(rows.push({ section: `${kindOf(row)}-cards`, hand, parent: chain.at(-1) }) - 1);
    }
  }
  const plain = hands.nodeOf.map((node) => {
    const chain = bySize.get(totalRow[node]!);
    return chain ? (chain[graph.sizes[node]! - minCards] ?? chain.at(-1)!) : NONE;
  });
  if (book.moves.includes("split")) addSuitRows(model, rows, cardsRow, totalRow);

  function addRowsFor(state: "doubled" | "free"): Int32Array {
    const added = new Map(
      totals.map((row) => {
        const hand = `${state} ${rows[row]!.hand}`;
        return [
          row,
          rows.push({
            section: `${kindOf(row)}-${state}`,
            hand,
            parent: state === "free" ? row : undefined,
          }) - 1,
        ];
      }),
    );
    return hands.nodeOf.map((node) => added.get(totalRow[node]!) ?? NONE);
  }
  const doubled = isDetailed && doubledHandsChoose(model) ? addRowsFor("doubled") : undefined;
  const free = book.isFree && book.moves.includes("split") ? addRowsFor("free") : undefined;
  return {
    columns: columnsOf(model),
    rows,
    cardsRow,
    totalRow(hand, stake) {
      const stakes = model.stakesOf(stake);
      return ((stakes.doubles > 0 && doubled) || (stakes.stake === 0 && free) || plain)[hand]!;
    },
  };
}

const layouts = new WeakMap<GameModel, ChartLayout>();

export function layoutOf(model: GameModel): ChartLayout {
  if (!layouts.has(model)) layouts.set(model, makeLayout(model));
  return layouts.get(model)!;
}

export const columnAgainst = ({ columns }: ChartLayout, up: number): LayoutColumn | undefined =>
  columns.find(({ ups }) => ups.includes(up));
