import type { Kysely } from "kysely";

export type Engine = "sqlite" | "postgres";
export type Flag = 0 | 1;

/** The only rows that change. `info`, `purses` and `save` are JSON. */
export interface LiveTableRow {
  code: string;
  game: string;
  epoch: number;
  version: number;
  owner: string | null;
  listed: Flag;
  closed: Flag;
  /** How many ledger entries and rounds it has, so that the loss of the last ones shows. */
  entries: number;
  rounds: number;
  info: string;
  purses: string;
  save: string;
}

/** One of an entry's two legs: 0 is the player's, and 1 is the other side's. Entries count from 1 at each table. */
export interface LedgerRow {
  code: string;
  entry: number;
  leg: Flag;
  kind: "grant" | "refill" | "round";
  round: number | null;
  account: string;
  /** In hundredths of a chip. */
  amount: number;
}

export interface Schema {
  live_tables: LiveTableRow;
  ledger: LedgerRow;
  rounds: { code: string; number: number; shoe: number; record: string };
  /** A shoe's proof as it was before its first card, without its seed. */
  shoes: { code: string; number: number; proof: string };
  seeds: { code: string; shoe: number; seed: string };
}

export type Database = Kysely<Schema>;
