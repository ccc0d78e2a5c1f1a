import { mentionsMove, moveOfWord, type Play, readPhrase, readPlay } from "./moves.ts";

/** Words that tie a move to certain hands, counts or tables, which one code cannot express. */
const QUALIFIED = /\b(but|except|unless|against|vs|versus|soft|hard|count|index|decks?)\b|\d/;
const BARRED =
  /(?:if|when) (?:you )?(?:(?:doubl\w+|surrender\w*|split\w*|it) (?:down )?)?(?:is )?(?:not|isn.t|can.?t|cannot)(?: (?:allowed|possible|permitted|offered|available|double|surrender|split))?(?: down)?|otherwise|else/;
/** Numbers that describe a move, as in "take 1 card" or "lose 50%". */
const AMOUNTS = /\b[12] (more |extra |separate )?(card|hand|bet)s?\b|\b2x|\bx2|\b50 ?%|\b1[/⁄]2/g;
const RULED_OUT = /\b(do not|don.?t|no|never) (hit|draw|stand|double|split)\b/g;
/** A split's fallback that only points to the pair's total, which is how every pair falls back. */
const BY_TOTAL =
  /\b(use|see|play|treat|follow|refer|look|go|check|else|otherwise)\b[^()]*\b(rows?|tables?|totals?|charts?|sections?|hard|normal\w*|usual)\b[^()]*/;
const CONDITION =
  /\b(or|else|otherwise|if|only|when|unless|except|but|not|with|on|against|vs|versus|das|after|hard|soft|count|index|decks?|[sh]17|1[2-9])\b/;
const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^take (a|another|one)( more)? card|^card\W*$/, "hit"],
  [/^(give up|fold)\b/, "surrender"],
  [/^no (more )?cards?\b/, "stand"],
];

const wordsOf = (phrase: string): string[] => phrase.match(/[a-z\d]+/g) ?? [];

/** "Stand if doubling is not allowed" and "only with DAS" amend a code's usual play. */
export function amendedPlay(phrase: string, usual: Play | undefined): Play | undefined {
  if (!usual) return undefined;
  const [first] = usual.moves;
  const needsDouble =
    /^(only )?(if|with|when) (allowed )?(das|doubl\w+ after split\w*)( is)?( allowed| offered)?\W*$/;
  if ((first === "split" || usual.answer) && needsDouble.test(phrase)) return { ...usual, needsDouble: true };
  const [word = "", ...more] = wordsOf(phrase.replace(BARRED, ""));
  const fallback = BARRED.test(phrase) && more.length === 0 && moveOfWord(word);
  return first && fallback ? readPhrase(`${first} else ${fallback}`) : undefined;
}

/** Without the remarks that change nothing. */
function withoutAsides(sentence: string): string {
  const named = OTHER_NAMES.reduce((text, [name, move]) => text.replace(name, move), sentence);
  const move = wordsOf(named).map(moveOfWord).find(Boolean);
  const plain = named.replace(AMOUNTS, "");
  const phrase =
    move === "split"
      ? plain.replace(BY_TOTAL, "")
      : move === "hit" || move === "stand"
        ? plain.replace(RULED_OUT, "")
        : plain;
  // Brackets matter only if they name another move or a condition.
  return phrase.replace(/(?<=.)\([^()]*\)/g, (aside) =>
    CONDITION.test(aside) || wordsOf(aside).some((word) => (moveOfWord(word) ?? move) !== move) ? aside : "",
  );
}

/** "Double or pass" names a fallback in a word that is not known. To take it for the usual hit would be a guess. */
function losesFallback(phrase: string, { moves }: Play): boolean {
  const fallback =
    phrase
      .split(/\b(?:or|else|otherwise)\b|\//)
      .slice(1)
      .at(-1) ?? "";
  const isOpen = moves.at(-1) === "double" || moves.at(-1) === "surrender";
  return isOpen && /[a-z]/.test(fallback) && !mentionsMove(fallback);
}

function playIn(sentence: string, usual: Play | undefined): Play | "unclear" | undefined {
  const plain = amendedPlay(sentence, usual);
  if (plain) return plain;
  const phrase = withoutAsides(sentence);
  const words = wordsOf(phrase);
  if (!moveOfWord(words.find((word) => !/^(if|allowed|possible|always|late)$/.test(word)) ?? ""))
    return words.map(moveOfWord).some((move) => move && !usual?.moves.includes(move)) ? "unclear" : undefined;
  const play = !QUALIFIED.test(phrase) && readPhrase(phrase, true);
  return play && !losesFallback(phrase, play) ? play : "unclear";
}

/**
 * What a legend's sentence, in English, makes of a code that usually means `usual`. Nothing if it only describes
 * the code.
 */
export function explainedPlay(sentence: string, usual: Play | undefined): Play | "unclear" | undefined {
  // The Spanish "sí" has become "if".
  const short = readPlay(sentence.replace(/[,;.| ]+$/, "").replace(/^if$/, "yes"));
  if (short && (short.answer !== undefined || !usual)) return usual?.answer === undefined ? short : usual;
  const play = playIn(sentence, usual);
  if (usual?.answer === undefined) return play;
  // "Y = split" must not spoil a block about surrender, so a move counts only where no question is asked.
  const moves = play === "unclear" || !play ? [] : play.moves;
  const isPlain = moves[0] === "hit" || moves[0] === "stand";
  return usual.answer && isPlain ? { moves } : { ...usual, moves: isPlain ? moves : [] };
}
