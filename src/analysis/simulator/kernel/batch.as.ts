// AssemblyScript. Plays a batch of shoes side by side, a round at a time, by following the tables of `automata.ts`.
//
// A processor loses most of a round's time to guessing wrongly whether a hand will draw. So no loop here asks. Each
// takes one step in every lane of a list, and lists the lanes that need another by moving the list's end or not.
// The lanes do not depend on each other, so the processor works on several at once.
import * as at from "./layout";
import { countCards, shuffle } from "./shuffle.as";

/** The general loop plays the lane's last round, and adds it to the lane's totals. */
declare function finishSpilled(lane: u32): void;

const MAX_BUCKET = 120;
/** Makes a count a bucket. The small part outweighs the rounding of `PER_POINT`, and is less than any true fraction. */
const BUCKET_BIAS: i64 = (i64(MAX_BUCKET / 2) << at.COUNT_SHIFT) + (1 << 21);
const NO_COUNT: u32 = MAX_BUCKET / 2;

// Each loop is compiled twice, by its `Mode`, so that a flat bet does not pay for a count.
type Counting = u64;
type Flat = u32;

function counts<Mode>(): bool {
  return sizeof<Mode>() === sizeof<Counting>();
}

function symbolAt(position: u32): u32 {
  return load<u8>(position);
}

function placeAt(position: u32): u32 {
  return load<u8>(position, 1);
}

function bucketAt(position: u32, hiddenTags: i32, unseenEnd: u32): u32 {
  const running = load<i32>(position * 2, at.RUNNING) - hiddenTags;
  const bucket = i32((i64(running) * load<i64>((unseenEnd - position) * 4) + BUCKET_BIAS) >> at.COUNT_SHIFT);
  if (u32(bucket) > u32(MAX_BUCKET)) return bucket < 0 ? 0 : MAX_BUCKET;
  return bucket;
}

function bucketInTurn(lane: u32, position: u32): u32 {
  return bucketAt(position, load<i32>(lane, at.LANE_TURN_TAGS), load<u32>(lane, at.LANE_TURN_END));
}

/** The node in a row's entry or, if that forks, the one for this bucket. */
function nodeIn<Mode>(entry: u32, bucket: u32): u32 {
  const node = load<u32>(entry);
  return counts<Mode>() ? load<u32>(select<u32>(node - at.FORKS + bucket * 4, entry, node & at.FORKS)) : node;
}

/** The same, by the count when the lane has reached this position. */
function follow<Mode>(lane: u32, entry: u32, position: u32): u32 {
  return nodeIn<Mode>(entry, counts<Mode>() ? bucketInTurn(lane, position) : NO_COUNT);
}

/** Puts the lane at the end of the drawing list, and gives the list's end: one further only if `step` is `DRAWS`. */
function enlist(end: u32, lane: u32, step: u32): u32 {
  store<u32>(end, lane, at.DRAWING);
  return end + step;
}

function addFlags(lane: u32, flags: u32): void {
  store<u32>(lane, load<u32>(lane, at.LANE_FLAGS) | flags, at.LANE_FLAGS);
}

function keptBy(lane: u32): u32 {
  return at.KEPT + (lane - at.LANE_DATA) * (at.KEPT_BYTES / at.LANE_BYTES);
}

/** Notes a finished hand that is not the round's last. Only the player's own are settled. */
function finishHand(lane: u32, ending: u32, isOwn: bool): void {
  if (!isOwn) {
    addFlags(lane, load<u32>(ending) & ~at.ACTIONS);
    return;
  }
  const kept = load<u32>(lane, at.LANE_KEPT);
  store<u32>(keptBy(lane) + kept, ending);
  store<u32>(lane, kept + 4, at.LANE_KEPT);
  addFlags(lane, load<u32>(ending));
}

/** Plays a seat's split hands, and gives the node of the last as soon as none is waiting. */
function playSplit<Mode>(lane: u32, node: u32, isOwn: bool): u32 {
  const inTurn = load<bool>(at.SPLITS_IN_TURN);
  const rowBytes = load<u32>(at.SYMBOLS) * 4;
  let position = load<u32>(lane, at.LANE_POSITION);
  let waiting: u32 = 0;
  // A split hand's table has a row for each number of hands that the seat can have, from two.
  let row = -rowBytes;
  do {
    let table: u32;
    let card = position;
    if (node & at.SPLITS) {
      const split = node - at.SPLITS;
      finishHand(lane, load<u32>(split), isOwn);
      table = load<u32>(split, 4);
      store<u32>(waiting, load<u32>(split, 8), at.WAITING);
      store<u32>(waiting, position + at.CARD_BYTES, at.WAITING + 4);
      waiting += 8;
      row += rowBytes;
      position += inTurn ? at.CARD_BYTES : 2 * at.CARD_BYTES;
    } else {
      while (node & at.DRAWS) {
        position += at.CARD_BYTES;
        node = follow<Mode>(lane, node + symbolAt(position - at.CARD_BYTES), position);
      }
      finishHand(lane, node, isOwn);
      waiting -= 8;
      table = load<u32>(waiting, at.WAITING);
      card = inTurn ? position : load<u32>(waiting, at.WAITING + 4);
      if (inTurn) position += at.CARD_BYTES;
    }
    node = follow<Mode>(lane, table + row + symbolAt(card), position);
  } while (waiting || node & at.SPLITS);
  store<u32>(lane, position, at.LANE_POSITION);
  return node;
}

