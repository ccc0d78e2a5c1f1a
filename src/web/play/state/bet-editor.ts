import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import type { Rulebook } from "../../../core/game.ts";
import { betSchema, countSchema, sideStakesSchema } from "../../../core/schema.ts";
import { coverLeft } from "../../../table/seating.ts";
import type { PlayerView } from "../../../table/view.ts";
import { amountText, sideBetWords, t } from "../../i18n/index.ts";
import { route } from "../../platform/router.ts";
import { sessionDraft } from "../../storage/web-storage.ts";
import { type BoxBet, cutToBudget, offeredSideBets, totalBet, withSides } from "./box-bets.ts";
import type { TableConnection } from "./connection.ts";
import type { DisplayState } from "./display.ts";

const SUGGESTED_BET = 10;
const EMPTY_BOX: BoxBet = { bet: 0 };

/** The player who is betting, and the limits on the bet. */
export interface Bettor {
  readonly player: PlayerView;
  readonly min: number;
  readonly max: number;
  /** The most that the banker's purse can still cover. It is infinite against the house. */
  readonly cover: number;
  /** Whether a round may be played with no bet. */
  readonly optional: boolean;
}

/** What the banker's purse can still cover beside these bets. */
export function coverBeside({ table, book }: DisplayState, bets: readonly BoxBet[]): number {
  const bank = table.players.find(({ name }) => name === table.banker)?.purse ?? Number.POSITIVE_INFINITY;
  return coverLeft(book, bank, bets);
}

export const suggestedBet = ({ min, max }: Pick<Bettor, "min" | "max">): BoxBet => ({
  bet: Math.min(max, Math.max(min, SUGGESTED_BET)),
});

/** On a shared device, people bet in turn, until the bank can cover no more. */
export function bettorAt(display: DisplayState, connection: TableConnection): Bettor | undefined {
  const { table, book } = display;
  const { players, banker, bets } = table;
  const own = players.filter(({ name }) => connection.controls(name) && name !== banker);
  const isDone = (name: string): boolean =>
    bets.some(({ player }) => player === name) || Boolean(connection.sittingOut?.value.includes(name));
  const player = own.find(({ name }) => !isDone(name)) ?? own[0];
  const cover = coverBeside(
    display,
    bets.filter((placed) => placed.player !== player?.name),
  );
  if (book.banker?.family && !connection.live && cover < table.limits.min) return undefined;
  return (
    player && {
      player,
      ...table.limits,
      cover: book.banker?.family ? Math.floor(cover) : cover,
      optional: book.betsOptional,
    }
  );
}

interface Bound {
  readonly limit: number;
  readonly why: string;
}

const tableBound = ({ max }: Bettor): Bound => ({ limit: max, why: t.betting.aboveMost(amountText(max)) });

export const sideBetBound = (bet: number): Bound => ({
  limit: bet,
  why: bet > 0 ? t.sideBets.overBet(amountText(bet)) : t.sideBets.needsBet,
});

/** The most that a circle can hold when the other circles hold `others`, with the message for the tightest limit. */
function maxBet(others: number, { player, cover }: Bettor, own: Bound): Bound {
  return [
    own,
    { limit: Math.floor(player.purse) - others, why: t.betting.overPurse(amountText(player.purse)) },
    { limit: Math.floor(cover) - others, why: t.betting.overBanker(amountText(cover)) },
  ].reduce((lowest, bound) => (bound.limit < lowest.limit ? bound : lowest));
}

/** The bets that the player is putting together for the next round. */
export class BetEditor {
  readonly boxes = signal<readonly BoxBet[]>([]);
  readonly selected = signal(0);
  /** The side bet of the selected box that chips go to. Without one they go to its opening bet. */
  readonly selectedSide = signal<string | undefined>(undefined);
  /** The round whose cards have been cleared away to make room for the boxes. */
  readonly clearedRound = signal(0);
  /** Why the last chip, new box or deal was refused or cut short. */
  readonly refusal = signal<string | undefined>(undefined);

