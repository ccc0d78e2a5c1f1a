import type * as english from "../en/guide-seven-and-a-half.ts";

export const sevenAndAHalf: typeof english.sevenAndAHalf = {
  cards: {
    heading: "Las cartas",
    closer: "Acércate a siete y media más que la banca, sin pasarte. Todas las cartas se dan boca arriba.",
    values: "Se juega con baraja española. Las cartas del 1 al 7 valen su número, y las demás, medio punto.",
    deck: {
      40: "La baraja tiene 40 cartas: del 1 al 7, sota, caballo y rey de cada palo.",
      48: "La baraja tiene 48 cartas: entran los ochos y los nueves, que valen medio punto como la sota, el caballo y el rey.",
    },
    deckWhy:
      "La descripción habla de cuarenta cartas, pero da valor al 8 y al 9, así que se puede elegir cualquiera de las dos barajas.",
    shuffle: "Se baraja antes de cada ronda.",
  },
  play: {
    heading: "El juego",
    oneOnOne: "Un jugador se enfrenta a la banca.",
    firstCard: "Cada uno recibe su primera carta al empezar su turno, sin pedirla.",
    firstCardWhy: "Plantarse sin cartas solo podría perder.",
    player:
      "Empieza el jugador, que pide cartas de una en una o se planta. Si se pasa de siete y media, gana la banca en el acto.",
    exactly: "Con siete y media justas la mano se planta sola, y no hay premio.",
    bank: "Después juega la banca. Gana si iguala o supera al jugador, y pierde si se pasa de siete y media.",
  },
  bank: {
    heading: "La banca",
    house: "La casa lleva la banca, y siempre juega a ganarte.",
    houseStops: "La casa deja de pedir en cuanto te iguala o te supera.",
    houseStopsWhy: "En ese momento ya ha ganado.",
    twoPlayers:
      "Juegan dos personas, una contra otra. La banca se sortea, juega primero la otra persona, y luego la banca pide o se planta a su gusto.",
    next: {
      random: "La banca se sortea de nuevo en cada ronda.",
      alternate: "Tras el primer sorteo, la banca cambia de manos en cada ronda.",
    },
    bankerChooses:
      "La banca pierde si se planta por detrás. Si va por delante aún puede pedir, y puede pasarse.",
    bankerPays:
      "Quien lleva la banca paga y cobra de sus propias fichas, así que la apuesta no puede superarlas.",
  },
  score: {
    heading: "El marcador",
    wins: "La mesa lleva la cuenta de las victorias. Si hay apuesta, se paga 1 a 1.",
    winsWhy: "En la descripción no se apuesta.",
  },
  options: {
    cards: {
      label: "Baraja",
      help: "La baraja grande añade ochos y nueves, que valen medio punto.",
      values: { 40: "40 cartas", 48: "48 cartas" },
    },
    bank: {
      label: "La banca es",
      help: "Juega contra la casa, o contra otra persona.",
      values: { house: "La casa", player: "Otro jugador" },
    },
    nextBank: {
      label: "La siguiente banca",
      help: "Con dos jugadores, quién la lleva tras la primera ronda.",
      values: { random: "Se sortea cada ronda", alternate: "Por turnos" },
    },
  },
  presets: {
    standard: { label: "Contra la banca", help: "Juegas contra la casa, con cuarenta cartas." },
    "two-players": { label: "Dos jugadores", help: "Dos personas, y la banca se sortea." },
  },
  lesson: {
    opening:
      "Acércate a 7½ más que la banca, sin pasarte. Dos manos de práctica te enseñan cómo. Tus fichas no están en juego.",
    half: "La sota, el caballo y el rey (10, 11, 12) valen medio punto. Las demás cartas valen su número.",
    sixAndAHalf: "6½. Con más de un 1 te pasarías, y perderías sin que la banca sacara una carta.",
    bankBusts: "La banca ve tus puntos y pide hasta alcanzarte o pasarse. Esta vez se pasó.",
    six: "Con 6 conviene quedarse. Fíjate en lo poco que necesita la banca para ganarte.",
    tieLoses:
      "Empate a 6, y gana la banca. Por eso, y porque juega la última, tiene mucha más ventaja que en el Blackjack.",
  },
};
