import type { SimResult } from "../../analysis/simulator/result.ts";
import type { Rulebook } from "../../core/game.ts";
import { isPenetration } from "../../core/options.ts";
import { at } from "../../util/data.ts";
import { labText } from "../i18n/lab.ts";
import { remarkTexts } from "../i18n/rule-remarks.ts";
import type { Draft } from "./lab-settings.ts";

const words = labText.notes;

function notesOn(book: Rulebook, { counting, edge, perUnitBet }: SimResult, draft: Draft): string[] {
  const notes = remarkTexts(book.rules);
  if (counting && book.penetration === 0)
    notes.push(
      Object.values(book.game.options).some(isPenetration)
        ? `${words.noShoe} ${words.dealFurther}`
        : words.noShoe,
    );
  const canInsure = draft.books.some(({ insurance }) => insurance);
  if (counting && canInsure && draft.insureAt.trim() && !book.insurance) notes.push(words.noInsurance);
  if (!perUnitBet) notes.push(words.noBets);
  else if (edge === "unclear") notes.push(words.unclear);
  return notes;
}

/** What a reader must know beside the figures. In a comparison, a note that is true of one side alone names it. */
export function notesOf(draft: Draft, results: readonly SimResult[]): string[] {
  const sides = results.map((result, side) => notesOn(at(draft.books, side), result, draft));
  const named = sides.flatMap((notes, side) =>
    notes.map((note) =>
      sides.every((each) => each.includes(note)) ? note : `${labText.side(side)}. ${note}`,
    ),
  );
  return [...new Set(named)];
}
