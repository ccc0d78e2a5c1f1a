import { isCodeWord, isPlay, leadsWithMove, readPhrase } from "./moves.ts";

export interface Definition {
  readonly code: string;
  readonly phrase: string;
}

/** A line of a legend, cut up. A footnote's code is its mark. */
export interface Definitions {
  readonly codes: readonly Definition[];
  readonly footnotes: readonly Definition[];
  /** The text before the first code. */
  readonly preamble: string;
}

/** Whether some cell of the chart holds this text, or may: a chart in digits need not use every digit. */
export type IsUsed = (code: string) => boolean;

const CODE_FIRST = /(?<=^|[\s,;|(])([^\s,;|()=:]{1,20}) ?(=>?|:|->|→| - | means ) ?/g;
const CODE_LAST = /(?: ?[=:(] ?| - | )([^\s,;|()=:.]{1,4})\)?(?=$|[,;|.· ])/g;
const CODE_ALONE = /(?<=^|^- |[,;|·] ?)([^\s,;|()=:]{1,3}) \(?(?=\p{L})/gu;
const LETTERS = /^[a-z][a-z/]{0,2}[*†‡]{0,3}$/i;
const FOOTNOTE = /(?:^|\s)([*†‡]{1,3}) ?[=:]? ?/;
const DRESS = /(?<=^|[\s,;(])(\*\*|[`"'])([^\s*`"'][^*`"]{0,20}?)\1/g;

function codeFirst(text: string, isUsed: IsUsed): Omit<Definitions, "footnotes"> {
  const starts = [...text.matchAll(CODE_FIRST)].filter(({ 0: whole, 1: code = "", 2: sign = "", index }) => {
    if (code === "-") return sign === "=" || sign === ":";
    if (LETTERS.test(code)) return true;
    const explains = leadsWithMove(text.slice(index + whole.length));
    // "Stand: on 17" is advice, even in a chart that spells its moves out.
    if (isUsed(code)) return sign === "=" || (explains && !readPhrase(code));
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

/** `Hit = H, Stand = S`, or `Hit (0)`. Nothing unless the whole line is like that. */
function codeLast(line: string, isUsed: IsUsed): Definition[] | undefined {
  const text = line.replace(/^(- |\* |(key|legend|leyenda|clave):? )/i, "");
  const ends = [...text.matchAll(CODE_LAST)].filter(
    ({ 0: whole, 1: code = "" }) =>
      !readPhrase(code) && (isUsed(code) || isPlay(code) || whole.includes("=")),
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

/** A code in a cell of its own, or just before a move's name, is explained by what follows it. */
function withSigns(cells: readonly string[], isUsed: IsUsed): string {
  const signed = cells.map((cell, index) => {
    const next = cells[index + 1] ?? "";
    const isUsual = /^([a-z](\/?[a-z])?[*†‡]{0,3}|-)$/i.test(cell) || isCodeWord(cell);
    const isOwn =
      isUsed(cell) &&
      !readPhrase(cell) &&
      leadsWithMove(next.replace(/^= ?/, "") || (cells[index + 2] ?? ""));
    if (isUsual || isOwn) return `${cell}=`;
    return cell
      .replace(/^=/, "")
      .replace(CODE_ALONE, (whole, code: string, at: number, text: string) =>
        code !== "-" && isUsed(code) && !readPhrase(code) && leadsWithMove(text.slice(at + whole.length))
          ? `${code}= `
          : whole,
      );
  });
  return signed.join(" ");
}

/** What a line outside the chart seems to explain, in any of the usual ways to write a legend. */
export function definitionsIn(line: readonly string[], isUsed: IsUsed): Definitions {
  const cells = line.map((cell) => cell.replace(DRESS, "$2"));
  const reversed = codeLast(cells.join(" "), isUsed);
  if (reversed) return { codes: reversed, footnotes: [], preamble: "" };
  const [body = "", ...notes] = withSigns(cells, isUsed).split(FOOTNOTE);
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
