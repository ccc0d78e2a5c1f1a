import * as v from "valibot";
import { COUNT_SYSTEMS, systemsFor } from "../../analysis/counting/systems.ts";
import type { SimOptions } from "../../analysis/simulator/options.ts";
import { badInput } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Rules } from "../../core/options.ts";
import { GAME_IDS, type GameId, rulebook } from "../../games/index.ts";
import { withoutSideBets } from "../../games/without-side-bets.ts";
import { at } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import { t } from "../i18n/index.ts";
import { labText } from "../i18n/screens.ts";
import { amountIn, decimalIn } from "../i18n/typed-number.ts";
import { numberText } from "./figures.tsx";
import { encodeJson, readLink, rulesSchema, unknownRuleIn } from "./links.ts";

export const CUSTOM_COUNT = "own";
export const LONGEST_FIELD = 400;

const DEFAULT_FIELDS = {
  tags: "",
  ramp: "1:2,2:4,3:8,4:12",
  rounds: numberText(20_000_000),
  error: "",
  seats: "1",
  seed: "",
  insureAt: "",
  bankroll: "1000",
};

export type FieldName = keyof typeof DEFAULT_FIELDS;
const FIELD_NAMES = Object.keys(DEFAULT_FIELDS) as FieldName[];

/** The contents of the form, as typed. Links store these fields by name, so the names must not change. */
export interface LabSettings extends Readonly<Record<FieldName, string>> {
  /** The rules of each side: A alone, or A and B in a comparison. */
  readonly books: readonly [Rulebook] | readonly [Rulebook, Rulebook];
  /** A system's name, `CUSTOM_COUNT`, or empty for none. */
  readonly count: string;
  readonly indices: boolean;
}

/** Counting is on by default if the game deals into its shoe and a named system fits its cards. */
export function defaultSettings(game: GameId = at(GAME_IDS, 0)): LabSettings {
  const book = rulebook(game);
  const [system] = book.penetration > 0 ? systemsFor({ book }) : [];
  return { ...DEFAULT_FIELDS, books: [book], count: system?.name ?? "", indices: false };
}

export const withSeed = (settings: LabSettings): LabSettings => ({
  ...settings,
  seed: settings.seed.trim() || at(crypto.getRandomValues(new Uint32Array(1)), 0).toString(36),
});

function parseField(settings: LabSettings, name: FieldName): number | undefined {
  const typed = settings[name];
  if (typed.trim() === "") return undefined;
  const value =
    name === "rounds" || name === "bankroll"
      ? amountIn(typed, t.locale)
      : decimalIn(name === "error" ? typed.replace(/%\s*$/, "") : typed);
  if (Number.isFinite(value)) return value;
  const { labels, notNumber, twoReadings } = labText.form;
  const refusal = Number.isFinite(decimalIn(typed)) ? twoReadings : notNumber;
  throw badInput(refusal(labels[name], quote(typed)));
}

/** The simulator's options for each side. B has its own seed, so that the two standard errors are independent. */
export function simOptionsOf(settings: LabSettings): SimOptions[] {
  const error = parseField(settings, "error");
  return settings.books.map(({ rules, insurance }, side) => ({
    rules,
    seed: side === 0 ? settings.seed : `${settings.seed}-B`,
    seats: parseField(settings, "seats"),
    bankroll: parseField(settings, "bankroll"),
    ...(error === undefined ? { rounds: parseField(settings, "rounds") } : { standardError: error / 100 }),
    ...(settings.count && {
      count: settings.count === CUSTOM_COUNT ? settings.tags : settings.count,
      ramp: settings.ramp.trim() || undefined,
      indices: settings.indices,
      insureAt: insurance ? parseField(settings, "insureAt") : undefined,
    }),
  }));
}

const LINK_VERSION = 1;

const linkSchema = v.object({
  game: v.picklist(GAME_IDS),
  a: rulesSchema,
  b: v.optional(rulesSchema),
  count: v.picklist(["", CUSTOM_COUNT, ...COUNT_SYSTEMS.map(({ name }) => name)]),
  indices: v.boolean(),
  ...v.entriesFromList(FIELD_NAMES, v.pipe(v.string(), v.maxLength(LONGEST_FIELD))),
});

export const encodeLabLink = ({ books: [a, b], ...fields }: LabSettings): string =>
  encodeJson({ version: LINK_VERSION, game: a.id, a: a.storedRules, b: b?.storedRules, ...fields });

/** A link may come from a page in another language, so its thousands separators are rewritten for this page. */
const inPageGrouping = (typed: string): string =>
  /^\s*[1-9]\d{0,2}([,.\s]\d{3})+\s*$/.test(typed) ? numberText(Number(typed.replace(/\D/g, ""))) : typed;

export function decodeLabLink(link: string): { settings?: LabSettings; problem?: string } {
  const { data, problem } = readLink(link, LINK_VERSION, linkSchema);
  if (!data) return { problem };
  const { game, a, b, ...fields } = data;
  const refusal = unknownRuleIn(game, a, b ?? {});
  if (refusal) return { problem: refusal };
  const bookWith = (rules: Rules) => withoutSideBets(rulebook(game, { rules }));
  return {
    settings: {
      ...fields,
      rounds: inPageGrouping(fields.rounds),
      bankroll: inPageGrouping(fields.bankroll),
      books: b ? [bookWith(a), bookWith(b)] : [bookWith(a)],
    },
  };
}
