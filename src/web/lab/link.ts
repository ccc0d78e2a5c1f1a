import * as v from "valibot";
import { COUNT_SYSTEMS } from "../../analysis/counting/systems.ts";
import type { OptionValue } from "../../core/options.ts";
import { GAME_IDS, knowsRules, rulebook } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { labText } from "../i18n/lab.ts";
import { type Draft, FIELD_NAMES, LONGEST_FIELD, OWN_TAGS } from "./lab-settings.ts";
import { numberText } from "./numbers.ts";

const LINK_VERSION = 1;

const rules = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
const laterSchema = v.object({ version: v.pipe(v.number(), v.gtValue(LINK_VERSION)) });
const linkSchema = v.object({
  game: v.picklist(GAME_IDS),
  a: rules,
  b: v.optional(rules),
  count: v.picklist(["", OWN_TAGS, ...COUNT_SYSTEMS.map(({ name }) => name)]),
  indices: v.boolean(),
  ...v.entriesFromList(FIELD_NAMES, v.pipe(v.string(), v.maxLength(LONGEST_FIELD))),
});

/** JSON in base64url, which chat programs leave whole. */
export function writeLink({ books: [a, b], ...fields }: Draft): string {
  const json = JSON.stringify({
    version: LINK_VERSION,
    game: a.id,
    a: a.storedRules,
    b: b?.storedRules,
    ...fields,
  });
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function jsonIn(link: string): unknown {
  try {
    const bytes = Uint8Array.from(atob(link.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** In a link, a mark before three digits groups thousands whichever language wrote it. This puts it in the page's. */
const regrouped = (typed: string): string =>
  /^\s*[1-9]\d{0,2}([,.\s]\d{3})+\s*$/.test(typed) ? numberText(Number(typed.replace(/\D/g, ""))) : typed;

export function readLink(link: string): { draft: Draft } | { problem: string } {
  const words = labText.link;
  const data = jsonIn(link);
  if (v.is(laterSchema, data)) return { problem: words.refused(words.version) };
  const { success, output } = v.safeParse(linkSchema, data);
  if (!success) return { problem: words.refused(words.unreadable) };
  const { game, a, b, ...fields } = output;
  const stray = [a, b ?? {}]
    .flatMap(Object.entries<OptionValue>)
    .find(([option, value]) => !knowsRules(game, { [option]: value }));
  if (stray) return { problem: words.refused(words.badRule(quote(stray[0]), quote(stray[1]))) };
  const first = rulebook(game, { rules: a });
  return {
    draft: {
      ...fields,
      rounds: regrouped(fields.rounds),
      bankroll: regrouped(fields.bankroll),
      books: b ? [first, rulebook(game, { rules: b })] : [first],
    },
  };
}
