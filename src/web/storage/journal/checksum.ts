import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Items handled between two breaths, so that a long file does not freeze the page. */
const BATCH = 2000;

export async function* inBatches<Item>(items: readonly Item[]): AsyncGenerator<[number, Item]> {
  for (const [index, item] of items.entries()) {
    if (index % BATCH === BATCH - 1) await new Promise((resume) => setTimeout(resume));
    yield [index, item];
  }
}

interface Contents {
  readonly storage: unknown;
  readonly rounds: readonly unknown[];
  readonly mistakes: readonly unknown[];
}

/** SHA-256 of the storage, each round and each mistake, as lines of compact JSON. The file's own spacing does not count. */
export async function checksumOf({ storage, rounds, mistakes }: Contents): Promise<string> {
  const hash = sha256.create();
  for await (const [, part] of inBatches([storage, ...rounds, ...mistakes]))
    hash.update(utf8ToBytes(`${JSON.stringify(part)}\n`));
  return bytesToHex(hash.digest());
}
