// The lab's settings in an address: JSON in base64url, which chat programs do not break up.
import * as v from "valibot";
import type { OptionValue, Rules } from "../../core/options.ts";
import { type GameId, knowsRules } from "../../games/index.ts";
import { quote } from "../../util/text.ts";
import { labText } from "../i18n/screens.ts";

const words = labText.link;

export const rulesSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export function encodeJson(data: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decodeJson(link: string): unknown {
  try {
    const bytes = Uint8Array.from(atob(link.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** The `problem` is in the page's language. */
export function readLink<Data>(
  link: string,
  latest: number,
  schema: v.GenericSchema<unknown, Data>,
): { data: Data; problem?: undefined } | { data?: undefined; problem: string } {
  const json = decodeJson(link);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(latest)) }), json))
    return { problem: words.refused(words.version) };
  const parsed = v.safeParse(schema, json);
  return parsed.success ? { data: parsed.output } : { problem: words.refused(words.unreadable) };
}

/** Why a link with these rules is refused, if it is. */
export function unknownRuleIn(game: GameId, ...ruleSets: Rules[]): string | undefined {
  const unknown = ruleSets
    .flatMap(Object.entries<OptionValue>)
    .find(([option, value]) => !knowsRules(game, { [option]: value }));
  return unknown && words.refused(words.badRule(quote(unknown[0]), quote(unknown[1])));
}
