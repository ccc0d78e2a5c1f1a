import { decksText, mostHandsText, SHOWDOWN_REASONS } from "../common/twenty-one-words.es.ts";
import type { words as english } from "./words.ts";

export const words: typeof english = {
  title: "Caribbean 21",
  tagline: "Separa lo que quieras y dobla una y otra vez. El as vale 1.",
  dealer: "Crupier",
  natural: "Caribbean 21",
  reasons: {
    ...SHOWDOWN_REASONS,
    caribbean21: "Caribbean 21",
    "dealer-caribbean21": "El crupier tiene Caribbean 21",
  },
  refusal: (code, _cards, rules) =>
    ({
      "at-21": "Una mano de 21 no admite más cartas",
      "two-cards-only": "Solo se separa una mano de dos cartas",
      "most-hands": mostHandsText(rules.maxHands),
      "no-insurance": "Esta mesa no ofrece seguro",
      "no-ace": "Solo hay seguro si el crupier muestra un as",
    })[code],
  felt: (rules) => [
    "Caribbean 21 paga 3 a 2",
    "El as vale 1",
    rules.playerWinsTopTie ? "El empate pierde, salvo con Caribbean 21" : "El empate pierde",
    "El crupier se planta con 17",
    ...(rules.bonusOn === "bet" ? ["Premio sobre la apuesta inicial"] : []),
    ...(rules.insurance ? ["El seguro paga 9 a 1"] : []),
    decksText(rules.decks),
  ],
};
