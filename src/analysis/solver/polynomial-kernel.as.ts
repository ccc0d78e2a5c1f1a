// Evaluates a part of the dealer's polynomial in stages. The first stage fixes the shoe's size and its count of the
// lowest denomination, and each later one fixes the next count. What a stage leaves is a shorter polynomial: a block,
// with a row of six coefficients, one for each outcome, for every product of the higher counts. Blocks are kept in a
// tree, by the cards removed, so shoes that agree on their low cards share the long stages.
// polynomial-kernel.ts lays out the memory, and makes sure that there is room.

const STAGES = 3;
const ROW: usize = 48;
/** A block begins with the addresses of those that were made from it, by the copies removed. */
const LINKS: usize = 192;

// Fixed addresses.
const FREE: usize = 0;
const CHANCES: usize = 16;
const REMOVED: usize = 64;
const PER_ORDER: usize = 128;
const FALLING: usize = 512;
const LEFT: usize = 1024;
const PRODUCTS: usize = 2048;

// The fields of a part.
const TERMS: usize = 0;
const TERM_COUNT: usize = 4;
const STEPS: usize = 8;
const MOST_CARDS: usize = 12;
const DENOMINATIONS: usize = 16;
const ROWS_FROM: usize = 20;

// The fields of a shoe, after its links.
const TOTAL: usize = LINKS;
const COUNTS: usize = LINKS + 8;

function rowsFrom(part: usize, denomination: i32): usize {
  return load<u32>(part + (denomination << 2), ROWS_FROM);
}

function removedOf(denomination: i32): i32 {
  return load<u8>(denomination, REMOVED);
}

function leftOf(shoe: usize, denomination: i32): f64 {
  return load<f64>(shoe + (denomination << 3), COUNTS) - f64(inline.always(removedOf(denomination)));
}

function clear(from: usize, bytes: usize): void {
  for (let at = from; at < from + bytes; at += ROW) {
    v128.store(at, f64x2.splat(0));
    v128.store(at, f64x2.splat(0), 16);
    v128.store(at, f64x2.splat(0), 32);
  }
}

function newBlock(rows: usize): usize {
  const block = load<u32>(FREE);
  store<u32>(FREE, block + LINKS + rows * ROW);
  clear(block, LINKS);
  return block;
}

/** Lists the number of orders in which 0, 1, 2 and more cards can be drawn from `left`. */
function listFalling(left: f64, mostCards: i32): void {
  let product: f64 = 1;
  for (let drawn = 0; drawn <= mostCards; drawn++) {
    store<f64>(drawn << 3, product, FALLING);
    product = left > f64(drawn) ? product * (left - f64(drawn)) : 0;
  }
}

function fixLowest(part: usize, left: f64, total: f64): usize {
  const mostCards = load<i32>(part, MOST_CARDS);
  listFalling(left, mostCards);
  let orders: f64 = 1;
  for (let cards = 0; cards <= mostCards; cards++) {
    store<f64>(cards << 3, total - f64(cards) > -0.5 ? 1 / orders : 0, PER_ORDER);
    orders *= total - f64(cards);
  }
  const block = newBlock(rowsFrom(part, 1));
  clear(block + LINKS, rowsFrom(part, 1) * ROW);
  const terms = load<u32>(part, TERMS);
  const end = terms + (load<u32>(part, TERM_COUNT) << 4);
  for (let term = terms; term < end; term += 16) {
    const slot = block + load<u32>(term, 8);
    const chance = load<f64>(load<u16>(term, 12), FALLING) * load<f64>(load<u16>(term, 14), PER_ORDER);
    store<f64>(slot, load<f64>(slot, LINKS) + load<f64>(term) * chance, LINKS);
  }
  return block;
}

function addScaled(to: usize, from: usize, scale: v128): void {
  v128.store(to, f64x2.add(v128.load(to), f64x2.mul(v128.load(from), scale)));
  v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(v128.load(from, 16), scale)), 16);
  v128.store(to, f64x2.add(v128.load(to, 32), f64x2.mul(v128.load(from, 32), scale)), 32);
}

/** Folds each row that has cards of this denomination into the row without them. */
function fixNext(part: usize, source: usize, denomination: i32, left: f64): usize {
  listFalling(left, load<i32>(part, MOST_CARDS));
  const kept = rowsFrom(part, denomination + 1);
  const block = newBlock(kept);
  let from = source + LINKS;
  for (let to = block + LINKS; to < block + LINKS + kept * ROW; to += ROW, from += ROW) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
  }
  const steps = load<u32>(part, STEPS);
  const end = steps + (rowsFrom(part, denomination) << 3);
  for (let step = steps + (kept << 3); step < end; step += 8, from += ROW) {
    const scale = v128.load64_splat(load<u32>(step, 4), FALLING);
    inline.always(addScaled(block + LINKS + load<u32>(step), from, scale));
  }
  return block;
}

/** Sums the rows that are left, each times its product of the high counts. */
function finish(part: usize, shoe: usize, block: usize): void {
  const denominations = load<i32>(part, DENOMINATIONS);
  for (let each = STAGES; each < denominations; each++)
    store<f64>(each << 3, inline.always(leftOf(shoe, each)), LEFT);
  let row = block + LINKS;
  let first = v128.load(row);
  let second = v128.load(row, 16);
  let third = v128.load(row, 32);
  const zero = f64x2.splat(0);
  store<f64>(PRODUCTS, 1);
  const steps = load<u32>(part, STEPS);
  const end = rowsFrom(part, STAGES) << 3;
  for (let at: usize = 8; at < end; at += 8) {
    const step = steps + at;
    const left = f64x2.splat(load<f64>(load<u16>(step, 4), LEFT) - f64(load<u16>(step, 6)));
    const scale = f64x2.mul(v128.load64_splat(load<u32>(step), PRODUCTS), f64x2.pmax(left, zero));
    store<f64>(at, f64x2.extract_lane(scale, 0), PRODUCTS);
    row += ROW;
    first = f64x2.add(first, f64x2.mul(v128.load(row), scale));
    second = f64x2.add(second, f64x2.mul(v128.load(row, 16), scale));
    third = f64x2.add(third, f64x2.mul(v128.load(row, 32), scale));
  }
  v128.store(CHANCES, first);
  v128.store(CHANCES, second, 16);
  v128.store(CHANCES, third, 32);
}

/** Writes to `CHANCES` the part's value for the shoe without the `removed` cards that are counted at `REMOVED`. */
export function evaluate(part: usize, shoe: usize, removed: i32): void {
  let link = shoe + (removed << 2);
  if (load<u32>(link) === 0) store<u32>(link, newBlock(0));
  let block: usize = load<u32>(link);
  for (let stage = 0; stage < STAGES; stage++) {
    link = block + (inline.always(removedOf(stage)) << 2);
    if (load<u32>(link) === 0) {
      const left = leftOf(shoe, stage);
      const total = load<f64>(shoe, TOTAL) - f64(removed);
      store<u32>(link, stage === 0 ? fixLowest(part, left, total) : fixNext(part, block, stage, left));
    }
    block = load<u32>(link);
  }
  finish(part, shoe, block);
}
