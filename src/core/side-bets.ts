// Side bets as a table has them: with the odds in force, and the check on a player's stakes.
import { isRecord, sum } from "../util/data.ts";
import { quote, unknownName } from "../util/text.ts";
import { type Chips, chips } from "./chips.ts";
import type { SideBet, SideBetCards } from "./definition.ts";
import { UpcardError } from "./errors.ts";
import { oddsIn, type Rules } from "./options.ts";

export interface TableSideBet extends SideBet {
  readonly name: string;
  /** A table takes the bet only if its rules offer it. A scripted round takes any. */
  readonly isOffered: boolean;
}

/** Whole chips by the name of a side bet. */
export type SideStakes = Readonly<Record<string, number>>;

export interface PlacedSideBet {
  readonly sideBet: TableSideBet;
  readonly stake: Chips;
}

/** The same bet at other odds, given in the order of its pay table. */
export const withOdds = <Bet extends SideBet>(bet: Bet, odds: readonly number[]): Bet => ({
  ...bet,
  lines: bet.lines.map((line, index) => ({ ...line, pays: odds[index] ?? line.pays })),
});

/** Each side bet's option is `false`, `true` for its usual pay table, or other odds as text. */
export const tableSideBets = (bets: Readonly<Record<string, SideBet>>, rules: Rules): TableSideBet[] =>
  Object.entries(bets).map(([name, bet]) => {
    const option = rules[name];
    const odds = typeof option === "string" ? oddsIn(option) : [];
    return { ...withOdds(bet, odds), name, isOffered: option !== false };
  });

/** The places in the pay table of the lines that these cards meet. The list is empty if the bet loses. */
export function linesMet(bet: SideBet, deal: SideBetCards): readonly number[] {
  const met = bet.line(deal) ?? [];
  return typeof met === "number" ? [met] : met;
}

/** What one chip nets on those lines. */
export const netPerChip = ({ lines }: SideBet, met: readonly number[]): number =>
  met.length === 0 ? -1 : sum(met.map((line) => lines[line]?.pays ?? 0));

const badBet = (message: string): UpcardError => new UpcardError("bad-bet", message);

export function sideBetNamed(bets: readonly TableSideBet[], name: string): TableSideBet {
  const found = bets.find((bet) => bet.name === name);
  if (found) return found;
  const names = bets.map((bet) => bet.name);
  throw badBet(names.length > 0 ? unknownName("side bet", name, names) : "This game has no side bets.");
}

const NO_SIDE_BETS: readonly PlacedSideBet[] = [];

/** Checks the stakes that go with an opening bet, and lists them in the game's order. */
export function placeSideBets(
  bets: readonly TableSideBet[],
  stakes: unknown,
  openingBet: number,
): readonly PlacedSideBet[] {
  if (stakes === undefined) return NO_SIDE_BETS;
  if (!isRecord(stakes)) throw badBet(`Side bets are an object of chips by name, not ${quote(stakes)}.`);
  const placed = Object.entries(stakes).map(([name, stake]) => {
    const sideBet = sideBetNamed(bets, name);
    if (typeof stake === "number" && Number.isInteger(stake) && stake >= 1 && stake <= openingBet)
      return { sideBet, stake: chips(stake) };
    throw badBet(
      `A side bet is a whole number of chips from 1 to the opening bet of ${openingBet}, not ${quote(stake)} on ${name}.`,
    );
  });
  return placed.sort((a, b) => bets.indexOf(a.sideBet) - bets.indexOf(b.sideBet));
}
