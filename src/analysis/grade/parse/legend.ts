import { HAND_MOVES } from "../../solver/model.ts";
import { amendedPlay, definitionsIn, explainedPlay } from "./definitions.ts";
import type { Place } from "./diagnostics.ts";
import { type Excerpt, refuse } from "./diagnostics.ts";
import { isBlank, isSensible, type Play, readPhrase, readPlay } from "./moves.ts";
import type { Line } from "./sheet.ts";
import { inEnglish } from "./spanish.ts";

interface Meaning {
  readonly code: string;
  readonly play: Play | "unclear";
  /** It says no more than the code usually does, as in `Ds = double`. */
  readonly addsNothing: boolean;
  readonly line: Line;
}

interface Footnote {
  readonly mark: string;
  readonly phrase: string;
  readonly line: Line;
}

const MARK = /[*†‡]{1,3}$/;
const SPANISH_LETTERS = { hit: "p", stand: "m", double: "d", split: "s", surrender: "r" };
const SPANISH = new Map(HAND_MOVES.map((move): [string, Play] => [SPANISH_LETTERS[move], { moves: [move] }]));

const excerptOf = ({ cells, at }: Line): Excerpt => ({ text: cells.join(" "), at });
const keyOf = ({ play }: Meaning): string =>
  play === "unclear" ? play : `${play.moves} ${play.answer} ${play.needsDouble === true}`;

/** Those that pass the test, or all if none does. */
function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}

/** A sheet's own legend comes before its workbook's, and that before another file's. */
function nearest<Item extends { line: Line }>(
  items: readonly Item[],
  { file, sheet }: Place,
): readonly Item[] {
  const inFile = preferring(items, ({ line }) => line.at.file === file);
  return preferring(inFile, ({ line }) => line.at.sheet === sheet);
}

/** What the files explain for themselves, in lines such as `D = double, else stand` and in footnotes. */
export class Legend {
  /** No legend says so, but the cells are the letters of the Spanish screen, where P is pedir. */
  readonly hasSpanishLetters: boolean;
  /** The lines that explain a code of the chart in words that are not known. */
  readonly misunderstood = new Set<Line>();
  /** By code, in lower case. */
  readonly #meanings = new Map<string, Meaning[]>();
  readonly #inUnknownWords = new Map<string, Line>();
  readonly #footnotes: Footnote[] = [];
  /** The parts of each line that have had no effect. A line with none of a legend's parts is absent. */
  readonly #unread = new Map<Line, Set<string>>();

  /** `texts` are the chart's cells. */
  constructor(lines: readonly Line[], texts: readonly string[]) {
    const used = new Set(texts.filter(Boolean).map((text) => text.toLowerCase()));
    const inDigits = [...used].some((text) => /^\d$/.test(text));
    const isUsed = (code: string): boolean => used.has(code.toLowerCase()) || (inDigits && /^\d$/.test(code));
    for (const line of lines) this.#read(line, isUsed);
    this.hasSpanishLetters =
      ["m", "p"].every((code) => used.has(code) && !this.explains(code)) &&
      [...used].every((text) => isBlank(text) || /^[pmdsr]{1,4}$|\d/.test(text));
  }

