import type * as english from "../en/guides.ts";
import { games } from "./games.ts";
import { blackjack } from "./guide-blackjack.ts";
import { caribbean21 } from "./guide-caribbean21.ts";
import { freeBet } from "./guide-free-bet.ts";
import { sevenAndAHalf } from "./guide-seven-and-a-half.ts";
import { sideBets } from "./guide-side-bets.ts";
import { sieteYMedia } from "./guide-siete-y-media.ts";
import { spanish21 } from "./guide-spanish21.ts";
import { number } from "./numbers.ts";

const common: typeof english.guides.common = {
  rulings: {
    heading: "De dónde salen estas reglas",
    intro:
      "Siguen lo publicado sobre el juego. Donde calla, no está claro o se contradice, hemos decidido esto:",
  },
  options: {
    decks: { label: "Barajas", help: "Cuántas barajas de 52 cartas lleva el sabot." },
    maxHands: {
      label: "Máximo de manos",
      help: "A cuántas manos puede llegar un puesto separando.",
      values: { 1: "1 (sin separar)" },
    },
    penetration: {
      label: "Penetración",
      help: "La parte del sabot que se reparte antes de barajar.",
      values: { 0: "Barajar en cada ronda" },
    },
  },
  decks: games.common.decks,
  casinosDiffer:
    "El juego no tiene una única descripción publicada. Estas reglas siguen las de los casinos, que difieren, así que los valores iniciales son de Upcard.",
  noSplitting: "Esta mesa no permite separar.",
  seatOrder:
    "La mesa tiene de uno a siete puestos. Juegan por orden, y cada uno termina sus manos una tras otra.",
  splitOrder:
    "Al separar, tu segunda carta abre otra mano junto a la primera, con igual apuesta. Las dos reciben una carta en el acto, empezando por la primera.",
  shoe: {
    everyRound: "Se baraja antes de cada ronda.",
    penetration: (percent) =>
      `Se baraja entre rondas, cuando se ha repartido el ${number(percent)} % del sabot.`,
    empty:
      "Si el sabot se vacía en plena ronda, se barajan y reparten los descartes. Si también se acaban, la ronda se anula y se devuelve todo lo apostado.",
  },
  chips: {
    heading: "Las fichas",
    whole: "Se apuestan fichas enteras. Los pagos son exactos a la centésima y nunca se redondean.",
    refill: "Empiezas con 1000 fichas. Si no te llega para la apuesta mínima, la casa te repone gratis.",
    limits: (min, max) =>
      `Esta mesa admite apuestas de ${number(min)} a ${number(max)}. Los límites solo afectan a la apuesta inicial.`,
    anyLimits: "Los límites de la mesa, de 1 a 500 si no se cambian, solo afectan a la apuesta inicial.",
    affordable:
      "Solo se te ofrecen las jugadas que puedes pagar. Lo que ganas se puede gastar cuando acaba la ronda.",
  },
  clock: {
    heading: "El reloj",
    seconds: (seconds) =>
      `Tienes ${seconds} segundos para cada decisión. Si se te acaba el tiempo, tu mano se planta.`,
    none: "Esta mesa no tiene reloj. Con él, tu mano se planta cuando se te acaba el tiempo.",
    anyClock: "Si la mesa tiene reloj y se te acaba el tiempo, tu mano se planta.",
    neverSpends:
      "El reloj nunca gasta tus fichas: rechaza cualquier oferta, y quien no ha apostado no juega esa ronda.",
  },
};

export const guides: typeof english.guides = {
  common,
  blackjack,
  caribbean21,
  sevenAndAHalf,
  spanish21,
  sieteYMedia,
  freeBet,
  sideBets,
};
