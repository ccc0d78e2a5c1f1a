import { en } from "./lab.en.ts";
import { es } from "./lab.es.ts";
import { inLanguage } from "./language.ts";

export const labText = inLanguage({ en, es });
