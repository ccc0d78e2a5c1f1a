import { ENGLISH_CAPTIONS } from "../../analysis/chart/captions.ts";
import { inLanguage } from "./language.ts";
import { es } from "./study-print.es.ts";

export const printText = inLanguage({ en: ENGLISH_CAPTIONS, es });
