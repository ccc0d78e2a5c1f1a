import type * as english from "../en/par-sheet.ts";
import { caveats, remarks } from "./analysis.ts";
import { locale } from "./numbers.ts";

export const parSheet: typeof english.parSheet = {
  locale,
  caveats,
  remarks,
  title: (game) => `Ficha técnica de ${game}`,
  intro: "Con el mejor juego, en un solo puesto, con el sabot completo y sin apuestas laterales.",
  rules: "Reglas",
  figures: {
    heading: "Cifras",
    ev: "Retorno sobre la apuesta inicial",
    evPerWagered: "Retorno sobre todo lo apostado",
    averageWagered: "Apostado por ronda, de media",
    variance: "Varianza",
    deviation: "Desviación típica",
    hitFrequency: "Frecuencia de ganancia neta",
    pushFrequency: "Frecuencia de empate",
    maxWin: "Lo máximo que se puede ganar",
    maxLoss: "Lo máximo que se puede perder",
  },
  units: "Las cantidades son apuestas iniciales. Un retorno negativo es la ventaja de la casa.",
  exact: "Todas las cifras son exactas.",
  sampled: (share, rounds) =>
    `El retorno sobre la apuesta inicial es exacto, igual que las rondas sin separar. El ${share} en que se separa se ha simulado ${rounds} veces, y ± da el error típico.`,
  inexact: (caveat) => `No es exacto: ${caveat}`,
  results: {
    heading: "El resultado de una ronda",
    head: ["Neto", "Probabilidad"],
    otherLosses: "Otras pérdidas",
    otherWins: "Otras ganancias",
  },
  dealer: {
    heading: "Los totales del crupier",
    shows: "Muestra",
    nothing: "Nada",
    bust: "Se pasa",
    natural: "Natural",
    nothingShown: "Con la baraja completa, cuando la banca juega su mano.",
    fixed: "Con el sabot completo, antes de mirar la carta tapada, cuando el crupier juega su mano.",
    followsHand:
      "La banca juega según la mano del jugador. Son sus totales contra las manos sin separar que se plantan.",
  },
  options: {
    heading: "Lo que vale cada regla",
    head: ["Opción", "Ahora", "Cambiada a", "Vale", "Retorno"],
    estimate: (figure) => `aprox. ${figure}`,
    note: "Cada fila cambia una opción. «Vale» es lo que gana el jugador con el cambio.",
  },
};
