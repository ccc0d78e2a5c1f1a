import { LANGUAGES, preferences } from "../storage/preferences.ts";

export type Language = (typeof LANGUAGES)[number];

function choose(): Language {
  const { language } = preferences.peek();
  const wanted =
    language === "auto" ? navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]) : [language];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}

/** Fixed for the life of the page: choosing another reloads it. */
export const language: Language = choose();

/** English sets the shape, so a string that another language lacks fails the type check. */
export const inLanguage = <Words>(all: { en: Words } & Record<Language, NoInfer<Words>>): Words =>
  all[language];
