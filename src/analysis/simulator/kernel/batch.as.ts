// AssemblyScript, and the kernel's entry. Takes a batch of shoes from the shuffle to the cut card, and tallies them.

import { bucketAt, bucketOf, Counting, counts, Flat, keptBy } from "./lane.as";
import * as at from "./layout";
import { callDealers, dealRounds, drawToDealers, drawToHands, openSeats, placeSideBets } from "./play.as";
import { countCards, shuffle } from "./shuffle.as";

/** The general loop plays the lane's last round, and adds it to the lane's totals. */
declare function finishSpilled(lane: u32): void;

function increment(counter: u32): void {
  store<u32>(counter, load<u32>(counter) + 1);
}

function add(sum: u32, amount: f64): void {
  store<f64>(sum, load<f64>(sum) + amount);
}

/** Tallies a hand against the dealer's outcome, and gives its net. */
function settleHand(ending: u32, outcome: u32): f64 {
  increment(ending + outcome + at.OUTCOME_TIMES);
  return load<f64>(ending + outcome);
}

/** The net of the player's side bets, and of all their hands but the last. */
function settleOthers(lane: u32, outcome: u32): f64 {
  let net = load<f64>(lane, at.LANE_SIDE_NET);
  const kept = keptBy(lane);
  for (let item = load<u32>(lane, at.LANE_KEPT); item; item -= 4)
    net += settleHand(load<u32>(kept + item - 4), outcome);
  store<f64>(lane, 0, at.LANE_SIDE_NET);
  store<u32>(lane, 0, at.LANE_KEPT);
  return net;
}

/** Gives the end of the list of the lanes that play another round. */
function settleRounds<Mode>(playing: u32): u32 {
  let again: u32 = 0;
  let wins: u32 = 0;
  let losses: u32 = 0;
  for (let item: u32 = 0; item < playing; item += 4) {
    const lane = load<u32>(item, at.PLAYING);
    const position = load<u32>(lane, at.LANE_POSITION);
    const first = load<u32>(lane, at.LANE_FIRST_CARD);
    const dealt = (position - first) / at.CARD_BYTES;
    if (dealt > load<u32>(at.SHUFFLED)) {
      store<u32>(lane, 1, at.LANE_SPILLED);
      continue;
    }
    const outcome = load<u32>(load<u32>(lane, at.LANE_DEALER), at.DEALER_OUTCOME);
    let net = settleHand(load<u32>(lane, at.LANE_NODE), outcome);
    if (load<u32>(lane, at.LANE_KEPT) | load<u32>(at.SIDE_NETS)) net += settleOthers(lane, outcome);
    wins += u32(net > 0);
    losses += u32(net < 0);
    increment(at.BY_ACTIONS + (load<u32>(lane, at.LANE_FLAGS) & at.ACTIONS) * 4);
    let bucket = bucketOf<Mode>(lane);
    const depth = load<u32>((load<u32>(lane, at.LANE_ROUND_START) - first) * 2, at.DEPTH_CELLS);
    const cell = depth + bucket * at.CELL_BYTES;
    add(cell, 1);
    add(cell + 8, net);
    add(cell + 16, net * net);
    const bet = load<f64>(bucket * at.BUCKET_BYTES, at.BY_BUCKET + at.BUCKET_BET);
    add(lane + at.LANE_WON, bet * net);
    add(lane + at.LANE_BET, load<f64>(bucket * at.BUCKET_BYTES, at.BY_BUCKET + at.BUCKET_STAKED));
    increment(lane + at.LANE_ROUNDS);
    let playsOn = u32(dealt < load<u32>(at.CUT));
    if (counts<Mode>()) {
      const hidden =
        lane + select<u32>(at.LANE_HIDDEN_TAGS, at.LANE_TURN_TAGS, load<u32>(lane, at.LANE_SHOWS));
      const hiddenTags = load<i32>(hidden);
      const unseenEnd = load<u32>(hidden, 4);
      store<i32>(lane, hiddenTags, at.LANE_HIDDEN_TAGS);
      store<u32>(lane, unseenEnd, at.LANE_HIDDEN_END);
      bucket = bucketAt(position, hiddenTags, unseenEnd);
      store<u32>(lane, bucket, at.LANE_BUCKET);
      playsOn &= u32(bucket >= load<u32>(at.LEAVE_BELOW));
    }
    store<u32>(again, lane, at.PLAYING);
    again += playsOn * 4;
  }
  store<u32>(at.WINS, load<u32>(at.WINS) + wins);
  store<u32>(at.LOSSES, load<u32>(at.LOSSES) + losses);
  return again;
}

