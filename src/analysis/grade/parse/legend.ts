// Stage 3: the text outside the blocks gives the legend, and the rest of that text is accounted for.
import type { HandMove } from "../../solver/hand-rules.ts";
import { explainsDigits } from "./conditions.ts";
import { amendedMeaning, definedMeaning, definitionsIn } from "./definitions.ts";
import { type Excerpt, type NoteSet, refuseChart, type SourceLocation } from "./diagnostics.ts";
import { categoryOfTitle, columnPastAce, stateOfTitle } from "./labels.ts";
import {
  type CellMeaning,
  FOOTNOTE_MARK,
  isBlank,
  isMoveText,
  isValidFallbackList,
  mentionsMove,
  phraseMeaning,
  usualMeaning,
} from "./moves.ts";
import { CHART_LIMITS, type TextLine } from "./sheet.ts";
import { toEnglish } from "./translate.ts";

interface CodeDefinition {
  readonly code: string;
  readonly meaning: CellMeaning | "unclear";
  /** The definition says no more than the code usually means, as in `Ds = double`. */
  readonly addsNothing: boolean;
  readonly line: TextLine;
}

interface Footnote {
  readonly mark: string;
  readonly phrase: string;
  readonly line: TextLine;
}

const RAISE: CellMeaning = { moves: ["raise"] };

const MAX_LINES_SHOWN = 100;
const MIN_MOVES_IN_A_ROW = 8;

const HAND_MENTION =
  /\b(hard|soft|pair of) ?(\d|[a-z]+teen)|\bpairs?\b|\b(aces|twos|threes|fours|fives|sixes|sevens|eights|nines|tens|twelves|(thir|four|fif|six|seven|eigh|nine)teens?|trece|catorce|quince|dieci[a-z]+)\b|\b(a[-,/]?[2-9a]|([2-9t]|10)[-,/]?\6|([2-9]|10)'?s)\b|[\dat] ?(vs?\.?|versus|against) ?(an? |dealer )?[\dat]|(?<![\w.,/:-]|illustrious )(1[2-9]|20)(?![\w%]|[.,/:-]\d)/;

interface Lettering {
  readonly note: "spanish-letters" | "italian-letters";
  /** The letters of hit and stand, by which a chart shows that it has this lettering. */
  readonly telltales: readonly string[];
  readonly moves: Readonly<Record<string, HandMove>>;
  /** In a game with a raise, this letter stands for it. */
  readonly raise: string;
}

/** The codes of the translated chart screens, which people copy without their legends. */
const LETTERINGS: readonly Lettering[] = [
  {
    note: "spanish-letters",
    telltales: ["p", "m"],
    moves: { p: "hit", m: "stand", d: "double", s: "split", r: "surrender" },
    raise: "s",
  },
  {
    note: "italian-letters",
    telltales: ["c", "s"],
    moves: { c: "hit", s: "stand", r: "double", d: "split", e: "surrender" },
    raise: "r",
  },
];

const mentionsHandOrMove = (text: string): boolean =>
  mentionsMove(text) || HAND_MENTION.test(toEnglish(text));
const excerptOf = ({ cells, at }: TextLine): Excerpt => ({ text: cells.join(" "), at });
const keyOf = ({ meaning }: CodeDefinition): string =>
  meaning === "unclear"
    ? meaning
    : `${meaning.moves} ${meaning.answer} ${meaning.needsDas === true} ${meaning.hitFrom} ${meaning.hitForBonus}`;

/** The items that pass the test, or all of them if none does. */
function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}

/** A sheet's own legend takes precedence over the rest of its workbook, and the workbook's over other files. */
function nearest<Item extends { line: TextLine }>(
  items: readonly Item[],
  { file, sheet }: SourceLocation,
): readonly Item[] {
  const inFile = preferring(items, ({ line }) => line.at.file === file);
  return preferring(inFile, ({ line }) => line.at.sheet === sheet);
}

