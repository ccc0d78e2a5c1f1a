import { en } from "../../locales/en/lab.ts";
import { es } from "../../locales/es/lab.ts";
import { inLanguage } from "./language.ts";

export const labText = inLanguage({ en, es });
