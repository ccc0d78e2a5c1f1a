import { DEFAULT_LANGUAGE, LANGUAGES, type Locale } from "../../locales/index.ts";

type ScreenStrings = Awaited<ReturnType<Locale["loadScreens"]>>;

let locale: Locale | undefined;
let screens: ScreenStrings | undefined;

/**
 * Loads the first of the `wanted` languages that Upcard has, or English if it has none or that one cannot be fetched.
 * Returns its code. The language is then fixed for the life of the page: choosing another reloads it.
 */
export async function loadLanguage(wanted: readonly string[]): Promise<string> {
  const codes = wanted.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  const code = codes.find((each) => Object.hasOwn(LANGUAGES, each)) ?? DEFAULT_LANGUAGE;
  try {
    locale = await LANGUAGES[code]?.load();
    return code;
  } catch (error) {
    if (code === DEFAULT_LANGUAGE) throw error;
    return loadLanguage([DEFAULT_LANGUAGE]);
  }
}

export function pageStrings(): Locale {
  if (!locale) throw new Error("Call loadLanguage before importing code that shows text.");
  return locale;
}

export async function loadScreenStrings(): Promise<void> {
  screens ??= await pageStrings().loadScreens();
}

export function screenStrings(): ScreenStrings {
  if (!screens) throw new Error("Only a screen that is loaded by lazy() may import i18n/screens.ts.");
  return screens;
}
