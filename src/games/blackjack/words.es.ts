import { decksText, mostHandsText, SHOWDOWN_REASONS } from "../common/twenty-one-words.es.ts";
import type { words as english } from "./words.ts";

export const words: typeof english = {
  title: "Blackjack",
  tagline: "Acércate a 21 más que el crupier, con las reglas que elijas.",
  dealer: "Crupier",
  natural: "Blackjack",
  reasons: {
    ...SHOWDOWN_REASONS,
    blackjack: "Blackjack",
    charlie: "Charlie: tantas cartas sin pasarse",
    "dealer-blackjack": "El crupier tiene blackjack",
    tie: "Mismos puntos: apuesta devuelta",
  },
  refusal: (code, _cards, rules) =>
    ({
      "hand-complete": "Esta mano no admite más cartas",
      "split-ace": "Los ases separados reciben una sola carta",
      "first-two-cards": "Solo se puede con dos cartas",
      "no-double-after-split": "Esta mesa no permite doblar tras separar",
      "double-total": `Esta mesa solo dobla de ${rules.doubleOn.replace("-", " a ")} duros`,
      "not-a-pair": `Las dos cartas no son ${rules.splitBy === "rank" ? "iguales" : "del mismo valor"}`,
      "most-hands": mostHandsText(rules.maxHands),
      "no-resplit-aces": "Los ases solo se separan una vez",
      "no-surrender": "Esta mesa no permite rendirse",
      "no-surrender-after-split": "Una mano separada no puede rendirse",
    })[code],
  felt: (rules) => [
    `El blackjack paga ${rules.blackjackPays.replace(":", " a ")}`,
    rules.dealerHitsSoft17 ? "El crupier pide con 17 blando" : "El crupier se planta con 17",
    ...(rules.tiesLose ? ["El empate pierde"] : []),
    ...(rules.charlie ? [`Charlie de ${rules.charlie} cartas`] : []),
    ...(rules.insurance ? ["El seguro paga 2 a 1"] : []),
    ...(rules.surrender ? ["Rendición por la mitad"] : []),
    ...(rules.doubleOn === "any" ? [] : [`Se dobla de ${rules.doubleOn.replace("-", " a ")}`]),
    ...{ "ace-and-ten": [], ace: ["Solo mira con as"], none: ["El crupier no mira"] }[rules.peek],
    decksText(rules.decks),
  ],
};
