// The kernel's memory while its tables are being laid out.
import { WASM_PAGE_BYTES } from "../../../util/wasm.ts";
import { TABLES } from "./layout.ts";

export class MemoryImage {
  #words = new Int32Array(TABLES / 2);
  #end = TABLES;
  /** The address and length of each stored record, by its hash or, after a collision, the next free number. */
  readonly #stored = new Map<number, readonly [address: number, length: number]>();

  /** Gives an address that is `offset` past a multiple of eight. */
  allocate(bytes: number, offset = 0): number {
    const address = Math.ceil(this.#end / 8) * 8 + offset;
    this.#end = address + bytes;
    if (this.#end > this.#words.byteLength) {
      const larger = new Int32Array(Math.ceil(this.#end / 2));
      larger.set(this.#words);
      this.#words = larger;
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
    new Float64Array(this.#words.buffer, address, floats.length).set(floats);
  }

  /** The memory has its final size from the start. Growing one detaches its buffer, which slows all typed arrays in V8. */
  toMemory(): WebAssembly.Memory {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(this.#end / WASM_PAGE_BYTES) + 1 });
    new Int32Array(memory.buffer).set(this.#words.subarray(0, Math.ceil(this.#end / 4)));
    return memory;
  }
}
