// Runs polynomial-kernel.as.ts, and owns its memory. That memory is a cache of a fixed size: when it is full it is
// emptied, and what is still needed is written or computed again. So nothing is ever freed, and nothing can leak.
import { compileWasm, WASM_PAGE_BYTES } from "../../util/wasm.ts";
import binary from "./polynomial-kernel.as.ts?wasm";
import { FACTOR_STRIDE, PART_OUTCOMES, type PolynomialPart } from "./polynomial-part.ts";

/** More is no faster: it saves few stages, and falls out of the processor's caches. */
const MEMORY_BYTES = 2 * 2 ** 20;

// The layout, in bytes, as the kernel has it.
const STAGES = 3;
const ROW = 48;
const LINKS = 192;
const FREE = 0;
const CHANCES = 16;
const REMOVED = 64;
const PRODUCTS = 2048;
const PART_HEADER = 64;
const TERM = 16;
const STEP = 8;
const SHOE = LINKS + 144;

/** The most rows of a part that the kernel takes. The cache begins after the room for their products. */
const MOST_ROWS = 8192;
const CACHE = PRODUCTS + MOST_ROWS * 8;

const rowsFrom = (part: PolynomialPart, denomination: number): number => part.rowsFrom[denomination] ?? 1;

const tableBytes = ({ slots, parents }: PolynomialPart): number =>
  PART_HEADER + slots.length * TERM + Math.ceil(parents.length / 2) * 2 * STEP;

/** A part and a shoe, with their places in the kernel's memory. Those hold for as long as `era` is the kernel's. */
export class KernelJob {
  readonly part: PolynomialPart;
  readonly counts: Float64Array;
  readonly total: number;
  /** An evaluation has room if the free memory begins no later than this. */
  readonly latestFree: number;
  era = -1;
  partAddress = 0;
  shoeAddress = 0;

  constructor(part: PolynomialPart, counts: Float64Array, total: number) {
    this.part = part;
    this.counts = counts;
    this.total = total;
    this.latestFree =
      MEMORY_BYTES - tableBytes(part) - SHOE - (STAGES + 1) * (LINKS + part.parents.length * ROW);
  }

  get fits(): boolean {
    return this.part.parents.length <= MOST_ROWS && this.latestFree >= CACHE;
  }
}

export class PolynomialKernel {
  /** By denomination: the cards that `evaluate` takes out of the shoe. */
  readonly removed: Uint8Array;
  /** By outcome: the result of `evaluate`. */
  readonly chances: Float64Array;
  readonly #words: Int32Array;
  readonly #doubles: Float64Array;
  readonly #evaluate: (part: number, shoe: number, removed: number) => void;
  #partAddresses = new WeakMap<PolynomialPart, number>();
  #era = 0;

  constructor(module: WebAssembly.Module) {
    const pages = MEMORY_BYTES / WASM_PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    this.#evaluate = exports.evaluate as (part: number, shoe: number, removed: number) => void;
    this.removed = new Uint8Array(memory.buffer, REMOVED, 16);
    this.chances = new Float64Array(memory.buffer, CHANCES, PART_OUTCOMES);
    this.#words = new Int32Array(memory.buffer);
    this.#doubles = new Float64Array(memory.buffer);
    this.#words[FREE] = CACHE;
  }

  /** `cards` is the sum of `removed`. */
  evaluate(job: KernelJob, cards: number): void {
    if (job.era !== this.#era || this.#words[FREE]! > job.latestFree) this.#load(job);
    this.#evaluate(job.partAddress, job.shoeAddress, cards);
  }

  #load(job: KernelJob): void {
    const { part, counts, total } = job;
    if (this.#words[FREE]! > job.latestFree) {
      this.#words[FREE] = CACHE;
      this.#partAddresses = new WeakMap();
      this.#era++;
    }
    job.era = this.#era;
    job.partAddress = this.#partAddresses.get(part) ?? this.#writePart(part, counts.length);
    job.shoeAddress = this.#take(SHOE);
    this.#words.fill(0, job.shoeAddress / 4, (job.shoeAddress + SHOE) / 4);
    this.#doubles[(job.shoeAddress + LINKS) / 8] = total;
    this.#doubles.set(counts, (job.shoeAddress + LINKS) / 8 + 1);
  }

  #take(bytes: number): number {
    const address = this.#words[FREE]!;
    this.#words[FREE] = address + bytes;
    return address;
  }

  #writePart(part: PolynomialPart, denominations: number): number {
    const address = this.#take(tableBytes(part));
    const terms = address + PART_HEADER;
    const steps = terms + part.slots.length * TERM;
    this.#words.set([terms, part.slots.length, steps, part.mostCards, denominations], address / 4);
    for (let each = 1; each <= STAGES; each++) this.#words[address / 4 + 5 + each] = rowsFrom(part, each);
    this.#writeTerms(part, terms);
    this.#writeSteps(part, steps);
    this.#partAddresses.set(part, address);
    return address;
  }

  /** A term is its orders, and the offsets of its coefficient, its falling factorial and its chance per order. */
  #writeTerms({ slots, lowest, cards, orders }: PolynomialPart, address: number): void {
    for (let term = 0, word = address / 4; term < slots.length; term++, word += TERM / 4) {
      this.#doubles[word >> 1] = orders[term]!;
      this.#words[word + 2] = slots[term]! * 8;
      this.#words[word + 3] = (lowest[term]! * 8) | ((cards[term]! * 8) << 16);
    }
  }

  /**
   * A row that lasts to the end has the offsets of its parent's product and of its count, and the copies before it.
   * Any other has the offsets of the row that it is folded into, and of its falling factorial.
   */
  #writeSteps(part: PolynomialPart, address: number): void {
    const { parents, factors } = part;
    const words = this.#words;
    const lasting = rowsFrom(part, STAGES);
    for (let row = 1, first = address / 4; row < parents.length; row++) {
      const parent = parents[row]!;
      const copies = factors[row]! % FACTOR_STRIDE;
      const word = first + row * 2;
      if (row < lasting) {
        words[word] = parent * 8;
        words[word + 1] = (((factors[row]! - copies) / FACTOR_STRIDE) * 8) | (copies << 16);
      } else {
        words[word] = copies === 0 ? parent * ROW : words[first + parent * 2]!;
        words[word + 1] = (copies + 1) * 8;
      }
    }
  }
}

let shared: { readonly kernel: PolynomialKernel | undefined } | undefined;

function startKernel(): PolynomialKernel | undefined {
  const module = compileWasm(binary);
  try {
    return module && new PolynomialKernel(module);
  } catch {
    // A limit on address space can refuse the memory, for which the engine reserves gigabytes.
    return undefined;
  }
}

/** The thread's one kernel; `undefined` where WebAssembly cannot run. */
export function polynomialKernel(): PolynomialKernel | undefined {
  shared ??= { kernel: startKernel() };
  return shared.kernel;
}
