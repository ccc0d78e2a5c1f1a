import * as v from "valibot";
import type { ComputerStyle } from "../../core/computer.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Move } from "../../core/moves.ts";
import type { Seed } from "../../core/random.ts";
import { checkFormat, nameSchema, validate } from "../../core/schema.ts";
import { newShoe, type Shoe } from "../../core/shoe.ts";
import type { SideStakes } from "../../core/side-bets.ts";
import {
  commitmentTo,
  type Entropy,
  entropySchema,
  proofSchema,
  type ShoeProof,
} from "../../history/proof.ts";
import { restoreState, saveState } from "../save.ts";
import { newTableState } from "../seating.ts";
import { type Limits, STEP_MS, shoeSeed, type TableEvent, type TableState } from "../state.ts";

/** A table that people join and leave, with a betting window and shuffles that they can check. It is private. */
export interface LiveState {
  /** Its players include those who have left: they hold no seat, and keep their purse. */
  readonly table: TableState;
  /**
   * Players who have left in the middle of a round. Their hands stand, and their seats are freed when it is
   * settled.
   */
  readonly leaving: readonly string[];
  /** The entropy that came with the bets for the next round. */
  readonly entropy: readonly Entropy[];
  /** The proof of the latest shoe. */
  readonly proof: ShoeProof | null;
  readonly closed: boolean;
}

export interface LiveSettings {
  readonly book: Rulebook;
  readonly limits: Limits;
  /** The time for each decision, and for the betting window, which opens with the first bet. */
  readonly clockSeconds: number;
}

export type LiveCommand =
  | { readonly type: "sit"; readonly player: string; readonly computer?: ComputerStyle | undefined }
  | { readonly type: "leave"; readonly player: string }
  | {
      readonly type: "bet";
      readonly player: string;
      readonly round: number;
      readonly bet: number | null;
      readonly sides?: SideStakes | undefined;
      readonly entropy?: string | undefined;
    }
  | { readonly type: "deal"; readonly round: number }
  | { readonly type: "move"; readonly player: string; readonly decision: number; readonly move: Move }
  | { readonly type: "refill" | "pass-bank"; readonly player: string }
  /** Gives an absent banker's bank to the next of these players, if one of them can take it. */
  | { readonly type: "relieve-banker"; readonly present: readonly string[] }
  /** A banker asks the computers to bet, since they otherwise wait for a person's bet. */
  | { readonly type: "call-for-bets"; readonly player: string }
  /** Sent when `table.deadline` has passed: it deals to those who have bet, or ends the open decision. */
  | { readonly type: "timeout"; readonly decision: number }
  | { readonly type: "configure"; readonly settings: LiveSettings }
  /** Ends the shoe between rounds, so that it can be checked even if nobody comes back to the table. */
  | { readonly type: "retire" }
  /** Restarts the running clock, after a crash. */
  | { readonly type: "resume" }
  /** Keeps a running clock from running out before `deadline`. */
  | { readonly type: "extend"; readonly deadline: number }
  /** Stands every open hand, settles, and reveals the shoe. Nothing is accepted after it. */
  | { readonly type: "close" };

/** Chips move only in `grant`, `refill` and `settled`. A `proof` comes with a new shoe, and again with its seed. */
export type LiveEvent =
  | TableEvent
  | { readonly type: "grant"; readonly player: string; readonly amount: number }
  | { readonly type: "proof"; readonly proof: ShoeProof };

export const clockOf = ({ clockSeconds }: LiveSettings) => ({
  decisionMs: clockSeconds * 1000,
  stepMs: STEP_MS,
});

/**
 * A shoe that is already due for a shuffle, so no card is dealt from it. The real shoe has to wait for the bets'
 * entropy.
 */
export const placeholderShoe = (book: Rulebook): Shoe => ({ ...newShoe(book, "0".repeat(64)), cut: 0 });

export function newLiveState(settings: LiveSettings, secret: Seed): LiveState {
  const { book, limits } = settings;
  const table = newTableState({ book, limits, secret, players: [], clock: clockOf(settings) });
  return {
    table: { ...table, shoe: placeholderShoe(book), shoeNumber: 0 },
    leaving: [],
    entropy: [],
    proof: null,
    closed: false,
  };
}

/**
 * The commitment to the next shoe's seed. It is published when the current shoe begins, before players send their
 * entropy.
 */
export const nextCommitment = ({ table }: LiveState): string =>
  commitmentTo(shoeSeed(table.secret, table.shoeNumber + 1));

const FORMAT = "upcard-live-table";
const VERSION = 1;

export const saveLiveState = ({ table, ...rest }: LiveState): object => ({
  format: FORMAT,
  version: VERSION,
  table: saveState(table),
  ...rest,
});

const liveSchema = v.object({
  table: v.unknown(),
  leaving: v.array(nameSchema),
  entropy: v.array(entropySchema),
  proof: v.nullable(proofSchema),
  closed: v.boolean(),
});

export function restoreLiveState(data: unknown): LiveState {
  checkFormat(data, FORMAT, VERSION, "the saved live table");
  const { table, ...rest } = validate(liveSchema, data, "the saved live table");
  return { table: restoreState(table), ...rest };
}
