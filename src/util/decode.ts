/** UTF-16 starts with a byte order mark or, since these texts begin in ASCII, with a zero beside the first letter. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

/** A file's text, without its byte order mark. `fallback` is the encoding of bytes that are neither UTF-16 nor UTF-8. */
export function decodeText(bytes: Uint8Array, fallback = "utf-8"): string {
  const utf16 = utf16Encoding(bytes);
  try {
    return new TextDecoder(utf16, { fatal: !utf16 }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, which has no dashes, daggers or curly quotes.
    const decoder = new TextDecoder(fallback);
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  }
}

const LINE_FEED = 0x0a;

/** The text of a stream of UTF-8 or UTF-16, piece by piece as it arrives. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes = decoder || start.length === 0 ? chunk : Uint8Array.from([...start, ...chunk]);
    // The encoding shows in two bytes, but a lone line feed is a whole line, whose sender may be waiting for an answer.
    if (!decoder && bytes.length < 2 && bytes[0] !== LINE_FEED) start = bytes;
    else {
      decoder ??= new TextDecoder(utf16Encoding(bytes));
      yield decoder.decode(bytes, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decodeText(start);
}
