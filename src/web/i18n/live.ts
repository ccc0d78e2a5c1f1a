import { en } from "../../locales/en/live.ts";
import { es } from "../../locales/es/live.ts";
import { inLanguage } from "./language.ts";

export const liveText = inLanguage({ en, es });
