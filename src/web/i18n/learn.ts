import { inLanguage } from "./language.ts";
import { en } from "./learn.en.ts";
import { es } from "./learn.es.ts";

export const learnText = inLanguage({ en, es });
