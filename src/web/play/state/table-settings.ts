// How a table on this device changes between rounds: its rules, its players, or a new match.
import { chips } from "../../../core/chips.ts";
import type { ComputerStyle } from "../../../core/computer.ts";
import { type Rulebook, seatCount } from "../../../core/game.ts";
import { sameRules } from "../../../core/options.ts";
import type { TableTerms } from "../../../games/common/guide.ts";
import { replay } from "../../../history/record.ts";
import { computerName } from "../../../table/computers.ts";
import { newTableState, withBankForRules } from "../../../table/seating.ts";
import { readTableOptions } from "../../../table/setup.ts";
import {
  nextRoundNumber,
  STARTING_PURSE,
  STEP_MS,
  type TablePlayer,
  type TableState,
} from "../../../table/state.ts";
import { at, wholeNumbers } from "../../../util/data.ts";

export interface TableSettings extends TableTerms {
  readonly book: Rulebook;
  /** The people's names. A table that only one person can play at has none. */
  readonly names: readonly string[] | undefined;
  /** For each of `names`, what that person is called at the table now, or `null` for a newcomer. */
  readonly formerNames: readonly (string | null)[];
  readonly computers: readonly ComputerStyle[];
}

export const peopleAt = <Player extends Pick<TablePlayer, "computer">>({
  players,
}: {
  players: readonly Player[];
}): Player[] => players.filter(({ computer }) => !computer);

export const freshTable = ({ id, rules }: Rulebook, players: readonly string[] | undefined): TableState =>
  newTableState(readTableOptions(id, { rules, players }));

/** The same players and settings, with a new shoe. Round numbers carry on, so that each still identifies one round. */
function withNewShoe(old: TableState, book: Rulebook): TableState {
  const { players, houseWins, banker, limits, clock } = old;
  return {
    ...freshTable(book, []),
    players,
    houseWins,
    banker,
    limits,
    clock,
    earlierRounds: nextRoundNumber(old) - 1,
  };
}

/** Resets the purses and the score, with a new shoe and a new draw for the bank. */
export function newMatch(old: TableState): TableState {
  const players = old.players.map((player) => ({ ...player, purse: chips(STARTING_PURSE), wins: 0 }));
  return withBankForRules({ ...withNewShoe(old, old.book), players, houseWins: 0, banker: null });
}

/** Renames the people wherever the table mentions them: its bank and its last round included. */
function renamed(state: TableState, newName: (old: string) => string): TableState {
  const record = state.record && {
    ...state.record,
    banker: state.record.banker && newName(state.record.banker),
    bets: state.record.bets.map((bet) => ({ ...bet, player: newName(bet.player) })),
  };
  return {
    ...state,
    players: state.players.map((player) => ({ ...player, name: newName(player.name) })),
    banker: state.banker && newName(state.banker),
    record,
    round: record && replay(state.book, record),
  };
}

/** The last round is cleared away, since it may name someone who has gone. */
function withOtherPlayers(state: TableState, players: readonly TablePlayer[]): TableState {
  const banker = players.some(({ name }) => name === state.banker) ? state.banker : null;
  return { ...state, players, banker, round: null, record: null, earlierRounds: nextRoundNumber(state) - 1 };
}

/**
 * Seats the people and then the computers. Whoever stays keeps their purse. Where hands are dealt face up, a person
 * alone has every seat that the computers leave.
 */
function reseated(state: TableState, names: readonly string[], styles: readonly ComputerStyle[]): TableState {
  const { book, players: old } = state;
  const company: Pick<TablePlayer, "name" | "computer">[] = names.map((name) => ({ name }));
  for (const computer of styles)
    company.push({ name: computerName((name) => company.some((other) => other.name === name)), computer });
  const spare = names.length === 1 && !book.faceDown ? seatCount(book) - company.length : 0;
  const players = company.map((player, place): TablePlayer => {
    const known = old.find(({ name, computer }) => name === player.name && !computer === !player.computer);
    const seats = place === 0 ? wholeNumbers(0, spare) : [place + spare];
    return { ...player, purse: known?.purse ?? chips(STARTING_PURSE), wins: known?.wins ?? 0, seats };
  });
  const isSame =
    players.length === old.length && players.every(({ name }, place) => name === at(old, place).name);
  return isSame ? { ...state, players } : withOtherPlayers(state, players);
}

/** Clears away the people who have left, so that whoever takes one of their names does not take their purse. */
function withOnly(state: TableState, staying: readonly (string | null)[]): TableState {
  const players = state.players.filter(({ name, computer }) => computer || staying.includes(name));
  return players.length === state.players.length ? state : withOtherPlayers(state, players);
}

/** Purses, scores and the bank carry over. The shoe does too, unless the rules change. Bets are returned. */
export function withSettings(old: TableState, settings: TableSettings): TableState {
  const { book, limits, clockSeconds, computers } = settings;
  const people = peopleAt(old).map(({ name }) => name);
  const names = settings.names ?? people;
  const formerNames = settings.names ? settings.formerNames : people;
  const newName = (name: string): string => names[formerNames.indexOf(name)] ?? name;
  const table = sameRules(book.rules, old.book.rules) ? old : withNewShoe(old, book);
  return withBankForRules({
    ...reseated(renamed(withOnly(table, formerNames), newName), names, computers),
    bets: [],
    limits,
    clock: clockSeconds > 0 ? { decisionMs: clockSeconds * 1000, stepMs: STEP_MS } : null,
  });
}
