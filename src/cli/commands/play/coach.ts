import {
  type Advice,
  type CoachMode,
  type CoachSource,
  type JudgedMove,
  listedValues,
  whyBest,
} from "../../../analysis/coach/advice.ts";
import { advise, judgeMove } from "../../../analysis/coach/coach.ts";
import { coachWordsIn } from "../../../analysis/coach/words.ts";
import type { Card } from "../../../core/cards.ts";
import { badInput } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import { withOwnCards } from "../../../core/hidden.ts";
import type { Move } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { seenCards } from "../../../core/shoe.ts";
import type { AnyGame } from "../../../games/index.ts";
import { coach as english } from "../../../locales/en/coach.ts";
import { restoreState } from "../../../table/save.ts";
import { ownCards, playerInTurn } from "../../../table/state.ts";
import type { Table } from "../../../table/table.ts";
import type { Terminal } from "../../shared/terminal.ts";

const words = coachWordsIn(english);

export interface CoachFlags {
  readonly coach: CoachMode;
  readonly coachFrom: CoachSource;
}

function valueLines({ bold, paint, wrap }: Terminal, advice: Advice): string[] {
  const rows = listedValues(advice).map(([move, value]) => [move, words.value(value)] as const);
  const width = Math.max(...rows.map(([move, value]) => move.length + value.length)) + 2;
  return [
    ...rows.map(([move, value]) => {
      const row = `  ${move}${value.padStart(width - move.length)}`;
      return move === advice.best ? bold(`${row}  best`) : row;
    }),
    ...wrap(words.footnote(advice)).map((line) => paint("dim", line)),
  ];
}

/** Gives hints, and points out mistakes, as the `--coach` flags ask. */
export class TerminalCoach {
  readonly #terminal: Terminal;
  readonly #book: Rulebook;
  readonly #table: Table<AnyGame>;
  readonly #flags: CoachFlags;
  /** A note names the hand, so where two people share the screen and cards are hidden, it waits for the round's end. */
  readonly #heldNotes: string[] = [];

  constructor(terminal: Terminal, book: Rulebook, table: Table<AnyGame>, flags: CoachFlags) {
    this.#terminal = terminal;
    this.#book = book;
    this.#table = table;
    this.#flags = flags;
  }

  hint(): void {
    const { print, wrap } = this.#terminal;
    if (this.#flags.coach === "off")
      throw badInput("The coach is off. Start with --coach hint to ask for hints.");
    const advice = this.#ask(advise);
    if (!advice) throw badInput("There is no move to advise on. Place a bet first.");
    const why = words.why(whyBest(advice), this.#book.game.words);
    print(...wrap(`${words.hint(advice)} ${why}`), ...valueLines(this.#terminal, advice));
  }

  /** Makes the move, and says so if another was better. A move that the table refuses is not judged. */
  play(move: Move): void {
    const { banker, inTurn } = this.#table.view();
    const judging = this.#flags.coach === "mistakes";
    const verdict = judging ? this.#ask((round, seen) => judgeMove(round, seen, move)) : null;
    this.#table.play(move);
    if (!verdict) return;
    const lines = this.#noteLines(verdict, banker && inTurn ? inTurn : undefined);
    if (banker && this.#book.faceDown) this.#heldNotes.push(...lines);
    else this.#terminal.print(...lines);
  }

  showHeldNotes(): void {
    if (this.#heldNotes.length > 0) this.#terminal.print(...this.#heldNotes.splice(0));
  }

  #noteLines(verdict: JudgedMove, player: string | undefined): string[] {
    const { paint, wrap } = this.#terminal;
    if (verdict.followsChart) return wrap(words.exception(verdict, player)).map((line) => paint("dim", line));
    const note = `${words.mistake(verdict, player)} ${words.why(verdict.why, this.#book.game.words)}`;
    return [
      ...wrap(note).map((line) => paint("yellow", line)),
      ...valueLines(this.#terminal, verdict.advice),
    ];
  }

  #ask<Answer>(question: (round: Round, seen: readonly Card[] | null) => Answer): Answer | null {
    const state = restoreState(this.#table.save({ history: false }), [this.#book.game]);
    const round = state.round && withOwnCards(state.round, ownCards(state, playerInTurn(state) ?? ""));
    return round && question(round, this.#flags.coachFrom === "seen" ? seenCards(state.shoe) : null);
  }
}
