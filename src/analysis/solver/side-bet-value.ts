// Prices a side bet exactly, by listing every set of cards that it can be judged on.
import * as v from "valibot";
import { rankOf } from "../../core/cards.ts";
import { UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { isPayTable, LONGEST_ODDS } from "../../core/options.ts";
import { linesMet, netPerChip, sideBetNamed, type TableSideBet, withOdds } from "../../core/side-bets.ts";
import { type AnyGame, type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { houseRulesSchema, readQuery } from "../../games/query.ts";
import { Interner, sum } from "../../util/data.ts";

export interface SideBetLine {
  /** The names of the pay table's lines: one, or several that are added together. */
  names: string[];
  /** Their places in the pay table. */
  places: readonly number[];
  /** The odds to 1. */
  pays: number;
  chance: number;
}

export interface SideBetValue {
  name: string;
  /** The expected net result of one chip, from a full shoe, and its variance. */
  ev: number;
  variance: number;
  /** The chance that the bet meets any line. */
  hitFrequency: number;
  lines: SideBetLine[];
  /** For each rank: what `ev` gains when one card of it, of any suit, is out of the full shoe. */
  effects: { card: string; effect: number }[];
}

/** Gives the ways in which the bet can end, and a function that finds their chances in a shoe. */
function listResults(book: Rulebook, bet: TableSideBet) {
  const { cards: pack } = book.pack;
  const results = new Interner<readonly number[]>();
  const numberOf = (met: readonly number[]): number => {
    const places = met.toSorted((a, b) => a - b);
    return results.numberOf(places.join(), () => places);
  };
  for (const place of bet.lines.keys()) numberOf([place]);
  const naturalHoles = pack.map((upCard) =>
    pack.map((hole) => Number(book.deal.includes("hole") && book.score([hole, upCard], false).natural)),
  );
  // Two numbers for each deal, in the order of the loops below: its result without a dealer's natural, and with one.
  const resultOf: number[] = [];
  for (const [index, first] of pack.entries())
    for (const second of pack.slice(index))
      for (const [up, upCard] of pack.entries()) {
        const judge = (dealerNatural: boolean) =>
          numberOf(linesMet(bet, { cards: [first, second], upCard, dealerNatural }));
        const usual = judge(false);
        resultOf.push(usual, naturalHoles[up]!.includes(1) ? judge(true) : usual);
      }

  /** `copies` has the count of each card of the pack. */
  function chancesIn(copies: readonly number[]): Float64Array {
    const total = sum(copies);
    const naturals = naturalHoles.map((holes) => sum(holes.map((makes, hole) => makes * copies[hole]!)));
    const chances = new Float64Array(results.values.length);
    let deal = 0;
    for (let first = 0; first < pack.length; first++)
      for (let second = first; second < pack.length; second++) {
        const pairs = copies[first]! * (first === second ? copies[first]! - 1 : 2 * copies[second]!);
        for (let up = 0; up < pack.length; up++, deal += 2) {
          const ways = pairs * Math.max(0, copies[up]! - Number(up === first) - Number(up === second));
          const holes = naturalHoles[up]!;
          const natural = (naturals[up]! - holes[first]! - holes[second]! - holes[up]!) / (total - 3);
          chances[resultOf[deal]!]! += ways * (1 - natural);
          chances[resultOf[deal + 1]!]! += ways * natural;
        }
      }
    return chances.map((ways) => ways / (total * (total - 1) * (total - 2)));
  }
  return { results: results.values, chancesIn };
}

/** `withEffects` takes about as long again as the rest. */
export function sideBetValue(book: Rulebook, bet: TableSideBet, withEffects = true): SideBetValue {
  const { cards: pack, ranks } = book.pack;
  const { results, chancesIn } = listResults(book, bet);
  const nets = results.map((met) => netPerChip(bet, met));
  const meanOf = (chances: Float64Array): number =>
    sum(chances.map((chance, result) => chance * nets[result]!));
  const full = pack.map(() => book.decks);
  const chances = chancesIn(full);
  const ev = meanOf(chances);
  const lines = results
    .map((places, result) => ({
      names: places.map((place) => bet.lines[place]!.name),
      places,
      pays: nets[result]!,
      chance: chances[result]!,
    }))
    .filter(({ places, chance }) => places.length === 1 || (places.length > 1 && chance > 0));
  const effectOf = (rank: string): number => {
    const values = pack.flatMap((card, place) =>
      rankOf(card) === rank ? [meanOf(chancesIn(full.with(place, book.decks - 1)))] : [],
    );
    return sum(values) / values.length - ev;
  };
  return {
    name: bet.name,
    ev,
    variance: sum(chances.map((chance, result) => chance * (nets[result]! - ev) ** 2)),
    hitFrequency: sum(lines.map(({ chance }) => chance)),
    lines: lines.length > bet.lines.length ? lines.sort((a, b) => b.pays - a.pays) : lines,
    effects: withEffects ? ranks.map((card) => ({ card, effect: effectOf(card) })) : [],
  };
}

export interface SideBetQuery<G extends AnyGame = GameId> extends HouseRules<G> {
  /** Other odds to 1, in the order of the pay table. */
  readonly pays?: readonly number[] | undefined;
}

const querySchema = v.object({ ...houseRulesSchema.entries, pays: v.optional(v.array(v.unknown())) });

/** The value of one chip on one of the game's side bets, whether or not the rules offer it. */
export function solveSideBet<G extends AnyGame>(
  game: G,
  name: string,
  query: SideBetQuery<G> = {},
): SideBetValue {
  const { pays, ...choice } = readQuery(querySchema, query);
  const book = rulebook(game, choice);
  const bet = sideBetNamed(book.sideBets, name);
  if (pays && !isPayTable(pays, bet.lines.length)) {
    const usual = bet.lines.map((line) => line.pays);
    throw new UpcardError(
      "bad-option",
      `${bet.title} takes ${usual.length} odds to 1, such as ${usual}: each from 0 to ${LONGEST_ODDS}, in hundredths at the finest.`,
    );
  }
  return sideBetValue(book, pays ? withOdds(bet, pays as number[]) : bet);
}
