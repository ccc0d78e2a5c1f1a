import { en } from "../../locales/en/review.ts";
import { es } from "../../locales/es/review.ts";
import { inLanguage } from "./language.ts";

export const reviewText = inLanguage({ en, es });
