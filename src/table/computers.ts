// What a table does for its computer players: it names them, bets for them, and tells them what they may know.
import { toNumber } from "../core/chips.ts";
import type { ComputerStyle } from "../core/computer.ts";
import { withOwnCards } from "../core/hidden.ts";
import { deriveSeed, type Seed } from "../core/random.ts";
import type { Round } from "../core/round.ts";
import { isBroke, reduceTable, type Transition } from "./reduce.ts";
import { coverLeft } from "./seating.ts";
import {
  nextRoundNumber,
  ownCards,
  playerInTurn,
  playerNamed,
  roundInPlay,
  seatedPlayers,
  type TableCommand,
  type TableEvent,
  type TablePlayer,
  type TableState,
} from "./state.ts";

/** How long a computer seems to think, once the cards before its move have been shown. */
export const THINKING_MS = 700;

const USUAL_BET = 10;
const MOST_CARELESS_BETS = 4;

/** The first name for a computer that is not in use. It reads alike in every language of the page. */
export function computerName(isTaken: (name: string) => boolean): string {
  let number = 1;
  while (isTaken(`Robot ${number}`)) number++;
  return `Robot ${number}`;
}

/** A seed of its own for each choice, from which nothing can be learnt of the shuffles. */
const chanceFor = ({ secret }: TableState, choice: string): Seed => deriveSeed(secret, `computer ${choice}`);

/** A sound player bets flat, and a careless one as the mood takes it. Neither bets more than the purses allow. */
function betOf(state: TableState, { name, purse, computer }: TablePlayer): number {
  const { book, limits, banker, bets } = state;
  const mood = Number.parseInt(chanceFor(state, `bet ${nextRoundNumber(state)} ${name}`).slice(0, 4), 16);
  const wanted =
    Math.max(limits.min, USUAL_BET) * (computer === "sound" ? 1 : 1 + (mood % MOST_CARELESS_BETS));
  const cover =
    banker === null ? Infinity : coverLeft(book, toNumber(playerNamed(state, banker).purse), bets);
  return Math.floor(Math.min(wanted, limits.max, toNumber(purse), cover));
}

const seatedComputers = (state: TableState): TablePlayer[] =>
  seatedPlayers(state).filter(({ computer }) => computer);

function runAll(
  before: TableState,
  commandFor: (state: TableState, player: TablePlayer) => TableCommand | undefined,
): Transition {
  let state = before;
  const events: TableEvent[] = [];
  for (const { name } of roundInPlay(before) ? [] : seatedComputers(before)) {
    const command = commandFor(state, playerNamed(state, name));
    const after = command && reduceTable(state, command, 0);
    state = after?.state ?? state;
    events.push(...(after?.events ?? []));
  }
  return { state, events };
}

/** Between rounds, refills each computer that cannot make the least bet. */
export const refillComputers = (state: TableState): Transition =>
  runAll(state, (now, player) =>
    isBroke(now, player) ? { type: "refill", player: player.name } : undefined,
  );

/** Bets for each computer that has not. Call it after the people have bet, so that they have first call on the bank. */
export const betForComputers = (state: TableState): TableState =>
  runAll(state, (now, player) => {
    const {
      name,
      seats: [seat = 0],
    } = player;
    const bet = betOf(now, player);
    const isSitting = name === now.banker || (now.book.banker && now.banker === null) || bet < now.limits.min;
    if (isSitting || now.bets.some((placed) => placed.player === name)) return undefined;
    return { type: "bet", round: nextRoundNumber(now), player: name, seat, bet };
  }).state;

export interface ComputerTurn {
  readonly player: string;
  readonly style: ComputerStyle;
  /** The round as a person in that seat would see it. */
  readonly round: Round;
  readonly chance: Seed;
}

/** The open decision, if it is a computer's. */
export function computerTurn(state: TableState): ComputerTurn | undefined {
  const { round, decision, players } = state;
  const player = playerInTurn(state);
  const style = players.find(({ name }) => name === player)?.computer;
  if (!round || player === null || !style) return undefined;
  const chance = chanceFor(state, `move ${decision}`);
  return { player, style, round: withOwnCards(round, ownCards(state, player)), chance };
}
