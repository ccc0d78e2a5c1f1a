import * as v from "valibot";
import { COUNT_SYSTEMS } from "../../analysis/counting/systems.ts";
import { UpcardError } from "../../core/errors.ts";
import { rulebook } from "../../games/index.ts";
import { labText } from "../text/lab.ts";
import { type Draft, FIELD_NAMES, LONGEST_FIELD, OWN_TAGS } from "./draft.ts";

const LINK_VERSION = 1;

const rules = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
const linkSchema = v.object({
  game: v.string(),
  a: rules,
  b: v.optional(rules),
  count: v.picklist(["", OWN_TAGS, ...COUNT_SYSTEMS.map(({ name }) => name)]),
  indices: v.boolean(),
  ...v.entriesFromList(FIELD_NAMES, v.pipe(v.string(), v.maxLength(LONGEST_FIELD))),
});

/** JSON in base64url, which chat programs leave whole. Every rule is named, so a new default changes no old link. */
export function writeLink({ books: [a, b], ...fields }: Draft): string {
  const json = JSON.stringify({ version: LINK_VERSION, game: a.id, a: a.rules, b: b?.rules, ...fields });
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function readLink(link: string): { draft: Draft } | { problem: string } {
  const words = labText.link;
  try {
    const bytes = Uint8Array.from(atob(link.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const data = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (data.version > LINK_VERSION) return { problem: words.damaged(words.version) };
    const { game, a, b, ...fields } = v.parse(linkSchema, data);
    const first = rulebook(game, { rules: a });
    return { draft: { ...fields, books: b ? [first, rulebook(game, { rules: b })] : [first] } };
  } catch (error) {
    return { problem: words.damaged(error instanceof UpcardError ? error.message : words.unreadable) };
  }
}