function placeSideBet(lane: u32, deal: u32, cards: u32, isOwn: bool): void {
  const pack = load<u32>(at.PACK_SIZE);
  const first = placeAt(cards + load<u32>(deal, at.DEAL_FIRST_SEAT));
  const last = placeAt(cards + load<u32>(deal + load<u32>(at.OPENING_CARDS) * 4, at.DEAL_FIRST_SEAT - 4));
  const upCard = placeAt(load<u32>(lane, at.LANE_ROUND_START) + load<u32>(deal, at.DEAL_UP_CARD));
  const nets = load<u32>(at.SIDE_NETS) + ((first * pack + last) * pack + upCard) * 16;
  if (load<f64>(nets) !== load<f64>(nets, 8)) addFlags(lane, at.TURNS_ON_NATURAL);
  if (!isOwn) return;
  const isNatural = load<u32>(load<u32>(lane, at.LANE_DEALER), at.DEALER_SHOWS) & at.TURNS_ON_NATURAL;
  const net = load<f64>(isNatural ? nets + 8 : nets);
  store<f64>(lane, load<f64>(lane, at.LANE_SIDE_NET) + net, at.LANE_SIDE_NET);
}

function bucketOf<Mode>(lane: u32): u32 {
  return counts<Mode>() ? load<u32>(lane, at.LANE_BUCKET) : NO_COUNT;
}

function dealOf<Mode>(lane: u32): u32 {
  return load<u32>(bucketOf<Mode>(lane) * at.BUCKET_BYTES, at.BY_BUCKET + at.BUCKET_DEAL);
}

/** Deals each lane's round, and finds the dealer's hand and the seats' table of openings. */
function dealRounds<Mode>(playing: u32): void {
  const hasHole = load<i32>(at.HAS_HOLE);
  for (let item: u32 = 0; item < playing; item += 4) {
    const lane = load<u32>(item, at.PLAYING);
    const start = load<u32>(lane, at.LANE_POSITION);
    const deal = dealOf<Mode>(lane);
    const position = start + load<u32>(deal, at.DEAL_LENGTH);
    store<u32>(lane, start, at.LANE_ROUND_START);
    store<u32>(lane, position, at.LANE_POSITION);
    store<u32>(lane, 0, at.LANE_FLAGS);
    let bucket = NO_COUNT;
    if (counts<Mode>()) {
      const holeTag = load<i32>(placeAt(start + load<u32>(deal, at.DEAL_HOLE)) * 4, at.TAGS) & -hasHole;
      const hiddenTags = load<i32>(lane, at.LANE_HIDDEN_TAGS) + holeTag;
      const unseenEnd = load<u32>(lane, at.LANE_HIDDEN_END) + hasHole * at.CARD_BYTES;
      bucket = bucketAt(position, hiddenTags, unseenEnd);
      store<i32>(lane, hiddenTags, at.LANE_TURN_TAGS);
      store<u32>(lane, unseenEnd, at.LANE_TURN_END);
      store<u32>(lane, bucket, at.LANE_DEALT_BUCKET);
    }
    const byFirst = load<u32>(bucket * at.BUCKET_BYTES, at.BY_BUCKET + at.BUCKET_OPENINGS);
    const byLast = load<u32>(byFirst + symbolAt(start + load<u32>(deal, at.DEAL_FIRST_DEALER)));
    const entry = byLast + symbolAt(start + load<u32>(deal, at.DEAL_LAST_DEALER)) * 2;
    store<u64>(lane, load<u64>(entry), at.LANE_OPENINGS);
  }
}

/** The entry in the table of openings for a seat's dealt cards, which begin at `cards`. */
function openingEntry(lane: u32, deal: u32, cards: u32): u32 {
  const dealt = load<u32>(at.OPENING_CARDS);
  let entry = load<u32>(lane, at.LANE_OPENINGS) + symbolAt(cards + load<u32>(deal, at.DEAL_FIRST_SEAT));
  if (dealt === 2) return load<u32>(entry) + symbolAt(cards + load<u32>(deal, at.DEAL_FIRST_SEAT + 4));
  for (let card: u32 = 1; card < dealt; card++)
    entry = load<u32>(entry) + symbolAt(cards + load<u32>(deal + card * 4, at.DEAL_FIRST_SEAT));
  return entry;
}