  constructor(lastBets: readonly BoxBet[], min: number, max: number) {
    this.boxes.value = lastBets.length > 0 ? lastBets : [suggestedBet({ min, max })];
  }

  /** Empty boxes are left out, but a round for the score alone is a single bet of nothing. */
  get bets(): readonly BoxBet[] {
    const placed = this.boxes.value.filter(({ bet }) => bet > 0);
    return placed.length > 0 ? placed : [EMPTY_BOX];
  }

  get selectedBox(): BoxBet {
    return this.boxes.value[this.selected.value] ?? EMPTY_BOX;
  }

  /** The chips in the selected circle. */
  get #stake(): number {
    const { bet, sides } = this.selectedBox;
    const side = this.selectedSide.value;
    return side === undefined ? bet : (sides?.[side] ?? 0);
  }

  #setStake(stake: number): void {
    const { bet, sides } = this.selectedBox;
    const side = this.selectedSide.value;
    const box = side === undefined ? withSides(stake, sides) : withSides(bet, { ...sides, [side]: stake });
    this.boxes.value = this.boxes.value.with(this.selected.value, box);
  }

  select(box: number, side?: string): void {
    this.selected.value = box;
    this.selectedSide.value = side;
    this.clearRefusal();
  }

  /** Why these bets cannot be dealt, or undefined if they can. */
  problem(bettor: Bettor): string | undefined {
    const amounts = this.bets.map(({ bet }) => bet);
    const tooLow = amounts.some((bet) => bet < bettor.min && !(bet === 0 && bettor.optional));
    if (tooLow) return t.betting.belowLeast(amountText(bettor.min));
    const largest = Math.max(...amounts);
    const { limit, why } = maxBet(totalBet(this.bets) - largest, bettor, tableBound(bettor));
    return largest > limit ? why : undefined;
  }

  /** Adds as much of the chip as fits. If some of it does not, `refusal` says why. */
  add(chip: number, bettor: Bettor): void {
    const cutBack = this.#fitOtherBoxes(chip, bettor);
    const wanted = this.#stake + chip;
    const own =
      this.selectedSide.value === undefined ? tableBound(bettor) : sideBetBound(this.selectedBox.bet);
    const { limit, why } = maxBet(totalBet(this.boxes.value) - this.#stake, bettor, own);
    this.#setStake(Math.max(0, Math.min(wanted, limit)));
    this.refusal.value = wanted > limit ? why : cutBack;
  }

  /** After a loss, the other boxes' bets may exceed the purse. This cuts them to fit the chip, and returns why. */
  #fitOtherBoxes(chip: number, { player }: Bettor): string | undefined {
    const { selectedBox } = this;
    const others = this.boxes.value.with(this.selected.value, EMPTY_BOX);
    if (totalBet(others) <= player.purse) return undefined;
    const budget = Math.floor(player.purse) - totalBet([selectedBox]) - chip;
    this.boxes.value = cutToBudget(others, budget).with(this.selected.value, selectedBox);
    return t.betting.overPurse(amountText(player.purse));
  }

  /** Empties the selected circle. An opening bet takes its side bets with it, and the other boxes keep theirs. */
  emptySelected(): void {
    this.#setStake(0);
  }

  /** A new box starts with the selected box's bet and side bets, where the purse allows. */
  addBox(bettor: Bettor): void {
    const { bet, sides = {} } = this.selectedBox;
    const box = this.boxes.value.length;
    this.boxes.value = [...this.boxes.value, EMPTY_BOX];
    this.select(box);
    this.add(bet, bettor);
    for (const [side, stake] of Object.entries(sides)) {
      if (this.refusal.value) break;
      this.selectedSide.value = side;
      this.add(stake, bettor);
    }
    this.selectedSide.value = undefined;
  }

  /**
   * Empties the selected circle or, if that is an empty side bet, its box. An empty box is taken away, unless it is the
   * last one left.
   */
  clear(): void {
    const box = this.selected.value;
    if (this.#stake === 0) this.selectedSide.value = undefined;
    if (!this.clearRemovesBox) {
      this.emptySelected();
      return;
    }
    this.boxes.value = this.boxes.value.toSpliced(box, 1);
    this.selected.value = Math.max(0, box - 1);
  }

  clearRefusal(): void {
    this.refusal.value = undefined;
  }

  get selectedText(): string {
    const side = this.selectedSide.value;
    const amount = amountText(this.#stake);
    return side === undefined
      ? t.betting.box(this.selected.value + 1, amount)
      : t.sideBets.spot(sideBetWords(side).title, amount);
  }

  get clearRemovesBox(): boolean {
    return this.boxes.value.length > 1 && this.selectedBox.bet === 0;
  }

  /** Takes back the side bets that these rules do not offer. */
  keepOffered(book: Rulebook): void {
    const isOffered = (side: string | undefined) => offeredSideBets(book).some(({ name }) => name === side);
    const boxes = this.boxes.value;
    const kept = boxes.map(({ bet, sides }) =>
      withSides(bet, sides, (stake, side) => (isOffered(side) ? stake : 0)),
    );
    if (totalBet(kept) < totalBet(boxes)) this.boxes.value = kept;
    if (!isOffered(this.selectedSide.value)) this.selectedSide.value = undefined;
  }

  /** Takes away the boxes beyond these seats, when computers have taken the others. */
  keepSeats(seats: number): void {
    if (this.boxes.value.length > seats) this.reset(this.boxes.value.slice(0, seats));
  }

  reset(boxes: readonly BoxBet[] = [EMPTY_BOX]): void {
    this.boxes.value = boxes;
    this.select(0);
  }
}

const draftSchema = v.pipe(
  v.object({
    /** The round that the bets are for. */
    round: countSchema,
    amounts: v.array(betSchema),
    /** The side bets of each of `amounts`. */
    sides: v.optional(v.array(sideStakesSchema), []),
    selected: countSchema,
    clearedRound: countSchema,
  }),
  v.check(({ amounts, selected }) => selected < amounts.length),
);

/** The draft is named for the second part of the table's address, which is its mode or its code. */
const storedDraft = () => sessionDraft(`bets:${route.peek()[1]}`, (data) => v.parse(draftSchema, data));

function openEditor(connection: TableConnection): BetEditor {
  const { bets, record, limits, nextRound } = connection.snapshot.peek();
  const first = [...bets, ...(record?.bets ?? [])].find(({ player }) => connection.controls(player))?.player;
  const own = [bets, record?.bets ?? []]
    .map((placed) =>
      placed.filter(({ player }) => player === first).map(({ bet, sides }) => withSides(bet, sides)),
    )
    .find((boxes) => boxes.length > 0);
  const editor = new BetEditor(own ?? [], limits.min, limits.max);
  const draft = storedDraft().peek();
  if (draft?.round !== nextRound) return editor;
  editor.boxes.value = draft.amounts.map((bet, box) => withSides(bet, draft.sides[box]));
  editor.selected.value = draft.selected;
  editor.clearedRound.value = draft.clearedRound;
  return editor;
}

/** The editor starts with the bets that were left here for the coming round, or else with the last round's bets. */
export function useBetEditor(connection: TableConnection, book: Rulebook): BetEditor {
  const editor = useMemo(() => openEditor(connection), [connection]);
  useLayoutEffect(() => editor.keepOffered(book), [editor, book]);
  useLayoutEffect(() => {
    const draft = storedDraft();
    let touched = false;
    return effect(() => {
      const now = {
        round: connection.snapshot.peek().nextRound,
        amounts: editor.boxes.value.map(({ bet }) => bet),
        sides: editor.boxes.value.map(({ sides }) => sides ?? {}),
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
