import {
  type Advice,
  type CoachMode,
  type CoachSource,
  mistakeIn,
  ranked,
  whyBest,
} from "../../analysis/coach/advice.ts";
import { advise } from "../../analysis/coach/advise.ts";
import { englishCoach as words } from "../../analysis/coach/words.ts";
import { UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Move } from "../../core/moves.ts";
import { seenCards } from "../../core/shoe.ts";
import { restoreState } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import { paint, print, wrap } from "../shared/output.ts";

export interface CoachFlags {
  readonly coach: CoachMode;
  readonly coachFrom: CoachSource;
}

function valueLines(advice: Advice): string[] {
  const rows = ranked(advice.values).map(([move, value]) => [move, words.value(value)] as const);
  const width = Math.max(...rows.map(([move, value]) => move.length + value.length)) + 2;
  return [
    ...rows.map(([move, value]) => {
      const row = `  ${move}${value.padStart(width - move.length)}`;
      return move === advice.best ? paint("bold", `${row}  best`) : row;
    }),
    ...wrap(words.footnote(advice)).map((line) => paint("dim", line)),
  ];
}

export class Coach {
  readonly #book: Rulebook;
  readonly #table: Table;
  readonly #flags: CoachFlags;

  constructor(book: Rulebook, table: Table, flags: CoachFlags) {
    this.#book = book;
    this.#table = table;
    this.#flags = flags;
  }

  hint(): void {
    if (this.#flags.coach === "off")
      throw new UpcardError("bad-input", "The coach is off. Start with --coach hint to ask for hints.");
    const advice = this.#advice();
    if (!advice) throw new UpcardError("bad-input", "There is no move to advise on. Place a bet first.");
    const why = words.why(whyBest(advice), this.#book.game.words);
    print(...wrap(`${words.hint(advice)} ${why}`), ...valueLines(advice));
  }

  /** Makes the move, and says so if it was a mistake. A move that the table refuses is not judged. */
  play(move: Move): void {
    const advice = this.#flags.coach === "mistakes" ? this.#advice() : null;
    this.#table.play(move);
    const mistake = advice && mistakeIn(advice, move);
    if (!mistake) return;
    const note = `${words.mistake(mistake)} ${words.why(mistake.why, this.#book.game.words)}`;
    print(...wrap(note).map((line) => paint("yellow", line)), ...valueLines(advice));
  }

  #advice(): Advice | null {
    const { round, shoe } = restoreState(this.#table.save());
    return round && advise(round, this.#flags.coachFrom === "seen" ? seenCards(shoe) : null);
  }
}
