import { guide as blackjack } from "./blackjack/guide.es.ts";
import { guide as caribbean21 } from "./caribbean21/guide.es.ts";
import type { GUIDES } from "./guides.ts";
import { guide as sevenAndAHalf } from "./seven-and-a-half/guide.es.ts";

export const SPANISH_GUIDES: typeof GUIDES = { blackjack, caribbean21, "seven-and-a-half": sevenAndAHalf };
