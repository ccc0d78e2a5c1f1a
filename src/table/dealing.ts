import { takeStep } from "../core/apply.ts";
import { minus, plus, toNumber } from "../core/chips.ts";
import { UpcardError } from "../core/errors.ts";
import { draftOf } from "../core/flow.ts";
import { joined } from "../core/lists.ts";
import { boxAt, isOver, type Round, type Step } from "../core/round.ts";
import { boxNet, handOutcome } from "../core/settle.ts";
import { clearTable, draw, needsShuffle, newShoe, openShoe } from "../core/shoe.ts";
import { openRound, type RoundRecord } from "../history/record.ts";
import {
  type Draft,
  nextBanker,
  nextRoundNumber,
  type Player,
  playerNamed,
  shoeSeed,
  type TableEvent,
} from "./state.ts";

/** Pays the player's purse, and adds the hands they won to their score. */
function paid(player: Player, round: Round, banker: string | null): Player {
  const { name, seats } = player;
  let { purse, wins } = player;
  const banks = name === banker;
  for (let index = 0; index < round.boxes.length; index++) {
    if (banks) purse = minus(purse, boxNet(round, index));
    else if (boxAt(round, index).player === name) purse = plus(purse, boxNet(round, index));
  }
  if (banks) wins += bankWins(round);
  for (const hand of round.hands) {
    if (boxAt(round, hand.box).player === name && handOutcome(round, hand).result === "win") wins++;
  }
  return { name, purse, seats, wins };
}

function bankWins(round: Round): number {
  let wins = 0;
  for (const hand of round.hands) if (handOutcome(round, hand).result === "lose") wins++;
  return wins;
}

function payOut(state: Draft, round: Round, record: RoundRecord, events: TableEvent[]): void {
  const { number, shoe, banker, bets, steps } = record;
  state.players = state.players.map((player) => paid(player, round, banker));
  if (banker === null) state.houseWins += bankWins(round);
  state.banker = nextBanker(state);
  const nets = bets.map((_, index) => toNumber(boxNet(round, index)));
  events.push({ type: "settled", record: { number, shoe, banker, bets, steps, nets } });
}

/** Takes the `move`, if any, then deals until someone must decide or the round is over. The move is on trust. */
export function run(
  state: Draft,
  from: Round,
  record: RoundRecord,
  move: Step | null,
  events: TableEvent[],
): void {
  const round = draftOf(from);
  const shoe = openShoe(state.shoe);
  const firstStep = events.length;
  for (let step = move ?? draw(shoe, round); step; step = draw(shoe, round)) {
    takeStep(round, step);
    events.push(step);
  }
  const steps = joined(record.steps, events as Step[], firstStep);
  state.shoe = shoe;
  state.round = round;
  state.record = {
    number: record.number,
    shoe: record.shoe,
    banker: record.banker,
    bets: record.bets,
    steps,
  };
  state.decision++;
  if (isOver(round)) payOut(state, round, state.record, events);
}

export function deal(state: Draft, events: TableEvent[]): void {
  if (state.bets.length === 0) throw new UpcardError("bad-bet", "Nobody has placed a bet.");
  if (needsShuffle(state.shoe)) {
    state.shoeNumber++;
    state.shoe = newShoe(state.book, shoeSeed(state.secret, state.shoeNumber));
    events.push({ type: "shuffle", shoe: state.shoeNumber });
  } else {
    state.shoe = clearTable(state.shoe);
  }
  const number = nextRoundNumber(state);
  const bets = state.bets.map(({ seat, player, bet }) => ({
    seat,
    player,
    bet,
    purse: toNumber(playerNamed(state, player).purse),
  }));
  state.bets = [];
  events.push({ type: "deal", round: number });
  const record = { number, shoe: state.shoeNumber, banker: state.banker, bets, steps: [] };
  run(state, openRound(state.book, bets), record, null, events);
}
