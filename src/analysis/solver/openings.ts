// Lists what the opening deal can give: each up card with its chance, and each hand that can be dealt against it.
import { type Card, rankOf } from "../../core/cards.ts";
import { EMPTY } from "../../core/hand-graph.ts";
import { binomial, sum } from "../../util/data.ts";
import {
  type Composition,
  cardOfRank,
  copiesOf,
  couldRunDry,
  denominationCounts,
  fullComposition,
  pairGroups,
} from "./composition.ts";
import type { UpCards } from "./dealer.ts";
import type { GameModel } from "./model.ts";
import { Subgame } from "./subgame.ts";

/** One way in which an opening hand may be split. Where tens split by rank, two tens have several. */
export interface SplitCase {
  /** The chance of this case, given the hand. */
  readonly chance: number;
  readonly maxHands: number;
  /** How many cards are left that would allow a resplit. */
  readonly copies: number;
  /** Two cards that fit the case. */
  readonly cards: readonly Card[];
}

export interface OpeningHand {
  readonly hand: number;
  readonly node: number;
  /** The hand's very cards where a tag could tell them apart, now or after a split; otherwise a card of each value. */
  readonly cards: readonly Card[];
  readonly denominations: readonly number[];
  /** The chance of this hand, given the up card. */
  readonly chance: number;
  readonly splitCases: readonly SplitCase[];
}

/** An up card's chance, with every opening hand that can be dealt against it. */
export interface UpCardDeals {
  readonly chance: number;
  readonly subgame: Subgame;
  readonly openings: readonly OpeningHand[];
}

export const maxSeatHands = ({ book }: GameModel): number =>
  book.moves.includes("split") ? book.maxHands : 1;

/** The chance of drawing exactly these denominations, in any order. */
function chanceOf(denominations: readonly number[], counts: Float64Array, total: number): number {
  let chance = 1;
  for (let dealt = 0; dealt < denominations.length; dealt++) {
    const each = denominations[dealt]!;
    let before = 0;
    for (let earlier = 0; earlier < dealt; earlier++) if (denominations[earlier] === each) before++;
    chance *= (Math.max(0, counts[each]! - before) / (total - dealt)) * ((dealt + 1) / (before + 1));
  }
  return chance;
}

/** An opening hand as far as it depends on no shoe. `share` is its part of the chance of its denominations. */
interface OpeningForm extends Omit<OpeningHand, "chance" | "splitCases"> {
  readonly share: number;
  /** Whether `cards` are the hand's very cards. */
  readonly areKnown: boolean;
  readonly maxHands: number;
}

function splitCasesOf(
  { model, upCards }: Subgame,
  composition: Composition,
  { cards, areKnown, maxHands }: OpeningForm,
): SplitCase[] {
  const [first = 0, second] = cards.map(model.graph.denominationOf);
  if (first !== second || model.splitsAnyTwo) return [{ chance: 1, maxHands, copies: 0, cards }];
  // The two cards are a pair only within one group of ranks, and an up card may have come from any group.
  const groups = pairGroups(model, first);
  const all = copiesOf(composition, groups.flat());
  const upsOfValue = upCards.denominations.filter((each) => each === first).length;
  return groups
    .flatMap((ranks) => {
      const size = copiesOf(composition, ranks);
      const pairChance = areKnown
        ? Number(ranks.includes(rankOf(cards[0]!)))
        : binomial(size, 2) / binomial(all, 2);
      const card = cardOfRank(model, ranks[0]!);
      return Array.from({ length: upsOfValue + 1 }, (_, upsInGroup) => ({
        chance:
          (pairChance * binomial(size - 2, upsInGroup) * binomial(all - size, upsOfValue - upsInGroup)) /
          binomial(all - 2, upsOfValue),
        maxHands,
        copies: size - 2 - upsInGroup,
        cards: areKnown ? cards : [card, card],
      }));
    })
    .filter(({ chance }) => chance > 0);
}

