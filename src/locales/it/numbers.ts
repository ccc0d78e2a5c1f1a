/** The tag by which `Intl` writes this language's numbers and dates. */
export const locale: string = "it";

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

/** Zero, and an S before a consonant. */
const TAKES_LO = /^(0|S[^aeiou])/;
/** A vowel, or a figure below 1,000 whose name begins with one: uno, otto, undici, ottanta, ottocento. */
const ELIDES = /^([AEIOU]|11?(?!\d)|8)/;

/** A percentage or a game's title with the article that its sound calls for: il 5%, l’8%, lo 0,4%, lo Spanish 21. */
export const the = (text: string): string =>
  `${TAKES_LO.test(text) ? "lo " : ELIDES.test(text) ? "l’" : "il "}${text}`;

/** The same after «di»: del 5%, dell’8%, dello 0,4%. */
export const ofThe = (text: string): string => the(text).replace(/^il|^(?=l)/, "del");
