// The syntax of a legend: which codes a line defines, and what each definition's words mean.
import { splitHitConditions } from "./conditions.ts";
import {
  type CellMeaning,
  isCodeWord,
  isMoveText,
  leadsWithMove,
  mentionsMove,
  moveOfWord,
  phraseMeaning,
  usualMeaning,
} from "./moves.ts";

interface Definition {
  readonly code: string;
  readonly phrase: string;
}

/** The parts of one line of a legend. A footnote's code is its mark, such as `*`. */
interface Definitions {
  readonly codes: readonly Definition[];
  readonly footnotes: readonly Definition[];
  /** The text before the first code. */
  readonly preamble: string;
}

/** Whether some cell of the chart holds this code. In a chart written in digits, every digit counts as used. */
export type IsCodeUsed = (code: string) => boolean;

const CODE_FIRST = /(?<=^|[\s,;|(])([^\s,;|()=:]{1,20}) ?(=>?|:|->|→| - | means ) ?/g;
const CODE_LAST = /(?: ?[=:(] ?| - | )([^\s,;|()=:.]{1,4})\)?(?=$|[,;|.· ])/g;
const CODE_ALONE = /(?<=^|^- |[,;|·] ?)([^\s,;|()=:]{1,3}) \(?(?=\p{L})/gu;
const LETTERS = /^[a-z][a-z/]{0,2}[*†‡]{0,3}$/i;
const FOOTNOTE = /(?:^|\s)([*†‡]{1,3}|['"$]{1,2}(?=[ =:]+hit)) ?[=:]? ?/i;
const MARKUP = /(?<=^|[\s,;(])(\*\*|[`"'])([^\s*`"'][^*`"]{0,20}?)\1/g;

/** Reads the form `H = hit, S = stand`. */
function codeFirst(text: string, isUsed: IsCodeUsed): Omit<Definitions, "footnotes"> {
  const starts = [...text.matchAll(CODE_FIRST)].filter(({ 0: whole, 1: code = "", 2: sign = "", index }) => {
    if (code === "-") return sign === "=" || sign === ":";
    if (LETTERS.test(code)) return true;
    const explains = leadsWithMove(text.slice(index + whole.length));
    // "Stand: on 17" is advice, even in a chart that spells its moves out.
    if (isUsed(code)) return sign === "=" || (explains && !phraseMeaning(code));
    return explains && sign === "=" && code.length < 4;
  });
  return {
    preamble: text.slice(0, starts[0]?.index),
    codes: starts.map(({ 0: whole, 1: code = "", index }, place) => ({
      code,
      phrase: text.slice(index + whole.length, starts[place + 1]?.index).trim(),
    })),
  };
}

/** Reads the forms `Hit = H, Stand = S` and `Hit (0)`, if the whole line is written so. */
function codeLast(line: string, isUsed: IsCodeUsed): Definition[] | undefined {
  const text = line.replace(/^(- |\* |(key|legend|leyenda|clave):? )/i, "");
  const ends = [...text.matchAll(CODE_LAST)].filter(
    ({ 0: whole, 1: code = "" }) =>
      !phraseMeaning(code) && (isUsed(code) || isMoveText(code) || whole.includes("=")),
  );
  let from = 0;
  const codes = ends.map(({ 0: whole, 1: code = "", index }) => {
    const phrase = text.slice(from, index).replace(/^[,;|.· ]+/, "");
    from = index + whole.length;
    return { code, phrase };
  });
  const fits = codes.length > 0 && /^\W*$/.test(text.slice(from));
  return fits &&
    codes.every(({ phrase }) => !phrase.includes("=") && leadsWithMove(phrase) && !isCodeWord(phrase))
    ? codes
    : undefined;
}

/** Joins a line's cells, adding the `=` that is implied after a code in its own cell, or just before a move's name. */
function withEqualsSigns(cells: readonly string[], isUsed: IsCodeUsed): string {
  const signed = cells.map((cell, index) => {
    const next = cells[index + 1] ?? "";
    const isUsual = /^([a-z](\/?[a-z])?[*†‡]{0,3}|-)$/i.test(cell) || isCodeWord(cell);
    const isOwn =
      isUsed(cell) &&
      !phraseMeaning(cell) &&
      leadsWithMove(next.replace(/^= ?/, "") || (cells[index + 2] ?? ""));
    if (isUsual || isOwn) return `${cell}=`;
    return cell
      .replace(/^=/, "")
      .replace(CODE_ALONE, (whole, code: string, at: number, text: string) =>
        code !== "-" && isUsed(code) && !phraseMeaning(code) && leadsWithMove(text.slice(at + whole.length))
          ? `${code}= `
          : whole,
      );
  });
  return signed.join(" ");
}

/** What a line outside the chart seems to explain, in any of the usual ways to write a legend. */
export function definitionsIn(line: readonly string[], isUsed: IsCodeUsed): Definitions {
  const cells = line.map((cell) => cell.replace(MARKUP, "$2"));
  const reversed = codeLast(cells.join(" "), isUsed);
  if (reversed) return { codes: reversed, footnotes: [], preamble: "" };
  const [body = "", ...notes] = withEqualsSigns(cells, isUsed).split(FOOTNOTE);
  const { codes: first, preamble } = codeFirst(body, isUsed);
  const [codes, footnotes] = [[...first], [] as Definition[]];
  for (let index = 0; index < notes.length; index += 2) {
    const [code = "", phrase = ""] = notes.slice(index, index + 2);
    const listed = codeFirst(phrase, isUsed);
    // A star may also be a list's bullet, or a code by itself.
    if (listed.preamble === "") codes.push(...listed.codes);
    else if (isUsed(code)) codes.push({ code, phrase: listed.preamble }, ...listed.codes);
    else footnotes.push({ code, phrase });
  }
  return { codes, footnotes, preamble };
}

/** Words that tie a move to certain hands, counts or tables, which one code cannot express. */
const QUALIFIED = /\b(but|except|unless|against|vs|versus|soft|hard|count|index|decks?)\b|\d/;
/** Words that introduce a fallback, such as "if doubling is not allowed". */
const FALLBACK_CLAUSE =
  /(?:if|when) (?:you )?(?:(?:doubl\w+|surrender\w*|split\w*|it) (?:down )?)?(?:is )?(?:not|isn.t|can.?t|cannot)(?: (?:allowed|possible|permitted|offered|available|double|surrender|split))?(?: down)?|otherwise|else/;
/** Numbers that describe a move, as in "take 1 card" or "lose 50%". */
const AMOUNTS = /\b[12] (more |extra |separate )?(card|hand|bet)s?\b|\b2x|\bx2|\b50 ?%|\b1[/⁄]2/g;
const RULED_OUT = /\b(do not|don.?t|no|never) (hit|draw|stand|double|split)\b/g;
/** A split's fallback that only points to the pair's total, which is how every pair falls back. */
const BY_TOTAL =
  /\b(use|see|play|treat|follow|refer|look|go|check|else|otherwise)\b[^()]*\b(rows?|tables?|totals?|charts?|sections?|hard|normal\w*|usual)\b[^()]*/;
const CONDITION =
  /\b(or|else|otherwise|if|only|when|unless|except|but|not|with|on|against|vs|versus|das|after|hard|soft|count|index|decks?|[sh]17|1[2-9])\b/;
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^take (a|another|one)( more)? card|^card\W*$/, "hit"],
  [/^(give up|fold|forfeit|rescue)\b/, "surrender"],
  [/^no (more )?cards?\b/, "stand"],
];

const wordsOf = (phrase: string): string[] => phrase.match(/[a-z\d]+/g) ?? [];

/** "Stand if doubling is not allowed" and "only with DAS" amend a code's usual meaning. */
export function amendedMeaning(phrase: string, usual: CellMeaning | undefined): CellMeaning | undefined {
  if (!usual) return undefined;
  const { rest, ...conditions } = splitHitConditions(phrase);
  if (rest !== phrase && wordsOf(rest).length === 0) return { ...usual, ...conditions };
  const [first] = usual.moves;
  const needsDas =
    /^(only )?(if|with|when) (allowed )?(das|doubl\w+ after split\w*)( is)?( allowed| offered)?\W*$/;
  if ((first === "split" || usual.answer) && needsDas.test(phrase)) return { ...usual, needsDas: true };
  const [word = "", ...more] = wordsOf(phrase.replace(FALLBACK_CLAUSE, ""));
  const fallback = FALLBACK_CLAUSE.test(phrase) && more.length === 0 && moveOfWord(word);
  return first && fallback ? phraseMeaning(`${first} else ${fallback}`) : undefined;
}

/** Removes the words that only describe the move, such as "(take 1 card)". */
function withoutDescriptions(sentence: string): string {
  const named = SYNONYMS.reduce((text, [name, move]) => text.replace(name, move), sentence);
  const move = wordsOf(named).map(moveOfWord).find(Boolean);
  const plain = named.replace(AMOUNTS, "");
  const phrase =
    move === "split"
      ? plain.replace(BY_TOTAL, "")
      : move === "hit" || move === "stand"
        ? plain.replace(RULED_OUT, "")
        : plain;
  // Brackets matter only if they name another move or a condition.
  return phrase.replace(/(?<=.)\([^()]*\)/g, (brackets) =>
    CONDITION.test(brackets) || wordsOf(brackets).some((word) => (moveOfWord(word) ?? move) !== move)
      ? brackets
      : "",
  );
}

/** "Double or pass" names a fallback in a word that is not known. To take it for the usual hit would be a guess. */
function losesFallback(phrase: string, { moves }: CellMeaning): boolean {
  const fallback =
    phrase
      .split(/\b(?:or|else|otherwise)\b|\//)
      .slice(1)
      .at(-1) ?? "";
  const isOpen = moves.at(-1) === "double" || moves.at(-1) === "surrender";
  return isOpen && /[a-z]/.test(fallback) && !mentionsMove(fallback);
}

function meaningIn(sentence: string, usual: CellMeaning | undefined): CellMeaning | "unclear" | undefined {
  const plain = amendedMeaning(sentence, usual);
  if (plain) return plain;
  const { rest, ...conditions } = splitHitConditions(sentence);
  const phrase = withoutDescriptions(rest);
  const words = wordsOf(phrase);
  if (!moveOfWord(words.find((word) => !/^(if|allowed|possible|always|late|free)$/.test(word)) ?? ""))
    return words.map(moveOfWord).some((move) => move && !usual?.moves.includes(move)) ? "unclear" : undefined;
  const meaning = !QUALIFIED.test(phrase) && phraseMeaning(phrase, true);
  return meaning && !losesFallback(phrase, meaning) ? { ...meaning, ...conditions } : "unclear";
}

/**
 * The meaning that a legend's sentence, in English, gives to a code whose usual meaning is `usual`. It is undefined
 * if the sentence only describes the code, and "unclear" if the sentence is only partly understood.
 */
export function definedMeaning(
  sentence: string,
  usual: CellMeaning | undefined,
): CellMeaning | "unclear" | undefined {
  // `toEnglish` has turned the Spanish "sí" into "if".
  const short = usualMeaning(sentence.replace(/[,;.| ]+$/, "").replace(/^if$/, "yes"));
  if (short?.moves[0] === "raise") return short;
  if (short && (short.answer !== undefined || !usual)) return usual?.answer === undefined ? short : usual;
  const meaning = meaningIn(sentence, usual);
  if (usual?.answer === undefined) return meaning;
  // "Y = split" must not spoil a block about surrender, so a move counts only where no question is asked.
  const moves = meaning === "unclear" || !meaning ? [] : meaning.moves;
  const isPlain = moves[0] === "hit" || moves[0] === "stand";
  return usual.answer && isPlain ? { moves } : { ...usual, moves: isPlain ? moves : [] };
}
