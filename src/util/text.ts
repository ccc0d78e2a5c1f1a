import { distance } from "fastest-levenshtein";

const LONGEST_QUOTE = 60;

/** Makes untrusted text safe for a terminal, by escaping control and text-direction characters. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Indented JSON that is safe for a terminal. `JSON.stringify` alone leaves DEL, C1 and direction characters raw. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");

/** Describes an untrusted value for an error message. A string is shortened, escaped and put in quotes. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return `"${printable(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)}"`;
  }
  if (Array.isArray(value)) return "a list";
  if (typeof value === "bigint") return `the BigInt ${value}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** `listOf(["a", "b", "c"], "or")` is "a, b or c". */
export function listOf(items: readonly unknown[], joiner: string): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The message for a name that is not among `known`, which suggests the nearest known name if it is close. */
export function unknownName(kind: string, name: unknown, known: readonly string[]): string {
  if (known.length === 0) return `Unknown ${kind} ${quote(name)}. There are none to choose from.`;
  const typed = String(name).slice(0, LONGEST_QUOTE).toLowerCase();
  const gap = (candidate: string): number =>
    typed.length > 2 && candidate.toLowerCase().includes(typed)
      ? 1
      : distance(typed, candidate.toLowerCase());
  const [nearest] = known.toSorted((a, b) => gap(a) - gap(b));
  const hint =
    nearest && gap(nearest) <= Math.max(1, nearest.length / 3) ? ` Did you mean "${nearest}"?` : "";
  return `Unknown ${kind} ${quote(name)}.${hint} Choose from ${listOf(known, "or")}.`;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A hand's total or a card's value, with a half as a fraction: `6½`. */
export const totalText = (total: number): string =>
  Number.isInteger(total) ? String(total) : `${Math.floor(total) || ""}½`;

/** Makes text safe between the tags of HTML or SVG. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[<&]/g, (char) => `&#${char.charCodeAt(0)};`);
