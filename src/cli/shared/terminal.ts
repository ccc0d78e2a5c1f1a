import type { Readable, Writable } from "node:stream";
import { stripVTControlCharacters, styleText } from "node:util";
import { printableJson } from "../../util/text.ts";

export type Style = Parameters<typeof styleText>[0];

interface Tty {
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** What the commands use of Node's `process`. A test can pass its own, and so run a command in process. */
export interface ProcessIo {
  readonly stdin: Readable & Tty;
  readonly stdout: Writable & Tty;
  readonly stderr: Writable & Tty;
  readonly env: NodeJS.ProcessEnv;
  on(signal: NodeJS.Signals, listener: () => void): unknown;
}

const MAX_TEXT_WIDTH = 100;

let numberFormat: Intl.NumberFormat | undefined;

export function formatNumber(amount: number): string {
  // The first format that a process makes loads the locale data, which many commands never need.
  numberFormat ??= new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
  return numberFormat.format(amount);
}

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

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

/** One command's input and output. The methods are arrow functions, so that callers can destructure them. */
export class Terminal {
  readonly io: ProcessIo;
  readonly hasColour: boolean;
  readonly hasStatusLine: boolean;
  /** Set by a check that finds a problem, which makes the exit status 1. */
  checkFailed = false;

  constructor(io: ProcessIo) {
    const { stdout, stderr, env } = io;
    this.io = io;
    this.hasColour = Boolean(stdout.isTTY) && !env.NO_COLOR && env.TERM !== "dumb";
    this.hasStatusLine = Boolean(stderr.isTTY) && env.TERM !== "dumb";
  }

  print = (...lines: readonly string[]): void => void this.io.stdout.write(`${lines.join("\n")}\n`);
  printJson = (value: unknown): void => this.print(printableJson(value));
  warn = (...lines: readonly string[]): void => void this.io.stderr.write(`${lines.join("\n")}\n`);

  /** Rewrites one line on stderr, if the terminal can. An empty text clears the line. */
  showStatus = (text: string): void => {
    const { stderr } = this.io;
    if (this.hasStatusLine) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
  };

  paint = (style: Style, text: string): string =>
    this.hasColour ? styleText(style, text, { validateStream: false }) : text;
  bold = (text: string): string => this.paint("bold", text);

  /** Chips won, in green, or lost, in red. */
  paintNet = (net: number): string => {
    if (net === 0) return "0";
    return net > 0 ? this.paint("green", `+${formatNumber(net)}`) : this.paint("red", formatNumber(net));
  };

  /** Breaks a text into lines that fit the terminal. The first follows `lead`, and the rest are indented to match. */
  wrap = (text: string, lead = ""): string[] => {
    const room = Math.min(this.io.stdout.columns || MAX_TEXT_WIDTH, MAX_TEXT_WIDTH) - widthOf(lead);
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(`${last} ${word}`) < room)
        lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines.map((line, index) => (index === 0 ? lead : " ".repeat(widthOf(lead))) + line);
  };

  /** Calls `listener` for each of these signals, which then no longer end the process. */
  onSignals = (signals: readonly NodeJS.Signals[], listener: () => void): void => {
    for (const signal of signals) this.io.on(signal, listener);
  };
}
