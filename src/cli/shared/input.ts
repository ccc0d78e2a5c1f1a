import { closeSync, openSync, readSync } from "node:fs";
import { badInput, UpcardError } from "../../core/errors.ts";
import { decodeStream, decodeText } from "../../util/decode.ts";
import { printable } from "../../util/text.ts";

export const MEGABYTE = 1_000_000;
export const LARGEST_HISTORY = 100 * MEGABYTE;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "part of its path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Runs `action`, turning the system's errors into plain ones that name the file. */
export function withFileErrors<T>(verb: "read" | "write", path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof UpcardError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw badInput(`Cannot ${verb} "${path}": ${CAUSES[code] ?? message}.`);
  }
}

/** Counts bytes while reading, because the path may be a pipe, whose size is not known in advance. */
function readUpTo(path: string, maxBytes: number): Buffer {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(MEGABYTE);
    const chunks: Buffer[] = [];
    for (let size = 0; size <= maxBytes; ) {
      const count = readSync(file, buffer);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, count)));
      size += count;
    }
    throw badInput(`"${path}" is over the limit of ${maxBytes / MEGABYTE} MB. Is it the right file?`);
  } finally {
    closeSync(file);
  }
}

export const readBytes = (path: string, maxBytes: number): Buffer =>
  withFileErrors("read", path, () => readUpTo(path, maxBytes));

/** `what` names the text at the start of an error message, such as "The line". */
export function parseJson(text: string, what: string): unknown {
  const json = text.trim();
  if (json === "") throw badInput(`${what} is empty. It should hold a JSON object.`);
  try {
    return JSON.parse(json);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/\s+/g, " ").replace(" is not valid JSON", "");
    throw badInput(`${what} is not valid JSON: ${printable(cause).replace(/\.*$/, ".")}`);
  }
}

export function readJson(path: string, maxBytes: number): unknown {
  return parseJson(decodeText(readBytes(path, maxBytes)), `"${path}"`);
}

/** In characters. */
export const LONGEST_LINE = 1_000_000;

/**
 * The lines of a stream, in groups as they arrive. A line longer than `LONGEST_LINE` is cut to one character
 * more than that, so that memory stays bounded and the caller can still tell that the line was too long.
 */
export async function* lineGroups(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const cut = (line: string): string => line.slice(0, LONGEST_LINE + 1);
  let partial = "";
  for await (const text of decodeStream(input)) {
    const lines = text.split("\n");
    lines[0] = partial.length > LONGEST_LINE ? partial : partial + lines[0];
    partial = cut(lines.pop() ?? "");
    if (lines.length > 0) yield lines.map(cut);
  }
  if (partial !== "") yield [partial];
}
