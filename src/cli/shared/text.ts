import { TextDecoder } from "node:util";
import { UpcardError } from "../../core/errors.ts";
import { printable } from "../../util/text.ts";

/** In characters. */
export const LONGEST_LINE = 1_000_000;

/** UTF-8, or the UTF-16 that Windows PowerShell writes. The first two bytes tell which; a BOM is dropped. */
export function decoderFor([first, second]: Uint8Array): TextDecoder {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le");
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be");
  return new TextDecoder();
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    const bytes = decoder ? chunk : Buffer.concat([held, chunk]);
    if (!decoder && bytes.length < 2 && bytes[0] !== 0x0a) {
      held = bytes;
      continue;
    }
    decoder ??= decoderFor(bytes);
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(held);
}

/**
 * The lines of a stream, in groups as they arrive. A line longer than `LONGEST_LINE` is cut to one character
 * more than that, so the reader can tell, and memory stays bounded.
 */
export async function* lineGroups(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const cut = (line: string): string => line.slice(0, LONGEST_LINE + 1);
  let open = "";
  for await (const text of decode(input)) {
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