/** Each set of very cards that these denominations can be, with its share of them. */
function suitedForms({ book, graph }: GameModel, denominations: readonly number[]) {
  let forms = [{ cards: [] as Card[], share: 1 }];
  for (const denomination of denominations) {
    const choices = book.pack.cards.filter((card) => graph.denominationOf(card) === denomination);
    const longer = new Map<string, (typeof forms)[number]>();
    for (const { cards, share } of forms) {
      const left = (card: Card): number => book.decks - cards.filter((held) => held === card).length;
      const all = sum(choices.map(left));
      for (const card of choices.filter((each) => left(each) > 0)) {
        const key = [...cards, card].sort().join();
        longer.set(key, {
          cards: [...cards, card],
          share: (longer.get(key)?.share ?? 0) + (share * left(card)) / all,
        });
      }
    }
    forms = [...longer.values()];
  }
  return forms;
}

function listForms(model: GameModel, up: number): OpeningForm[] {
  const { graph, hands, openingCards } = model;
  const forms: OpeningForm[] = [];
  for (let node = EMPTY; graph.sizes[node]! <= openingCards; node++) {
    const plain = graph.hands[node]!;
    if (plain.length < openingCards) continue;
    const denominations = plain.map(graph.denominationOf);
    const splitsToTagged =
      plain.some((card) => hands.isTagged(hands.numberOf([card]))) &&
      plain.length === 2 &&
      model.maySplit(plain, 1, up);
    const areKnown =
      splitsToTagged ||
      (openingCards < 3 ? hands.isTagged(hands.numberOf(plain)) : model.book.tag !== undefined);
    for (const { cards, share } of areKnown
      ? suitedForms(model, denominations)
      : [{ cards: plain, share: 1 }]) {
      const maxHands = cards.length === 2 ? model.splitLimit(cards, 1, up) : 1;
      forms.push({ hand: hands.numberOf(cards), node, cards, denominations, share, areKnown, maxHands });
    }
  }
  return forms;
}

const formsByUp = new WeakMap<UpCards, readonly OpeningForm[]>();

function openingsOf(subgame: Subgame, composition: Composition): OpeningHand[] {
  const { model, counts, total, up, upCards } = subgame;
  const forms = formsByUp.get(upCards) ?? listForms(model, up);
  formsByUp.set(upCards, forms);
  const openings: OpeningHand[] = [];
  for (const form of forms) {
    const { hand, node, cards, denominations, share, maxHands } = form;
    const chance = chanceOf(denominations, counts, total) * share;
    if (chance === 0) continue;
    const splitCases = maxHands === 1 ? [] : splitCasesOf(subgame, composition, form);
    openings.push({ hand, node, cards, denominations, chance, splitCases });
  }
  return openings;
}

/** The chance that the dealer shows one of these up cards. */
export const chanceOfUps = (model: GameModel, ups: readonly number[], shoe: Float64Array): number =>
  sum(ups.map((up) => chanceOf(model.ups[up]!.denominations, shoe, sum(shoe))));

/** What can be dealt under these up cards, by default all. It yields one at a time, so that each one's memos can be freed. */
export function* dealsByUpCard(
  model: GameModel,
  depleted?: Composition,
  ups: Iterable<number> = model.ups.keys(),
): Generator<UpCardDeals> {
  const composition = depleted ?? fullComposition(model);
  const shoe = denominationCounts(model, composition);
  const mayRunDry = couldRunDry(model, shoe, maxSeatHands(model));
  for (const up of ups) {
    const chance = chanceOf(model.ups[up]!.denominations, shoe, sum(shoe));
    if (chance === 0) continue;
    const subgame = new Subgame(model, up, shoe, mayRunDry, depleted ? undefined : model.fullShoeMemos);
    yield { chance, subgame, openings: openingsOf(subgame, composition) };
  }
}
