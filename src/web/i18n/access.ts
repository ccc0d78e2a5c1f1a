import { en } from "./access.en.ts";
import { es } from "./access.es.ts";
import { inLanguage } from "./language.ts";

export const accessText = inLanguage({ en, es });