/** Finishes the seat before this one in each lane, and looks up this one's cards. Gives the end of the drawing list. */
function openSeats<Mode>(playing: u32, seat: u32): u32 {
  let drawing: u32 = 0;
  let splitting: u32 = 0;
  for (let item: u32 = 0; item < playing; item += 4) {
    const lane = load<u32>(item, at.PLAYING);
    const deal = dealOf<Mode>(lane);
    let bucket = counts<Mode>() ? load<u32>(lane, at.LANE_DEALT_BUCKET) : NO_COUNT;
    if (seat) {
      if (seat >= load<u32>(deal, at.DEAL_SEATS)) continue;
      inline.always(finishHand(lane, load<u32>(lane, at.LANE_NODE), seat > load<u32>(at.OTHER_SEATS)));
      if (counts<Mode>()) bucket = bucketInTurn(lane, load<u32>(lane, at.LANE_POSITION));
    }
    const cards = load<u32>(lane, at.LANE_ROUND_START) + seat * at.CARD_BYTES;
    const node = nodeIn<Mode>(openingEntry(lane, deal, cards), bucket);
    store<u32>(lane, node, at.LANE_NODE);
    drawing = enlist(drawing, lane, node & at.DRAWS);
    store<u32>(splitting, lane, at.SPLITTING);
    splitting += (node & at.SPLITS) * 4;
  }
  const isOwn = seat >= load<u32>(at.OTHER_SEATS);
  for (let item: u32 = 0; item < splitting; item += 4) {
    const lane = load<u32>(item, at.SPLITTING);
    const node = playSplit<Mode>(lane, load<u32>(lane, at.LANE_NODE), isOwn);
    store<u32>(lane, node, at.LANE_NODE);
    drawing = enlist(drawing, lane, node & at.DRAWS);
  }
  return drawing;
}

function placeSideBets<Mode>(playing: u32): void {
  for (let item: u32 = 0; item < playing; item += 4) {
    const lane = load<u32>(item, at.PLAYING);
    const deal = dealOf<Mode>(lane);
    const start = load<u32>(lane, at.LANE_ROUND_START);
    for (let seat: u32 = 0; seat < load<u32>(deal, at.DEAL_SEATS); seat++)
      placeSideBet(lane, deal, start + seat * at.CARD_BYTES, seat >= load<u32>(at.OTHER_SEATS));
  }
}

/** With every hand out, the dealer draws only to settle insurance. */
function dealerStep(dealer: u32, flags: u32): u32 {
  const policies = flags & at.POLICIES;
  return u32((load<u32>(dealer, at.DEALER_DRAWS) & select<u32>(policies, flags, policies)) !== 0) * at.DRAWS;
}

function callDealers<Mode>(playing: u32): u32 {
  let drawing: u32 = 0;
  for (let item: u32 = 0; item < playing; item += 4) {
    const lane = load<u32>(item, at.PLAYING);
    const dealer = load<u32>(lane, at.LANE_DEALER);
    const flags = load<u32>(lane, at.LANE_FLAGS) | load<u32>(load<u32>(lane, at.LANE_NODE));
    store<u32>(lane, flags, at.LANE_FLAGS);
    if (counts<Mode>()) store<u32>(lane, flags & load<u32>(dealer, at.DEALER_SHOWS), at.LANE_SHOWS);
    drawing = enlist(drawing, lane, dealerStep(dealer, flags));
  }
  return drawing;
}

function drawToHands<Mode>(drawing: u32): void {
  while (drawing) {
    let again: u32 = 0;
    for (let item: u32 = 0; item < drawing; item += 4) {
      const lane = load<u32>(item, at.DRAWING);
      const card = load<u32>(lane, at.LANE_POSITION);
      const node = follow<Mode>(lane, load<u32>(lane, at.LANE_NODE) + symbolAt(card), card + at.CARD_BYTES);
      store<u32>(lane, card + at.CARD_BYTES, at.LANE_POSITION);
      store<u32>(lane, node, at.LANE_NODE);
      again = enlist(again, lane, node & at.DRAWS);
    }
    drawing = again;
  }
}

function drawToDealers(drawing: u32): void {
  while (drawing) {
    let again: u32 = 0;
    for (let item: u32 = 0; item < drawing; item += 4) {
      const lane = load<u32>(item, at.DRAWING);
      const card = load<u32>(lane, at.LANE_POSITION);
      const dealer = load<u32>(load<u32>(lane, at.LANE_DEALER) + symbolAt(card), at.DEALER_NEXT);
      store<u32>(lane, card + at.CARD_BYTES, at.LANE_POSITION);
      store<u32>(lane, dealer, at.LANE_DEALER);
      again = enlist(again, lane, dealerStep(dealer, load<u32>(lane, at.LANE_FLAGS)));
    }
    drawing = again;
  }
}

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
