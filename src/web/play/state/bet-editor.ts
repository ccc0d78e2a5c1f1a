import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { betSchema, countSchema } from "../../../core/schema.ts";
import type { PlayerView } from "../../../table/view.ts";
import { amountText, t } from "../../i18n/index.ts";
import { route } from "../../platform/router.ts";
import { sessionDraft } from "../../storage/web-storage.ts";
import type { TableConnection } from "./connection.ts";
import type { DisplayState } from "./display.ts";

const SUGGESTED_BET = 10;

/** The player who is betting, and the limits on the bet. */
export interface Bettor {
  readonly player: PlayerView;
  readonly min: number;
  readonly max: number;
  /** The banker's purse, which must cover the bets. It is infinite against the house. */
  readonly cover: number;
  /** Whether a round may be played with no bet. */
  readonly optional: boolean;
}

export function bettorAt({ table, book }: DisplayState, connection: TableConnection): Bettor | undefined {
  const player = table.players.find(({ name }) => connection.controls(name) && name !== table.banker);
  const cover = table.players.find(({ name }) => name === table.banker)?.purse ?? Number.POSITIVE_INFINITY;
  return player && { player, ...table.limits, cover, optional: book.betsOptional };
}

export const totalBet = (amounts: readonly number[]): number =>
  amounts.reduce((sum, amount) => sum + amount, 0);

/** The most that a box can hold when the other boxes hold `others`, with the message for the tightest limit. */
function maxBet(others: number, { player, max, cover }: Bettor): { limit: number; why: string } {
  return [
    { limit: max, why: t.betting.aboveMost(amountText(max)) },
    { limit: Math.floor(player.purse) - others, why: t.betting.overPurse(amountText(player.purse)) },
    { limit: Math.floor(cover) - others, why: t.betting.overBanker(amountText(cover)) },
  ].reduce((lowest, bound) => (bound.limit < lowest.limit ? bound : lowest));
}

/** The bets that the player is putting together for the next round, one amount for each box. */
export class BetEditor {
  readonly amounts = signal<readonly number[]>([]);
  readonly selected = signal(0);
  /** The round whose cards have been cleared away to make room for the boxes. */
  readonly clearedRound = signal(0);
  /** Why the last chip, new box or deal was refused or cut short. */
  readonly refusal = signal<string | undefined>(undefined);

  constructor(lastBets: readonly number[], min: number, max: number) {
    this.amounts.value = lastBets.length > 0 ? lastBets : [Math.min(max, Math.max(min, SUGGESTED_BET))];
  }

  /** Empty boxes are left out, but a round for the score alone is a single bet of nothing. */
  get bets(): readonly number[] {
    const placed = this.amounts.value.filter((amount) => amount > 0);
    return placed.length > 0 ? placed : [0];
  }

  /** Why these bets cannot be dealt, or undefined if they can. */
  problem(bettor: Bettor): string | undefined {
    const tooLow = this.bets.some((bet) => bet < bettor.min && !(bet === 0 && bettor.optional));
    if (tooLow) return t.betting.belowLeast(amountText(bettor.min));
    const largest = Math.max(...this.bets);
    const { limit, why } = maxBet(totalBet(this.bets) - largest, bettor);
    return largest > limit ? why : undefined;
  }

  /** Adds as much of the chip as fits. If some of it does not, `refusal` says why. */
  add(chip: number, bettor: Bettor): void {
    const cutBack = this.#fitOtherBoxes(chip, bettor);
    const amounts = this.amounts.value;
    const box = this.selected.value;
    const wanted = (amounts[box] ?? 0) + chip;
    const { limit, why } = maxBet(totalBet(amounts.with(box, 0)), bettor);
    this.amounts.value = amounts.with(box, Math.max(0, Math.min(wanted, limit)));
    this.refusal.value = wanted > limit ? why : cutBack;
  }

  /** After a loss, the other boxes' bets may exceed the purse. This cuts them to fit the chip, and returns why. */
  #fitOtherBoxes(chip: number, { player }: Bettor): string | undefined {
    const amounts = this.amounts.value;
    const box = this.selected.value;
    if (totalBet(amounts.with(box, 0)) <= player.purse) return undefined;
    let left = Math.max(0, Math.floor(player.purse) - (amounts[box] ?? 0) - chip);
    this.amounts.value = amounts.map((amount, place) => {
      if (place === box) return amount;
      const kept = Math.min(amount, left);
      left -= kept;
      return kept;
    });
    return t.betting.overPurse(amountText(player.purse));
  }

  /** Starts a new bet on the selected box. The other boxes keep theirs. */
  emptySelected(): void {
    this.amounts.value = this.amounts.value.with(this.selected.value, 0);
  }

  /** A new box starts with the selected box's bet, where the purse allows. */
  addBox(bettor: Bettor): void {
    const copy = this.amounts.value[this.selected.value] ?? 0;
    this.amounts.value = [...this.amounts.value, 0];
    this.selected.value = this.amounts.value.length - 1;
    this.add(copy, bettor);
  }

  /** Empties the selected box or, if it is empty and not the last one left, takes it away. */
  clear(): void {
    const box = this.selected.value;
    if (!this.clearRemovesBox) {
      this.emptySelected();
      return;
    }
    this.amounts.value = this.amounts.value.toSpliced(box, 1);
    this.selected.value = Math.max(0, box - 1);
  }

  clearRefusal(): void {
    this.refusal.value = undefined;
  }

  get selectedText(): string {
    const box = this.selected.value;
    return t.betting.box(box + 1, amountText(this.amounts.value[box] ?? 0));
  }

  get clearRemovesBox(): boolean {
    return this.amounts.value.length > 1 && this.amounts.value[this.selected.value] === 0;
  }

  reset(amounts: readonly number[]): void {
    this.amounts.value = amounts;
    this.selected.value = 0;
  }
}

const draftSchema = v.pipe(
  v.object({
    /** The round that the bets are for. */
    round: countSchema,
    amounts: v.array(betSchema),
    selected: countSchema,
    clearedRound: countSchema,
  }),
  v.check(({ amounts, selected }) => selected < amounts.length),
);

/** The draft is named for the second part of the table's address, which is its mode or its code. */
const storedDraft = () => sessionDraft(`bets:${route.peek()[1]}`, (data) => v.parse(draftSchema, data));

function openEditor(connection: TableConnection): BetEditor {
  const { bets, record, limits, nextRound } = connection.snapshot.peek();
  const own = [bets, record?.bets ?? []]
    .map((placed) => placed.filter(({ player }) => connection.controls(player)).map(({ bet }) => bet))
    .find((amounts) => amounts.length > 0);
  const editor = new BetEditor(own ?? [], limits.min, limits.max);
  const draft = storedDraft().peek();
  if (draft?.round !== nextRound) return editor;
  editor.amounts.value = draft.amounts;
  editor.selected.value = draft.selected;
  editor.clearedRound.value = draft.clearedRound;
  return editor;
}

/** The editor starts with the bets that were left here for the coming round, or else with the last round's bets. */
export function useBetEditor(connection: TableConnection): BetEditor {
  const editor = useMemo(() => openEditor(connection), [connection]);
  useLayoutEffect(() => {
    const draft = storedDraft();
    let touched = false;
    return effect(() => {
      const now = {
        round: connection.snapshot.peek().nextRound,
        amounts: [...editor.amounts.value],
        selected: editor.selected.value,
        clearedRound: editor.clearedRound.value,
      };
      // An untouched suggested bet is not stored, so that it follows a change of limits.
      if (touched) draft.value = now;
      touched = true;
    });
  }, [connection, editor]);
  return editor;
}
