import { inLanguage } from "./language.ts";
import { en } from "./live.en.ts";
import { es } from "./live.es.ts";

export const liveText = inLanguage({ en, es });
