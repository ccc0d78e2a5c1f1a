import { UpcardError } from "../../core/errors.ts";
import { decodeStream } from "../../util/decode.ts";
import { printable } from "../../util/text.ts";

/** In characters. */
export const LONGEST_LINE = 1_000_000;

/**
 * The lines of a stream, in groups as they arrive. A line longer than `LONGEST_LINE` is cut to one character
 * more than that, so the reader can tell, and memory stays bounded.
 */
export async function* lineGroups(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const cut = (line: string): string => line.slice(0, LONGEST_LINE + 1);
  let open = "";
  for await (const text of decodeStream(input)) {
    const lines = text.split("\n");
    lines[0] = open.length > LONGEST_LINE ? open : open + lines[0];
    open = cut(lines.pop() ?? "");
    if (lines.length > 0) yield lines.map(cut);
  }
  if (open !== "") yield [open];
}

/** `what` names the text in the error, capitalised. */
export function parseJson(text: string, what: string): unknown {
  const json = text.trim();
  if (json === "") throw new UpcardError("bad-input", `${what} is empty. It should hold a JSON object.`);
  try {
    return JSON.parse(json);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/\s+/g, " ").replace(" is not valid JSON", "");
    throw new UpcardError("bad-input", `${what} is not valid JSON: ${printable(cause).replace(/\.*$/, ".")}`);
  }
}
