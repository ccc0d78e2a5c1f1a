import { chips } from "../../core/chips.ts";
import type { SettledRecord } from "../../history/record.ts";
import type { LiveEvent } from "../../table/live/state.ts";
import { at } from "../../util/data.ts";
import type { LedgerRow } from "./schema.ts";

export const HOUSE = "house";

/** The prefix keeps a player called "house" apart from the house. */
export const accountOf = (player: string): string => `player:${player}`;

/** A movement of `amount` hundredths, which is negative for a loss. */
export interface Entry extends Pick<LedgerRow, "kind" | "round" | "amount"> {
  readonly to: string;
  readonly from: string;
}

/** One for each bet, a tie too. */
export const roundEntries = ({ number, banker, bets, nets }: SettledRecord): Entry[] =>
  bets.map(({ player }, index) => ({
    kind: "round",
    round: number,
    to: accountOf(player),
    from: banker === null ? HOUSE : accountOf(banker),
    amount: chips(at(nets, index)),
  }));

export function entriesOf(event: LiveEvent): Entry[] {
  if (event.type === "settled") return roundEntries(event.record);
  if (event.type !== "grant" && event.type !== "refill") return [];
  return [
    { kind: event.type, round: null, to: accountOf(event.player), from: HOUSE, amount: chips(event.amount) },
  ];
}

export const legsOf = (
  code: string,
  entry: number,
  { kind, round, to, from, amount }: Entry,
): LedgerRow[] => [
  { code, entry, leg: 0, kind, round, account: to, amount },
  { code, entry, leg: 1, kind, round, account: from, amount: 0 - amount },
];
