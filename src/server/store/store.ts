import type { History, ShoeRange } from "../../history/history.ts";
import type { TableInfo } from "../../table/live/protocol.ts";
import type { LiveEvent } from "../../table/live/state.ts";

/** The right to write one table. Each claim makes a later epoch, and the database refuses every earlier one. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
}

/** A table as it stands after a step. */
export interface TableRow {
  readonly info: TableInfo;
  readonly listed: boolean;
  readonly closed: boolean;
  /** Rises by one with each commit, from 0 at creation. */
  readonly version: number;
  /** All that is needed to rebuild the table, as JSON text. Private: it holds the shoe. */
  readonly save: string;
  /** Each player's settled purse in hundredths, for the audit to hold the ledger against. */
  readonly purses: ReadonlyMap<string, number>;
}

export interface StoredTable extends Omit<TableRow, "purses"> {
  readonly epoch: number;
  /** The process that claimed it last; `null` once that has let it go. */
  readonly owner: string | null;
}

/** Another process has claimed the table since. */
export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
}

/** A promise that resolves means that the write is durable. One that rejects means that it may or may not be. */
export interface Store {
  /** Nothing if the code is in use. The events are as for `commit`. */
  create(row: TableRow, events: readonly LiveEvent[], owner: string): Promise<Lease | undefined>;
  find(code: string): Promise<StoredTable | undefined>;
  /** Takes the table if its epoch is still `seenEpoch`, and gives it as it then stands. Of two rivals, one wins. */
  claim(code: string, seenEpoch: number, owner: string): Promise<StoredTable | undefined>;
  /** Writes the row, and the ledger entries, rounds and proofs that the events imply, all or none. Throws `LeaseLost`. */
  commit(lease: Lease, row: TableRow, events: readonly LiveEvent[]): Promise<void>;
  release(lease: Lease): Promise<void>;
  /** Open tables that have an owner, which may have died. It reads no others, however many there are. */
  owned(): Promise<{ readonly code: string; readonly owner: string }[]>;
  /** Open, listed tables that have an owner. */
  listed(most: number): Promise<TableInfo[]>;
  /** The latest whole shoes within the range, up to a stated number of rounds, with their proofs. */
  history(code: string, shoes?: Partial<ShoeRange>): Promise<History | undefined>;
  /** Rejects if the database cannot be reached, or takes no writes. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
