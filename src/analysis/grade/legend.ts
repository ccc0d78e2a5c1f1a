import type { Found, RawCell } from "./block.ts";
import { isCodeWord, moveOfWord, type Play, readPhrase, readPlay } from "./plays.ts";
import { refuse } from "./problems.ts";

type Line = Found["rest"][number];

interface Explanation {
  readonly phrase: string;
  readonly line: Line;
}

const DEFINITION = /(?<=^|[\s,;|(])([a-z][a-z/]{0,2}[*†‡]{0,3}|-(?= ?[=:])) ?(?:[=:]| - ) ?/i;
const FOOTNOTE = /(?:^|\s)([*†‡]{1,3}) ?[=:]? ?/;
const MARK = /[*†‡]{1,3}$/;
/** Words that tie a move to certain hands, which one code cannot express. */
const QUALIFIED = /\b(but|except|unless|against|vs|versus|soft|hard)\b|\d/;
const BARRED =
  /(?:if|when) (?:you )?(?:(?:doubl\w+|surrender\w*|split\w*|it) (?:down )?)?(?:is )?(?:not|isn.t|can.?t|cannot)(?: (?:allowed|possible|permitted|offered|available|double|surrender|split))?(?: down)?|otherwise|else/;

const isCode = (cell: string): boolean => /^([a-z](\/?[a-z])?[*†‡]{0,3}|-)$/i.test(cell) || isCodeWord(cell);
const wordsOf = (phrase: string): string[] => phrase.match(/[a-z\d]+/g) ?? [];

/** "Stand if doubling is not allowed" and "only with DAS" amend a code's usual play. */
function amended(phrase: string, usual: Play | undefined): Play | undefined {
  if (!usual) return undefined;
  const [first] = usual.moves;
  const needsDouble = /^(only )?(if|with|when) (das|doubl\w+ after split\w*)( is)?( allowed| offered)?\W*$/;
  if ((first === "split" || usual.answer) && needsDouble.test(phrase)) return { ...usual, needsDouble: true };
  const [word = "", ...more] = wordsOf(phrase.replace(BARRED, ""));
  const fallback = BARRED.test(phrase) && more.length === 0 && moveOfWord(word);
  return first && fallback ? readPhrase(`${first} else ${fallback}`) : undefined;
}

/** Nothing if the phrase only describes the code, as in "take a card". */
function defined(whole: string, usual: Play | undefined): Play | "unclear" | undefined {
  const [phrase = ""] = whole.split(/\.\s(?!if|else|otherwise|but|except|unless)/);
  const words = wordsOf(phrase);
  const plain = amended(phrase, usual);
  if (plain) return plain;
  if (!moveOfWord(words.find((word) => !/^(if|allowed|possible|always|late)$/.test(word)) ?? ""))
    return words.map(moveOfWord).some((move) => move && !usual?.moves.includes(move)) ? "unclear" : undefined;
  return (!QUALIFIED.test(phrase) && readPhrase(phrase, true)) || "unclear";
}

/** What the file explains for itself, in lines such as `D = double, else stand` and in footnotes. */
export class Legend {
  /** The lines that were understood, and so are no mere titles. */
  readonly used = new Set<Line>();
  readonly #plays = new Map<string, Play>();
  readonly #unclear = new Map<string, Line>();
  readonly #footnotes = new Map<string, Explanation>();

  constructor(lines: readonly Line[]) {
    for (const line of lines) {
      const text = line.cells
        .map((cell) => (isCode(cell) ? `${cell}=` : cell.replace(/^=/, "")))
        .join(" ")
        .toLowerCase();
      const [body = "", ...notes] = text.split(FOOTNOTE);
      this.#define(body, line);
      for (let index = 0; index < notes.length; index += 2) {
        const [mark = "", phrase = ""] = notes.slice(index, index + 2);
        // A star may also be a list's bullet.
        if (phrase.search(DEFINITION) === 0) this.#define(phrase, line);
        else this.#footnotes.set(mark, { phrase, line });
      }
    }
  }

  #define(text: string, line: Line): void {
    const [, ...parts] = text.split(DEFINITION);
    for (let index = 0; index < parts.length; index += 2) {
      const [code = "", phrase = ""] = parts.slice(index, index + 2);
      const usual = readPlay(code);
      // "Y = split" must not spoil a block about surrender.
      const play = usual?.answer === undefined ? defined(phrase.trim(), usual) : usual;
      if (play === "unclear") this.#unclear.set(code, line);
      else if (play) {
        // "Ds = double" adds nothing to the code.
        const addsNothing = play.moves.length === 1 && !play.needsDouble && play.moves[0] === usual?.moves[0];
        this.#plays.set(code, addsNothing && usual ? usual : play);
        this.used.add(line);
      }
    }
  }

  explains(code: string): boolean {
    return this.#plays.has(code);
  }

  /** The file's own meaning for a cell. One that is only partly understood is refused. */
  playOf({ text, at }: RawCell): Play | undefined {
    const code = text.toLowerCase();
    const giveUp = (line: Line): never =>
      refuse({
        code: "unclear-legend",
        cell: { text, at },
        legend: { text: line.cells.join(" "), at: line.at },
      });
    const unclear = this.#unclear.get(code);
    if (unclear) giveUp(unclear);
    const mark = MARK.exec(code)?.[0];
    if (!mark || this.explains(code)) return this.#plays.get(code);
    const bare = text.replace(MARK, "");
    const own = this.playOf({ text: bare, at, ups: [] });
    const footnote = this.#footnotes.get(mark);
    if (!footnote) return own;
    const usual = own ?? readPlay(bare);
    const whole = readPhrase(footnote.phrase);
    this.used.add(footnote.line);
    return (
      amended(footnote.phrase, usual) ??
      (whole && whole.moves[0] === usual?.moves[0] ? whole : giveUp(footnote.line))
    );
  }
}
