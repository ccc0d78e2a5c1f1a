// AssemblyScript. Plays one round in every lane of a list, by following the tables of `automata.ts`.
//
// A processor loses most of a round's time to guessing wrongly whether a hand will draw. So no loop here asks. Each
// takes one step in every lane of a list, and lists the lanes that need another by moving the list's end or not.
// The lanes do not depend on each other, so the processor works on several at once.

import {
  addFlags,
  bucketAt,
  bucketInTurn,
  counts,
  dealOf,
  follow,
  keptBy,
  NO_COUNT,
  nodeIn,
  placeAt,
  symbolAt,
} from "./lane.as";
import * as at from "./layout";

/** Puts the lane at the end of the drawing list, and gives the list's end: one further only if `step` is `DRAWS`. */
function enlist(end: u32, lane: u32, step: u32): u32 {
  store<u32>(end, lane, at.DRAWING);
  return end + step;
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

/** Deals each lane's round, and finds the dealer's hand and the seats' table of openings. */
export function dealRounds<Mode>(playing: u32): void {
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
export function openSeats<Mode>(playing: u32, seat: u32): u32 {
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

export function placeSideBets<Mode>(playing: u32): void {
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

export function callDealers<Mode>(playing: u32): u32 {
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

export function drawToHands<Mode>(drawing: u32): void {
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

export function drawToDealers(drawing: u32): void {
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