  #read(line: Line, isUsed: (code: string) => boolean): void {
    const { codes, footnotes, preamble } = definitionsIn(line.cells, isUsed);
    const unread = new Set([preamble, ...footnotes.map(({ phrase }) => phrase)]);
    let isLegend = footnotes.length > 0;
    for (const { code, phrase } of codes) {
      const usual = readPlay(code);
      const [sentence = "", ...more] = inEnglish(phrase).split(/\.\s(?!if|else|otherwise|but|except|unless)/);
      const play = explainedPlay(sentence, usual);
      const isCode = isUsed(code) || usual !== undefined || (!/\d/.test(code) && !/^[at]{2}$/i.test(code));
      unread.add(play && play !== "unclear" && isCode ? more.join(". ") : `${code} ${phrase}`);
      if (!play) {
        if (isUsed(code) && /\p{L}{3}/u.test(phrase)) {
          this.misunderstood.add(line);
          this.#inUnknownWords.set(code.toLowerCase(), line);
        }
        continue;
      }
      isLegend ||= isCode && play !== "unclear";
      const addsNothing =
        play !== "unclear" &&
        play.moves.length === 1 &&
        !play.needsDouble &&
        play.moves[0] === usual?.moves[0];
      const meanings = this.#meanings.get(code.toLowerCase()) ?? [];
      meanings.push({ code, play: addsNothing && usual ? usual : play, addsNothing, line });
      this.#meanings.set(code.toLowerCase(), meanings);
    }
    this.#footnotes.push(...footnotes.map(({ code, phrase }) => ({ mark: code, phrase, line })));
    if (isLegend) this.#unread.set(line, unread);
  }

  /** The words of a line that explained nothing. Ask once every cell has been read. */
  unreadIn(line: Line): string {
    return [...(this.#unread.get(line) ?? line.cells)].join(" ").trim();
  }

  /** For a cell that cannot be read: refuses it in the name of the line that tried to explain it, if one did. */
  checkWording(cell: Excerpt): void {
    const line = this.#inUnknownWords.get(cell.text.toLowerCase());
    if (line) refuse({ code: "unclear-legend", cell, legend: excerptOf(line) });
  }

  isPartOf(line: Line): boolean {
    return this.#unread.has(line);
  }

  explains(code: string): boolean {
    return this.#meanings.has(code.toLowerCase());
  }

  /** Whether the legend has this very spelling, where a chart tells `D` from `d`. */
  spells(code: string): boolean {
    return this.#meanings.get(code.toLowerCase())?.some((meaning) => meaning.code === code) ?? false;
  }

  #defined(cell: Excerpt): Play | undefined {
    const all = nearest(this.#meanings.get(cell.text.toLowerCase()) ?? [], cell.at);
    const spelt = preferring(all, ({ code }) => code === cell.text);
    const meanings = preferring(spelt, ({ addsNothing }) => !addsNothing);
    const first = meanings.find(({ play }) => play === "unclear") ?? meanings[0];
    if (!first) return this.hasSpanishLetters ? SPANISH.get(cell.text.toLowerCase()) : undefined;
    if (first.play === "unclear") refuse({ code: "unclear-legend", cell, legend: excerptOf(first.line) });
    const rival = meanings.find((meaning) => keyOf(meaning) !== keyOf(first));
    if (rival)
      refuse({ code: "defined-twice", cell, first: excerptOf(first.line), second: excerptOf(rival.line) });
    return first.play;
  }

  /** `Dp` or `2/0`, from the codes for its single moves. */
  #compound({ text, at }: Excerpt): Play | undefined {
    const parts = text.includes("/") ? text.split(/ ?\/ ?/) : /^[a-z]{2,4}$/i.test(text) ? [...text] : [];
    if (!this.hasSpanishLetters && !parts.every((part) => this.explains(part))) return undefined;
    const moves = parts.flatMap((part) => this.#defined({ text: part, at })?.moves.slice(0, 1) ?? []);
    if (moves.length < parts.length || !isSensible(moves)) return undefined;
    return { moves, needsDouble: moves[0] === "split" };
  }

  /** The file's own meaning for a cell. One that is only partly understood is refused. */
  playOf(cell: Excerpt, canSplit: boolean): Play | undefined {
    const { text, at } = cell;
    const mark = MARK.exec(text)?.[0];
    if (!mark || this.explains(text)) {
      const own = this.#defined(cell);
      const compound = own || readPhrase(text) ? undefined : this.#compound(cell);
      // Where S is split, Ds on a total still means what it usually does.
      return own ?? (canSplit || !compound?.moves.includes("split") ? compound : undefined);
    }
    const bare = text.replace(MARK, "");
    const own = this.playOf({ text: bare, at }, canSplit);
    const footnote = nearest(
      this.#footnotes.filter((each) => each.mark === mark),
      at,
    ).at(-1);
    if (!footnote) return own;
    const usual = own ?? readPlay(bare);
    const whole = readPhrase(footnote.phrase);
    const play =
      amendedPlay(inEnglish(footnote.phrase), usual) ?? (whole?.moves[0] === usual?.moves[0] && whole);
    if (!play) refuse({ code: "unclear-legend", cell, legend: excerptOf(footnote.line) });
    this.#unread.get(footnote.line)?.delete(footnote.phrase);
    return play;
  }
}
