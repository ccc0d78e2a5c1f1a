import { en } from "../../locales/en/learn.ts";
import { es } from "../../locales/es/learn.ts";
import { inLanguage } from "./language.ts";

export const learnText = inLanguage({ en, es });
