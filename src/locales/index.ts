/** The strings that the first page needs, and the way to the rest. English gives every language its type. */
export type Locale = typeof import("./en/page.ts");

export interface Language {
  /** The language's name for itself, as Settings lists it. */
  readonly name: string;
  load(): Promise<Locale>;
}

export const DEFAULT_LANGUAGE = "en";

/** The languages of the web table, by the code that a browser asks for. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { name: "English", load: () => import("./en/page.ts") },
  es: { name: "Español", load: () => import("./es/page.ts") },
  it: { name: "Italiano", load: () => import("./it/page.ts") },
};
