// Who sits where, and who holds the bank.
import { chips } from "../core/chips.ts";
import { type Rulebook, seatCount } from "../core/game.ts";
import { deriveSeed, seededShuffle } from "../core/random.ts";
import { boxAt, type Round } from "../core/round.ts";
import { handOutcome } from "../core/settlement.ts";
import { newShoe } from "../core/shoe.ts";
import { sum, wholeNumbers } from "../util/data.ts";
import {
  nextRoundNumber,
  type PlacedBet,
  roundInPlay,
  seatedPlayers,
  shoeSeed,
  type TablePlayer,
  type TableSetup,
  type TableState,
} from "./state.ts";

export function freeSeat({ book, players }: Pick<TableState, "book" | "players">): number | undefined {
  return wholeNumbers(0, seatCount(book) - 1).find(
    (seat) => !players.some(({ seats }) => seats.includes(seat)),
  );
}

/** How many chips of a banker's purse each chip that is staked ties up. */
export const bankOdds = ({ banker }: Rulebook): number => banker?.family?.bestOdds ?? 1;

/** The chips that may still be bet against a banker with this purse, beside these bets. */
export const coverLeft = (book: Rulebook, purse: number, bets: readonly Pick<PlacedBet, "bet">[]): number =>
  purse / bankOdds(book) - sum(bets.map(({ bet }) => bet));

export const canCover = (
  book: Rulebook,
  { purse }: TablePlayer,
  bets: readonly Pick<PlacedBet, "bet">[],
): boolean => purse >= chips(bankOdds(book) * sum(bets.map(({ bet }) => bet)));

/** Whether the bets that are down leave a family's banker too little to cover one more. */
export function isBankFull({ book, players, banker, bets, limits }: TableState): boolean {
  const holder = book.banker?.family && players.find(({ name }) => name === banker);
  return Boolean(holder && !canCover(book, holder, [...bets, { bet: limits.min }]));
}

/** Chooses a banker afresh. Returns `null` if the house banks, or if fewer than two people are seated. */
function drawBanker(state: TableState): string | null {
  const names = seatedPlayers(state).map((player) => player.name);
  if (!state.book.banker || names.length < 2) return null;
  return seededShuffle(names, deriveSeed(state.secret, `bank ${nextRoundNumber(state)}`))[0] ?? null;
}

/** The seated players in turn round the table, from the one after this seat. */
function playersAfter(state: TableState, seat: number): TablePlayer[] {
  const count = seatCount(state.book);
  const distance = ({ seats: [own = 0] }: TablePlayer): number => (own - seat - 1 + count) % count;
  return seatedPlayers(state).sort((a, b) => distance(a) - distance(b));
}

const seatOf = ({ players }: TableState, name: string | null): number | undefined =>
  players.find((player) => player.name === name)?.seats[0];

/**
 * At a family table, gives the bank to the first player from `seat` on who can cover the least bet and `isWilling`.
 * It stays where it is if there is none. The bets that the new banker cannot take are returned.
 */
function withBankFrom(state: TableState, seat: number, isWilling = (_name: string) => true): TableState {
  const { book, limits } = state;
  const candidates = playersAfter(state, seat - 1);
  const next =
    candidates.find((player) => isWilling(player.name) && canCover(book, player, [{ bet: limits.min }])) ??
    candidates.find(({ name }) => name === state.banker) ??
    candidates[0];
  if (!next || next.name === state.banker) return state;
  const bets: PlacedBet[] = [];
  for (const placed of state.bets)
    if (placed.player !== next.name && canCover(book, next, [...bets, placed])) bets.push(placed);
  return { ...state, banker: next.name, bets };
}

/** The banker gives up the bank, or is away. It goes to the next player who `isPresent`. */
export function passBank(state: TableState, isPresent: (name: string) => boolean = () => true): TableState {
  const seat = seatOf(state, state.banker);
  return seat === undefined
    ? state
    : withBankFrom(state, seat + 1, (name) => name !== state.banker && isPresent(name));
}

/** Between rounds at a family table, moves the bank on from a banker who cannot cover the least bet. */
export function withSolventBank(state: TableState): TableState {
  const seat = state.book.banker?.family && !roundInPlay(state) ? seatOf(state, state.banker) : undefined;
  return seat === undefined ? state : withBankFrom(state, seat);
}

/** Who holds the bank after a round that has just been paid. */
export function bankerAfter(state: TableState, round: Round): string | null {
  const { banker: rules } = state.book;
  const names = seatedPlayers(state).map((player) => player.name);
  if (!rules || names.length < 2) return null;
  if (!rules.family)
    return rules.alternates ? (names.find((name) => name !== state.banker) ?? null) : drawBanker(state);
  const seat = seatOf(state, state.banker) ?? 0;
  if (rules.family.passesOn === "rotate") return withBankFrom(state, seat + 1).banker;
  const bonus = round.hands.find((hand) => handOutcome(round, hand).net > hand.stake);
  return withBankFrom(state, bonus ? boxAt(round, bonus.box).seat : seat).banker;
}

/**
 * Changes the players. Between rounds, a bank for two is drawn for again, and its bet is withdrawn. A family's bank stays,
 * unless its holder has gone.
 */
export function withPlayers(table: TableState, players: readonly TablePlayer[]): TableState {
  const changed = { ...table, players };
  if (!table.book.banker || roundInPlay(table)) return changed;
  const seat = seatOf(table, table.banker);
  if (table.book.banker.family && seat !== undefined && seatedPlayers(changed).length > 1)
    return withBankFrom(changed, seat);
  return withSolventBank({ ...changed, banker: drawBanker(changed), bets: [] });
}

/** For a table whose rules have changed: the bank is drawn for if players are now to hold it. */
export function withBankForRules(state: TableState): TableState {
  if (!state.book.banker) return { ...state, banker: null };
  return withSolventBank(state.banker === null ? { ...state, banker: drawBanker(state) } : state);
}

export function newTableState({ book, secret, players, limits, clock, stacked }: TableSetup): TableState {
  return withBankForRules({
    book,
    limits,
    clock,
    secret,
    shoe: newShoe(book, shoeSeed(secret, 1), stacked),
    shoeNumber: 1,
    players: players.map(({ name, purse, seats }) => ({ name, purse: chips(purse), seats, wins: 0 })),
    houseWins: 0,
    banker: null,
    bets: [],
    round: null,
    record: null,
    earlierRounds: 0,
    decision: 0,
    deadline: null,
  });
}
