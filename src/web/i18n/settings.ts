import { inLanguage } from "./language.ts";
import { en } from "./settings.en.ts";
import { es } from "./settings.es.ts";

export const settingsText = inLanguage({ en, es });
