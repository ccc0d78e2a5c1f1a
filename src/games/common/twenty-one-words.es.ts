export const mostHandsText = (maxHands: number): string =>
  maxHands === 1 ? "Esta mesa no permite separar" : `Esta mesa permite ${maxHands} manos como máximo`;

export const decksText = (decks: number): string => (decks === 1 ? "1 baraja" : `${decks} barajas`);

export const SHOWDOWN_REASONS = {
  "dealer-bust": "El crupier se pasa",
  higher: "Más que el crupier",
  lower: "El crupier tiene más",
  "tie-loses": "El crupier gana los empates",
};
