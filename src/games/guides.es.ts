import { guide as blackjack } from "../locales/es/guide-blackjack.ts";
import { guide as caribbean21 } from "../locales/es/guide-caribbean21.ts";
import { guide as sevenAndAHalf } from "../locales/es/guide-seven-and-a-half.ts";
import type { GUIDES } from "./guides.ts";

export const SPANISH_GUIDES: typeof GUIDES = { blackjack, caribbean21, "seven-and-a-half": sevenAndAHalf };
