import { inLanguage } from "./language.ts";
import { en } from "./study-grader.en.ts";
import { es } from "./study-grader.es.ts";

export const graderText = inLanguage({ en, es });
