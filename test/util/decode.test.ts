import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { decodeStream, decodeText } from "../../src/util/decode.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const UNICODE = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": utf16,
  "UTF-16LE with a BOM": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16(text).swap16(),
  "UTF-16BE with a BOM": (text) => utf16(`\ufeff${text}`).swap16(),
};
const TEXTS = ["", "q", "10\r\n", '{"cards":"K♠ 9"}', "½-3½;Plántate\n17 o más;🟥", "a \ufffd kept"];

async function streamed(chunks) {
  let text = "";
  for await (const piece of decodeStream(Readable.from(chunks))) text += piece;
  return text;
}

describe.each(Object.entries(UNICODE))("%s", (_name, encode) => {
  test.each(TEXTS)("%j is read from a file, whatever the fallback", (text) => {
    expect([decodeText(encode(text)), decodeText(encode(text), "windows-1252")]).toEqual([text, text]);
  });

  test.each(TEXTS)("%j is read from a stream, wherever it is cut", async (text) => {
    const bytes = encode(text);
    for (let cut = 0; cut <= bytes.length; cut++)
      expect(await streamed([bytes.subarray(0, cut), bytes.subarray(cut)])).toBe(text);
    expect(await streamed([...bytes].map((byte) => Uint8Array.of(byte)))).toBe(text);
  });
});

test("bytes that are not Unicode are read in the fallback encoding", () => {
  expect(decodeText(Buffer.from("17 o m\xe1s;4\xbd", "latin1"), "windows-1252")).toBe("17 o más;4½");
});

test("Windows-1252 keeps the signs that Latin-1 lacks", () => {
  expect(decodeText(Buffer.from("5\x968 D\x86 don\x92t", "latin1"), "windows-1252")).toBe("5–8 D† don’t");
});

test("without a fallback, a bad byte spoils only itself", async () => {
  const bytes = Buffer.concat([Buffer.from("\ufeffa"), Uint8Array.of(0xe1), Buffer.from("\nK♠")]);
  expect([decodeText(bytes), await streamed([bytes])]).toEqual(["a\ufffd\nK♠", "a\ufffd\nK♠"]);
  expect(decodeText(utf16("ab").subarray(0, 3), "windows-1252")).toBe("a\ufffd");
});

test("a first line that is empty is passed on without waiting for more", async () => {
  const input = new Readable({ read() {} });
  input.push("\n");
  expect((await decodeStream(input).next()).value).toBe("\n");
});
