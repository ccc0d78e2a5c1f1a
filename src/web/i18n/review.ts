import { inLanguage } from "./language.ts";
import { en } from "./review.en.ts";
import { es } from "./review.es.ts";

export const reviewText = inLanguage({ en, es });
