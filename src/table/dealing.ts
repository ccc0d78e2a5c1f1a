import { takeStep } from "../core/apply.ts";
import { minus, plus, toNumber } from "../core/chips.ts";
import { at, UpcardError } from "../core/errors.ts";
import { draftOf } from "../core/flow.ts";
import { openRound, type RoundRecord } from "../core/record.ts";
import { isOver, type Round, type Step } from "../core/round.ts";
import { handOutcome, settle } from "../core/settle.ts";
import { answer, clearTable, needsShuffle, newShoe } from "../core/shoe.ts";
import {
  type Draft,
  nextBanker,
  nextRoundNumber,
  type Player,
  playerNamed,
  shoeSeed,
  type TableEvent,
} from "./state.ts";

/** Pays each purse, and adds each hand won to its winner's score. */
function payOut(state: Draft, round: Round, record: RoundRecord, events: TableEvent[]): void {
  const nets = settle(round);
  const results = round.hands.map((hand) => handOutcome(round, hand).result);
  let bankWins = 0;
  for (const result of results) if (result === "lose") bankWins++;
  state.players = state.players.map((player): Player => {
    let { purse, wins } = player;
    const banks = player.name === record.banker;
    round.boxes.forEach((box, index) => {
      if (banks) purse = minus(purse, at(nets, index));
      else if (box.player === player.name) purse = plus(purse, at(nets, index));
    });
    round.hands.forEach((hand, index) => {
      if (results[index] === "win" && round.boxes[hand.box]?.player === player.name) wins++;
    });
    return { name: player.name, purse, seats: player.seats, wins: banks ? wins + bankWins : wins };
  });
  if (record.banker === null) state.houseWins += bankWins;
  state.banker = nextBanker(state);
  const { number, shoe, banker, bets, steps } = record;
  events.push({ type: "settled", record: { number, shoe, banker, bets, steps, nets: nets.map(toNumber) } });
}

/** Takes the `move`, if any, then deals until someone must decide or the round is over. */
export function run(
  state: Draft,
  from: Round,
  record: RoundRecord,
  move: Step | null,
  events: TableEvent[],
): void {
  const steps = record.steps.slice();
  const round = draftOf(from);
  let step = move;
  do {
    if (step) {
      takeStep(round, step);
      steps.push(step);
      events.push(step);
    }
    const dealt = answer(state.shoe, round);
    if (dealt) state.shoe = dealt.shoe;
    step = dealt ? dealt.step : null;
  } while (step);
  state.round = round;
  const { number, shoe, banker, bets } = record;
  state.record = { number, shoe, banker, bets, steps };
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
