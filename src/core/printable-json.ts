import { printable } from "./errors.ts";

/** Indented JSON that is safe for a terminal. `JSON.stringify` alone leaves DEL, C1 and direction characters raw. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");
