import type { AccessText } from "./access.en.ts";

export const es: AccessText = {
  // Pedir has the P and Separar the S, so standing is «Me planto» and insuring «Asegurar».
  keys: {
    hit: "P",
    stand: "M",
    double: "D",
    split: "S",
    surrender: "R",
    insure: "A",
    "even-money": "C",
    decline: "N",
    clear: "Q",
  },
  controls: "Apuestas y jugadas",
  total: (score) => `Total: ${score}`,
  turnsOver: (bank, card) => `${bank} destapa: ${card}`,
};
