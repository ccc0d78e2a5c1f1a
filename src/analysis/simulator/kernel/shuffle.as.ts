// AssemblyScript. The same shuffle as `SimShoe.shuffle`, draw for draw.
import {
  CARD_BYTES,
  INITIAL_COUNT,
  MAX_SHOE,
  ORDER,
  RANDOM,
  RUNNING,
  SHOE_SIZE,
  SHUFFLED,
  TAGS,
} from "./layout";

/** Swaps the card at `place` with the one at `last`, and gives it. */
function pick(place: u32, last: u32): u32 {
  const card = load<u16>(place * CARD_BYTES, ORDER);
  store<u16>(place * CARD_BYTES, load<u16>(last * CARD_BYTES, ORDER), ORDER);
  store<u16>(last * CARD_BYTES, card, ORDER);
  return card;
}

/** Shuffles the next shoe, and writes its first cards to `cards`. */
export function shuffle(cards: u32): void {
  let a = load<u32>(RANDOM);
  let b = load<u32>(RANDOM, 4);
  let c = load<u32>(RANDOM, 8);
  let d = load<u32>(RANDOM, 12);
  let left = load<u32>(SHOE_SIZE);
  const unshuffled = left - load<u32>(SHUFFLED);
  do {
    const word = a + b + d++;
    a = b ^ (b >>> 9);
    b = c + (c << 3);
    c = rotl<u32>(c, 21) + word;
    const first = u64(word) * u64(left);
    const second = u64(u32(first)) * u64(left - 1);
    if (u32(second) < u32(MAX_SHOE * MAX_SHOE)) {
      const pairs = left * (left - 1);
      if (u32(second) < -pairs % pairs) continue;
    }
    left -= 2;
    store<u16>(cards, inline.always(pick(u32(first >> 32), left + 1)));
    store<u16>(cards, inline.always(pick(u32(second >> 32), left)), CARD_BYTES);
    cards += 2 * CARD_BYTES;
  } while (left > unshuffled);
  store<u32>(RANDOM, a);
  store<u32>(RANDOM, b, 4);
  store<u32>(RANDOM, c, 8);
  store<u32>(RANDOM, d, 12);
}

/** Writes the running count before each of a shoe's cards, and after its last. */
export function countCards(cards: u32): void {
  let running = load<i32>(INITIAL_COUNT);
  const end = cards + load<u32>(SHUFFLED) * CARD_BYTES;
  let counts = cards * 2 + RUNNING;
  store<i32>(counts, running);
  for (; cards < end; cards += 2 * CARD_BYTES, counts += 8) {
    running += load<i32>(u32(load<u8>(cards, 1)) * 4, TAGS);
    store<i32>(counts, running, 4);
    running += load<i32>(u32(load<u8>(cards, 3)) * 4, TAGS);
    store<i32>(counts, running, 8);
  }
}
