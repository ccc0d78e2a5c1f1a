import { stripVTControlCharacters, styleText } from "node:util";
import { printableJson } from "../../util/text.ts";

export type Style = Parameters<typeof styleText>[0];

const WIDEST_TEXT = 100;

export const hasColour =
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const paint = (style: Style, text: string): string =>
  hasColour ? styleText(style, text, { validateStream: false }) : text;

export const print = (...lines: readonly string[]): void =>
  void process.stdout.write(`${lines.join("\n")}\n`);
export const printJson = (value: unknown): void => print(printableJson(value));

export const hasStatusLine = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";

/** Rewrites one line on stderr, where the terminal can. An empty text clears it. */
export function showStatus(text: string): void {
  const { stderr } = process;
  if (hasStatusLine) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
}

const numberFormat = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export const formatNumber = (amount: number): string => numberFormat.format(amount);
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatNet(net: number): string {
  if (net === 0) return "0";
  return net > 0 ? paint("green", `+${formatNumber(net)}`) : paint("red", formatNumber(net));
}

const widthOf = (text: string): number => stripVTControlCharacters(text).length;

/** Lines of aligned columns. Cells may be coloured, and rows may be short. */
export function columns(rows: readonly (readonly string[])[], indent = ""): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, index: number): string[] =>
    widths[index] ? [cell + " ".repeat(widths[index] - widthOf(cell))] : [];
  return rows.map((row) => (indent + row.flatMap(pad).join("  ")).trimEnd());
}

/** Lines that fit the terminal: the first after `lead`, the rest hanging under it. */
export function wrap(text: string, lead = ""): string[] {
  const room = Math.min(process.stdout.columns || WIDEST_TEXT, WIDEST_TEXT) - widthOf(lead);
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) < room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(widthOf(lead))) + line);
}
