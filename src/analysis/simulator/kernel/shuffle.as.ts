// AssemblyScript. The same shuffle as `SimShoe.shuffle`, draw for draw.
import { CARD_BYTES, INITIAL_COUNT, ORDER, RANDOM, RUNNING, SHOE_SIZE, SHUFFLED, TAGS } from "./layout";

/** Swaps the card `ahead` places on into the place at `offset`, and gives it. */
function pick(offset: u32, ahead: u32): u32 {
  const other = offset + ahead * CARD_BYTES;
  const card = load<u16>(other, ORDER);
  store<u16>(other, load<u16>(offset, ORDER), ORDER);
  store<u16>(offset, card, ORDER);
  return card;
}

/** Shuffles the next shoe, and copies its first cards to `cards`. */
export function shuffle(cards: u32): void {
  let a = load<u32>(RANDOM);
  let b = load<u32>(RANDOM, 4);
  let c = load<u32>(RANDOM, 8);
  let d = load<u32>(RANDOM, 12);
  let left = load<u32>(SHOE_SIZE);
  const end = load<u32>(SHUFFLED) * CARD_BYTES;
  for (let offset: u32 = 0; offset < end; ) {
    const word = a + b + d++;
    a = b ^ (b >>> 9);
    b = c + (c << 3);
    c = rotl<u32>(c, 21) + word;
    const first = u64(word) * u64(left);
    const second = u64(u32(first)) * u64(left - 1);
    if (u32(second) < 1 << 18) {
      const pairs = left * (left - 1);
      if (u32(second) < -pairs % pairs) continue;
    }
    store<u16>(cards + offset, inline.always(pick(offset, u32(first >> 32))));
    store<u16>(cards + offset, inline.always(pick(offset + CARD_BYTES, u32(second >> 32))), CARD_BYTES);
    offset += 2 * CARD_BYTES;
    left -= 2;
  }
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
