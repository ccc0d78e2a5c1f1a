import type { words as english } from "./words.ts";

export const words: typeof english = {
  title: "Siete y media",
  tagline: "El clásico. Contra la banca, o dos en un mismo móvil.",
  dealer: "Banca",
  reasons: {
    "dealer-bust": "La banca se pasa",
    higher: "Más que la banca",
    lower: "La banca tiene más",
    "tie-loses": "La banca gana los empates",
  },
  refusal: () => "Con siete y media no se piden más cartas",
  felt: (rules) => [
    "Gana quien más se acerca a 7½",
    rules.cards === 40 ? "Las figuras valen ½" : "Ochos, nueves y figuras valen ½",
    "La banca gana los empates",
    "Se paga 1 a 1",
  ],
};
