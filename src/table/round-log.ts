import type { Step } from "../core/round.ts";
import type { SettledRecord } from "../history/record.ts";

type Cell = number | string | null | Step;

/** Rounds written field after field on one list, which is kept for reuse when the page is wiped. */
class Page {
  readonly #cells: Cell[] = [];
  #end = 0;
  count = 0;

  wipe(): void {
    this.#end = 0;
    this.count = 0;
  }

  write({ number, shoe, banker, bets, steps, nets }: SettledRecord): void {
    this.#put(number);
    this.#put(shoe);
    this.#put(banker);
    this.#put(bets.length);
    for (const { seat, player, bet, purse } of bets) {
      this.#put(seat);
      this.#put(player);
      this.#put(bet);
      this.#put(purse);
    }
    this.#put(steps.length);
    for (const step of steps) this.#put(step);
    this.#put(nets.length);
    for (const net of nets) this.#put(net);
    this.count++;
  }

  read(): SettledRecord[] {
    let place = 0;
    const take = <T extends Cell>(): T => this.#cells[place++] as T;
    const list = <T>(item: () => T): T[] => Array.from({ length: take<number>() }, item);
    return Array.from(
      { length: this.count },
      (): SettledRecord => ({
        number: take(),
        shoe: take(),
        banker: take(),
        bets: list(() => ({
          seat: take<number>(),
          player: take<string>(),
          bet: take<number>(),
          purse: take<number>(),
        })),
        steps: list(take<Step>),
        nets: list(take<number>),
      }),
    );
  }

  #put(cell: Cell): void {
    this.#cells[this.#end++] = cell;
  }
}

/** The latest rounds, on two pages used in turn. Keeping the records would have the garbage collector move each. */
export class RoundLog {
  readonly capacity: number;
  #older = new Page();
  #newer = new Page();

  constructor(capacity: number, rounds: readonly SettledRecord[] = []) {
    this.capacity = capacity;
    for (const record of rounds) this.add(record);
  }

  add(record: SettledRecord): void {
    if (this.#newer.count >= this.capacity) {
      [this.#older, this.#newer] = [this.#newer, this.#older];
      this.#newer.wipe();
    }
    this.#newer.write(record);
  }

  /** Oldest first. */
  rounds(): SettledRecord[] {
    const rounds = this.#older.read().concat(this.#newer.read());
    return rounds.slice(Math.max(0, rounds.length - this.capacity));
  }
}
