import { t } from "./index.ts";
import { en } from "./study-grader.en.ts";
import { es } from "./study-grader.es.ts";

export const graderText = t.locale === "es" ? es : en;
