// The kernel's memory while its tables are being laid out.
import { WASM_PAGE_BYTES } from "../../../util/wasm.ts";
import { TABLES } from "./layout.ts";

const pagesFor = (bytes: number): number => Math.ceil(bytes / WASM_PAGE_BYTES);

export class MemoryImage {
  readonly memory = new WebAssembly.Memory({ initial: pagesFor(TABLES) });
  #words = new Int32Array(this.memory.buffer);
  #end = TABLES;
  /** The address and length of each stored record, by its hash or, after a collision, the next free number. */
  readonly #stored = new Map<number, readonly [address: number, length: number]>();

  /** Gives an address that is `offset` past a multiple of eight. Earlier views of the memory may end with this call. */
  allocate(bytes: number, offset = 0): number {
    const address = Math.ceil(this.#end / 8) * 8 + offset;
    this.#end = address + bytes;
    const missing = this.#end - this.#words.byteLength;
    if (missing > 0) {
      this.memory.grow(pagesFor(missing));
      this.#words = new Int32Array(this.memory.buffer);
    }
    return address;
  }

  /** Gives the address of a record that holds these words, and that must never change. Equal records share one. */
  store(words: readonly number[], offset = 0): number {
    let hash = offset;
    for (const word of words) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word;
    for (hash &= 0x3fffffff; this.#stored.has(hash); hash++) {
      const [address, length] = this.#stored.get(hash)!;
      const isAlike = address % 8 === offset && length === words.length;
      if (isAlike && words.every((word, index) => word === this.wordAt(address + index * 4))) return address;
    }
    const address = this.allocate(words.length * 4, offset);
    this.write(address, words);
    this.#stored.set(hash, [address, words.length]);
    return address;
  }

  wordAt(address: number): number {
    return this.#words[address >> 2]!;
  }

  write(address: number, words: ArrayLike<number>): void {
    this.#words.set(words, address >> 2);
  }

  writeFloats(address: number, floats: ArrayLike<number>): void {
    new Float64Array(this.memory.buffer, address, floats.length).set(floats);
  }
}
