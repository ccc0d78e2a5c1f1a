import { en } from "../../locales/en/screens.ts";
import { es } from "../../locales/es/screens.ts";
import { inLanguage } from "./language.ts";

export const settingsText = inLanguage({ en, es });
