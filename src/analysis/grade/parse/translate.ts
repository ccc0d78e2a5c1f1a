// Spanish and Italian are translated into English word by word, so that the rest of the reader needs only English patterns.
import * as italian from "./italian.ts";
import { memoizeByText } from "./sheet.ts";
import * as spanish from "./spanish.ts";

const LANGUAGES = [spanish, italian];

const WORDS = new Map(
  LANGUAGES.flatMap(({ WORDS_BY_ENGLISH }) => Object.entries(WORDS_BY_ENGLISH)).flatMap(([english, words]) =>
    words.split(" ").map((word) => [word, english] as const),
  ),
);

const PHRASES = LANGUAGES.flatMap((language) => language.PHRASES);

/** The text in English, in lower case and without accents. English words pass through. */
export const toEnglish = memoizeByText((text): string => {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  // Most cells are a number or a letter.
  if (plain.length < 3 || !/[a-z]{2}| [a-z] /.test(plain)) return plain;
  return PHRASES.reduce((result, [phrase, english]) => result.replace(phrase, english), plain)
    .replace(/[a-z]+/g, (word) => WORDS.get(word) ?? word)
    .replace(/ +/g, " ")
    .trim();
});