/** The codes that the files define, in lines such as `D = double, else stand` and in footnotes. */
export class ChartLegend {
  /** The lettering that the cells are in, though no legend says so. */
  readonly lettering: Lettering | undefined;
  readonly #hasRaise: boolean;
  /** The lines that explain a code of the chart in words that are not known. */
  readonly #misunderstood = new Set<TextLine>();
  /** By code, in lower case. */
  readonly #definitions = new Map<string, CodeDefinition[]>();
  readonly #misunderstoodByCode = new Map<string, TextLine>();
  readonly #footnotes: Footnote[] = [];
  /** For each line of the legend, the parts that have had no effect. */
  readonly #unread = new Map<TextLine, Set<string>>();

  /** `texts` are the chart's cells. */
  constructor(lines: readonly TextLine[], texts: readonly string[], hasRaise: boolean) {
    this.#hasRaise = hasRaise;
    // A middle dot is a blank cell, but also parts the phrases of a caption: "6 decks · Surrender".
    const used = new Set(texts.filter((text) => text && text !== "·").map((text) => text.toLowerCase()));
    const inDigits = [...used].some((text) => /^\d$/.test(text));
    const isUsed = (code: string): boolean => used.has(code.toLowerCase()) || (inDigits && /^\d$/.test(code));
    for (const line of lines) this.#read(line, isUsed);
    this.lettering = LETTERINGS.find(({ telltales, moves }) => {
      const fits = new RegExp(`^[${Object.keys(moves).join("")}]{1,4}$|\\d`);
      return (
        telltales.every((code) => used.has(code) && !this.explains(code)) &&
        [...used].every((text) => isBlank(text) || fits.test(text))
      );
    });
  }

  #lettered(code: string): CellMeaning | undefined {
    const { moves = {}, raise }: Partial<Lettering> = this.lettering ?? {};
    if (this.#hasRaise && code === raise) return RAISE;
    const move = code.length === 1 && moves[code];
    return move ? { moves: [move] } : undefined;
  }

