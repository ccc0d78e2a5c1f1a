import { chacha20 } from "@noble/ciphers/chacha.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** 32 bytes, as 64 hex digits. */
export type Seed = string;

export const seedFromText = (text: string): Seed => bytesToHex(sha256(utf8ToBytes(text)));

/** Derives a seed for one purpose. The result reveals nothing about `parent` or about the seeds for other purposes. */
export const deriveSeed = (parent: Seed, purpose: string): Seed =>
  bytesToHex(hmac(sha256, hexToBytes(parent), utf8ToBytes(purpose)));

const NONCE = new Uint8Array(12);
const BLOCK_BYTES = 64;

/**
 * Returns a reader of the seed's ChaCha20 key stream, as little-endian 32-bit words. It computes `batch` words at a
 * time.
 */
function wordStream(seed: Seed, batch: number): () => number {
  const key = hexToBytes(seed);
  const blocks = Math.ceil((batch * 4) / BLOCK_BYTES);
  const bytes = new Uint8Array(blocks * BLOCK_BYTES);
  const words = new DataView(bytes.buffer);
  let offset = bytes.length;
  let counter = 0;
  return () => {
    if (offset === bytes.length) {
      chacha20(key, NONCE, bytes.fill(0), bytes, counter);
      counter += blocks;
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4, true);
  };
}

/** Draws a uniform integer below `bound`. Rejection sampling avoids modulo bias. */
function uniformBelow(bound: number, nextWord: () => number): number {
  const limit = Math.floor(2 ** 32 / bound) * bound;
  let word = nextWord();
  while (word >= limit) word = nextWord();
  // This is `word % bound`, which is slower for words of 2³¹ and above.
  return word - Math.floor(word / bound) * bound;
}

/**
 * A Fisher–Yates shuffle from the front. Players check shoes against it, so it must stay as docs/fairness.md
 * describes.
 */
export function seededShuffle<T>(items: readonly T[], seed: Seed): T[] {
  const order = items.slice();
  const nextWord = wordStream(seed, Math.max(1, order.length));
  for (let i = 0; i < order.length - 1; i++) {
    const j = i + uniformBelow(order.length - i, nextWord);
    const item = order[j] as T;
    order[j] = order[i] as T;
    order[i] = item;
  }
  return order;
}
