import type { SimOptions } from "../../analysis/simulator/options.ts";
import { UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { type GameId, rulebook } from "../../games/index.ts";
import { at } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import { t } from "../i18n/index.ts";
import { labText } from "../i18n/lab.ts";
import { amountIn, decimalIn } from "../i18n/typed-number.ts";
import { numberText } from "./numbers.ts";

export const OWN_TAGS = "own";
export const LONGEST_FIELD = 400;

const USUAL_FIELDS = {
  tags: "",
  ramp: "1:2,2:4,3:8,4:12",
  rounds: numberText(20_000_000),
  error: "",
  seats: "1",
  seed: "",
  insureAt: "",
  bankroll: "1000",
};

export type FieldName = keyof typeof USUAL_FIELDS;
export const FIELD_NAMES = Object.keys(USUAL_FIELDS) as FieldName[];

/** The form as it was typed. */
export interface Draft extends Readonly<Record<FieldName, string>> {
  readonly books: readonly [Rulebook] | readonly [Rulebook, Rulebook];
  /** A system's name, `OWN_TAGS`, or empty for none. */
  readonly count: string;
  readonly indices: boolean;
}

export const usualDraft = (game: GameId = "blackjack"): Draft => ({
  ...USUAL_FIELDS,
  books: [rulebook(game)],
  count: game === "blackjack" ? "hi-lo" : "",
  indices: false,
});

export const withSeed = (draft: Draft): Draft => ({
  ...draft,
  seed: draft.seed.trim() || at(crypto.getRandomValues(new Uint32Array(1)), 0).toString(36),
});

function numberIn(draft: Draft, name: FieldName): number | undefined {
  const typed = draft[name];
  if (typed.trim() === "") return undefined;
  const value =
    name === "rounds" || name === "bankroll"
      ? amountIn(typed, t.locale)
      : decimalIn(name === "error" ? typed.replace(/%\s*$/, "") : typed);
  if (Number.isFinite(value)) return value;
  const { labels, notNumber, twoReadings } = labText.form;
  const refusal = Number.isFinite(decimalIn(typed)) ? twoReadings : notNumber;
  throw new UpcardError("bad-input", refusal(labels[name], quote(typed)));
}

/** The library's options for each side. B has a seed of its own, so that the two errors are independent. */
export function optionsOf(draft: Draft): SimOptions[] {
  const error = numberIn(draft, "error");
  return draft.books.map(({ rules, insurance }, side) => ({
    rules,
    seed: side === 0 ? draft.seed : `${draft.seed}-B`,
    seats: numberIn(draft, "seats"),
    bankroll: numberIn(draft, "bankroll"),
    ...(error === undefined ? { rounds: numberIn(draft, "rounds") } : { standardError: error / 100 }),
    ...(draft.count && {
      count: draft.count === OWN_TAGS ? draft.tags : draft.count,
      ramp: draft.ramp.trim() || undefined,
      indices: draft.indices,
      insureAt: insurance ? numberIn(draft, "insureAt") : undefined,
    }),
  }));
}