  #read(line: TextLine, isUsed: (code: string) => boolean): void {
    if (explainsDigits(toEnglish(line.cells.join(" ")))) {
      this.#unread.set(line, new Set());
      return;
    }
    const { codes, footnotes, preamble } = definitionsIn(line.cells, isUsed);
    const unread = new Set([preamble, ...footnotes.map(({ phrase }) => phrase)]);
    let isLegend = footnotes.length > 0;
    for (const { code, phrase } of codes) {
      const usual = usualMeaning(code);
      const [sentence = "", ...more] = toEnglish(phrase).split(/\.\s(?!if|else|otherwise|but|except|unless)/);
      const isRaise = this.#hasRaise && code.length === 1 && /^raise\W*$/.test(sentence);
      const meaning = isRaise ? RAISE : definedMeaning(sentence, usual);
      const isCode = isUsed(code) || usual !== undefined || (!/\d/.test(code) && !/^[at]{2}$/i.test(code));
      unread.add(meaning && meaning !== "unclear" && isCode ? more.join(". ") : `${code} ${phrase}`);
      if (!meaning) {
        if (isUsed(code) && /\p{L}{3}/u.test(phrase)) {
          this.#misunderstood.add(line);
          this.#misunderstoodByCode.set(code.toLowerCase(), line);
        }
        continue;
      }
      isLegend ||= isCode && meaning !== "unclear";
      const addsNothing =
        meaning !== "unclear" &&
        meaning.moves.length === 1 &&
        !meaning.needsDas &&
        !meaning.hitForBonus &&
        meaning.hitFrom === usual?.hitFrom &&
        meaning.moves[0] === usual?.moves[0];
      const definitions = this.#definitions.get(code.toLowerCase()) ?? [];
      definitions.push({ code, meaning: addsNothing && usual ? usual : meaning, addsNothing, line });
      this.#definitions.set(code.toLowerCase(), definitions);
    }
    this.#footnotes.push(...footnotes.map(({ code, phrase }) => ({ mark: code, phrase, line })));
    if (isLegend) this.#unread.set(line, unread);
  }

  /** Whether the line may state a rule that the grade does not follow. Ask only after every cell has been read. */
  mayHoldRule(line: TextLine): boolean {
    return (
      this.#misunderstood.has(line) ||
      mentionsHandOrMove([...(this.#unread.get(line) ?? line.cells)].join(" ").trim()) ||
      (!this.includes(line) && line.cells.some(isMoveText)) ||
      line.cells.some((cell) => cell.length >= CHART_LIMITS.cellLength - 1)
    );
  }

  /** If a line explained this unreadable cell in unknown words, refuses the chart and cites that line. */
  checkWording(cell: Excerpt): void {
    const line = this.#misunderstoodByCode.get(cell.text.toLowerCase());
    if (line) refuseChart({ code: "unclear-legend", cell, legend: excerptOf(line) });
  }

  includes(line: TextLine): boolean {
    return this.#unread.has(line);
  }

  explains(code: string): boolean {
    return this.#definitions.has(code.toLowerCase());
  }

  /** Whether the cell ends in a mark that neither a footnote nor the legend explains. */
  lacksFootnote(text: string): boolean {
    const mark = FOOTNOTE_MARK.exec(text)?.[0];
    return mark !== undefined && !this.explains(text) && !this.#footnotes.some((each) => each.mark === mark);
  }

  /** Whether the legend has the code in this letter case, for a chart that tells `D` from `d`. */
  spells(code: string): boolean {
    return this.#definitions.get(code.toLowerCase())?.some((each) => each.code === code) ?? false;
  }

  #defined(cell: Excerpt): CellMeaning | undefined {
    const all = nearest(this.#definitions.get(cell.text.toLowerCase()) ?? [], cell.at);
    const spelt = preferring(all, ({ code }) => code === cell.text);
    const definitions = preferring(spelt, ({ addsNothing }) => !addsNothing);
    const first = definitions.find(({ meaning }) => meaning === "unclear") ?? definitions[0];
    if (!first) return this.#lettered(cell.text.toLowerCase());
    if (first.meaning === "unclear")
      refuseChart({ code: "unclear-legend", cell, legend: excerptOf(first.line) });
    const rival = definitions.find((other) => keyOf(other) !== keyOf(first));
    if (rival)
      refuseChart({
        code: "defined-twice",
        cell,
        first: excerptOf(first.line),
        second: excerptOf(rival.line),
      });
    return first.meaning;
  }

  /** Reads a code such as `Dp`, `2/0` or `M4` from the codes of its parts. */
  #compound({ text, at }: Excerpt): CellMeaning | undefined {
    const [, code, digit] = /^([a-z]{1,2})([3-6])$/i.exec(text) ?? [];
    const move = code && (this.#defined({ text: code, at }) ?? this.#compound({ text: code, at }));
    if (move) return { ...move, hitFrom: Number(digit) };
    const parts = text.includes("/") ? text.split(/ ?\/ ?/) : /^[a-z]{2,4}$/i.test(text) ? [...text] : [];
    if (!this.lettering && !parts.every((part) => this.explains(part))) return undefined;
    const moves = parts.flatMap((part) => this.#defined({ text: part, at })?.moves.slice(0, 1) ?? []);
    if (moves.length < parts.length || !isValidFallbackList(moves)) return undefined;
    return { moves, needsDas: moves[0] === "split" };
  }

  /** The legend's meaning for a cell, if it gives one. A definition that is only partly understood is refused. */
  meaningOf(cell: Excerpt, canSplit: boolean): CellMeaning | undefined {
    const { text, at } = cell;
    const mark = FOOTNOTE_MARK.exec(text)?.[0];
    if (!mark || this.explains(text)) {
      const own = this.#defined(cell);
      const compound = own || phraseMeaning(text) ? undefined : this.#compound(cell);
      // Where S is split, Ds on a total still means what it usually does.
      return own ?? (canSplit || !compound?.moves.includes("split") ? compound : undefined);
    }
    const bare = text.replace(FOOTNOTE_MARK, "");
    const own = this.meaningOf({ text: bare, at }, canSplit);
    const footnote = nearest(
      this.#footnotes.filter((each) => each.mark === mark),
      at,
    ).at(-1);
    if (!footnote) return own;
    const usual = own ?? usualMeaning(bare);
    const whole = phraseMeaning(footnote.phrase);
    const meaning =
      amendedMeaning(toEnglish(footnote.phrase), usual) ?? (whole?.moves[0] === usual?.moves[0] && whole);
    if (!meaning) refuseChart({ code: "unclear-legend", cell, legend: excerptOf(footnote.line) });
    this.#unread.get(footnote.line)?.delete(footnote.phrase);
    return meaning;
  }
}

/** "Soft totals (A,2 to A,9)" is a title. "Surrender: 16 against 10" only begins like one. */
function isTitle(cell: string): boolean {
  if (stateOfTitle(cell)) return true;
  // "Surrender vs" heads a column of up cards, which is not read.
  if (!categoryOfTitle(cell) || (mentionsMove(cell) && /\bvs\W*$/i.test(cell))) return false;
  const [first = "", ...others] = cell.split(/[:(]| - /);
  const rest = others.join(" ");
  if (!categoryOfTitle(first))
    return !mentionsHandOrMove(first) && categoryOfTitle(rest.replace(/[:(]| - /g, " ")) !== undefined;
  return mentionsMove(first)
    ? !mentionsHandOrMove(rest) && !/\d|always|never/.test(toEnglish(rest))
    : !mentionsMove(rest);
}

/** Refuses a row of moves that was found in no block, because a grade without it would mislead. */
export function checkNoStrayRows(lines: readonly TextLine[], legend: ChartLegend): void {
  const isMove = (word: string): boolean => isMoveText(word) || legend.explains(word);
  const lost = lines.find(({ cells }) => {
    const words = cells.flatMap((cell) => (isMove(cell) ? [cell] : cell.split(/[\s,;|"]+/))).filter(Boolean);
    const moves = words.filter(isMove);
    const repeat = 2 * new Set(moves).size <= moves.length;
    return moves.length >= MIN_MOVES_IN_A_ROW && repeat && 3 * moves.length >= 2 * words.length;
  });
  if (!lost) return;
  for (const { cells, at } of lines.slice(0, lines.indexOf(lost))) {
    const text = columnPastAce(cells);
    if (text) refuseChart({ code: "extra-columns", cell: { text, at } });
  }
  refuseChart({ code: "stray-row", row: { text: lost.cells.join(" "), at: lost.at } });
}

/** Shows each line that may state a rule, because the grade does not follow it, and counts the other lines. */
export function noteIgnoredLines(lines: readonly TextLine[], legend: ChartLegend, notes: NoteSet): void {
  const ignored = lines.filter(({ cells }) => !cells.every(isTitle));
  const rules = new Set(ignored.filter((line) => legend.mayHoldRule(line)));
  const others = ignored.filter((line) => !rules.has(line) && !legend.includes(line));
  for (const { at, cells } of [...rules].slice(0, MAX_LINES_SHOWN))
    notes.add({ code: "skipped", at, text: cells.join(" ").slice(0, CHART_LIMITS.cellLength) });
  const unshown = [...rules][MAX_LINES_SHOWN];
  if (unshown) notes.add({ code: "more-skipped", at: unshown.at, count: rules.size - MAX_LINES_SHOWN });
  if (others[0]) notes.add({ code: "other-lines", at: others[0].at, count: others.length });
}