function playRounds<Mode>(playing: u32): u32 {
  dealRounds<Mode>(playing);
  if (load<u32>(at.SIDE_NETS)) placeSideBets<Mode>(playing);
  for (let seat: u32 = 0; seat < load<u32>(at.MOST_SEATS); seat++)
    drawToHands<Mode>(openSeats<Mode>(playing, seat));
  drawToDealers(callDealers<Mode>(playing));
  return settleRounds<Mode>(playing);
}

function startShoes<Mode>(shoes: u32): void {
  const size = load<u32>(at.SHOE_SIZE);
  let cards: u32 = at.CARDS;
  for (let shoe: u32 = 0; shoe < shoes; shoe++, cards += (load<u32>(at.SHUFFLED) + 2) * at.CARD_BYTES) {
    const lane = at.LANE_DATA + shoe * at.LANE_BYTES;
    store<u32>(shoe * 4, lane, at.PLAYING);
    shuffle(cards);
    store<u32>(lane, cards, at.LANE_POSITION);
    store<u32>(lane, cards, at.LANE_FIRST_CARD);
    if (!counts<Mode>()) continue;
    countCards(cards);
    const unseenEnd = cards + size * at.CARD_BYTES + at.PER_POINT / 4;
    store<u32>(lane, unseenEnd, at.LANE_HIDDEN_END);
    store<u32>(lane, bucketAt(cards, 0, unseenEnd), at.LANE_BUCKET);
  }
}

/** Adds the shoes' totals to the sums, in the order of `addShoe`, and gives the rounds played. */
function endShoes(shoes: u32): u32 {
  const end: u32 = at.LANE_DATA + shoes * at.LANE_BYTES;
  for (let lane: u32 = at.LANE_DATA; lane < end; lane += at.LANE_BYTES)
    if (load<u32>(lane, at.LANE_SPILLED)) finishSpilled(lane);
  let played: u32 = 0;
  let wonWon = load<f64>(at.SHOE_SUMS, 8);
  let wonRounds = load<f64>(at.SHOE_SUMS, 16);
  let roundsRounds = load<f64>(at.SHOE_SUMS, 24);
  let wonBet = load<f64>(at.SHOE_SUMS, 32);
  let betBet = load<f64>(at.SHOE_SUMS, 40);
  let allWon = load<f64>(at.SHOE_SUMS, 48);
  for (let lane: u32 = at.LANE_DATA; lane < end; lane += at.LANE_BYTES) {
    const won = load<f64>(lane, at.LANE_WON);
    const bet = load<f64>(lane, at.LANE_BET);
    const rounds = f64(load<i32>(lane, at.LANE_ROUNDS));
    played += load<u32>(lane, at.LANE_ROUNDS);
    wonWon += won * won;
    wonRounds += won * rounds;
    roundsRounds += rounds * rounds;
    wonBet += won * bet;
    betBet += bet * bet;
    allWon += won;
    store<i32>(lane, 0, at.LANE_HIDDEN_TAGS);
    store<u32>(lane, 0, at.LANE_KEPT);
    store<v128>(lane, i64x2.splat(0), at.LANE_ROUNDS);
    store<v128>(lane, i64x2.splat(0), at.LANE_BET);
  }
  add(at.SHOE_SUMS, f64(shoes));
  store<f64>(at.SHOE_SUMS, wonWon, 8);
  store<f64>(at.SHOE_SUMS, wonRounds, 16);
  store<f64>(at.SHOE_SUMS, roundsRounds, 24);
  store<f64>(at.SHOE_SUMS, wonBet, 32);
  store<f64>(at.SHOE_SUMS, betBet, 40);
  store<f64>(at.SHOE_SUMS, allWon, 48);
  return played;
}

function playBatch<Mode>(shoes: u32): void {
  startShoes<Mode>(shoes);
  for (let playing = shoes * 4; playing; ) playing = playRounds<Mode>(playing);
}

/** Plays up to `LANES` whole shoes, and gives the number of their rounds. */
export function playShoes(shoes: u32): u32 {
  if (load<bool>(at.IS_COUNTING)) playBatch<Counting>(shoes);
  else playBatch<Flat>(shoes);
  return endShoes(shoes);
}
