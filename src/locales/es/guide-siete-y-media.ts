import type * as english from "../en/guide-siete-y-media.ts";

export const sieteYMedia: typeof english.sieteYMedia = {
  cards: {
    heading: "Las cartas",
    closer:
      "Acércate a 7½ más que la banca, sin pasarte. Una de tus cartas está siempre tapada para los demás.",
    values:
      "La baraja española tiene 40 cartas. Del 1 al 7 valen su número; la sota (10), el caballo (11) y el rey (12), medio punto.",
    wildKing:
      "El rey de oros es comodín. Solo, vale medio punto. Con otras cartas vale medio o cualquier número entero hasta 7, lo que dé el mejor total, y se vuelve a calcular con cada carta.",
    shuffle: "Se baraja antes de cada ronda.",
  },
  play: {
    heading: "El juego",
    deal: "Hasta siete asientos apuestan contra una banca. Cada uno recibe una carta tapada, y después la banca. Solo ves la tuya.",
    raise: (times) =>
      `Como primera jugada puedes subir: añade fichas enteras a tu apuesta, hasta ${times === 1 ? "tu apuesta inicial" : `${times} veces tu apuesta inicial`}. Después sigues jugando, con el mismo reloj.`,
    raiseWhy: "Cada familia tiene su costumbre sobre cuánto se puede añadir.",
    noRaise: "En esta mesa no se puede subir.",
    draw: "Pide una carta descubierta, o destapa la tuya y pide la siguiente tapada. O plántate.",
    shown:
      "Una mano que pasa de 7½ se enseña y pierde en el acto. Una de 7½ justas se enseña y se planta sola.",
  },
  bank: {
    heading: "La banca",
    last: "Si queda alguna mano, la banca enseña su carta y pide descubiertas. Después se enseñan todas las manos.",
    house: (total) =>
      `La casa lleva la banca. Pide hasta tener ${total} o más, enseñen lo que enseñen los asientos.`,
    houseWhy: "La casa necesita una regla fija, donde una persona intentaría adivinar las cartas tapadas.",
    person: "Una persona lleva la banca y no apuesta. Pide o se planta a su gusto, y con 7½ se planta sola.",
    absent: (total) =>
      `Si a quien lleva la banca se le acaba el tiempo o se va, la mesa pide hasta que la banca tiene ${total} o más.`,
    next: {
      bonus:
        "La primera banca se sortea. Después pasa al primer asiento que gana con una mano premiada; si no, se queda.",
      rotate: "La primera banca se sortea. Después pasa al asiento siguiente tras cada ronda.",
    },
    passes:
      "Entre rondas también pasa al asiento siguiente si quien la lleva la cede, está ausente o no puede cubrir la apuesta mínima.",
    cover: (odds) =>
      `No se acepta una apuesta o una subida si la banca no podría pagar todo lo apostado a ${odds} a 1.`,
  },
  pay: {
    heading: "Quién gana",
    usual:
      "Ganas 1 a 1 si superas a la banca, o si sigues en juego cuando se pasa. La banca gana los empates.",
    bonus: {
      any: "Cualquier 7½ es mano premiada y gana 2 a 1.",
      "two-card":
        "Un 7½ de dos cartas es mano premiada y gana 2 a 1. Supera a cualquier otro 7½, sea de la banca o de un asiento.",
      none: "No hay mano premiada.",
    },
    bonusWhy: "En España suele pagarse doble cualquier 7½; en Italia, solo el de dos cartas.",
  },
  options: {
    maxRaise: {
      label: "Subida máxima",
      help: "Cuántas veces la apuesta inicial puede añadir un asiento tras ver su carta.",
      values: { 0: "Sin subida" },
    },
    bankStandsOn: {
      label: "La casa se planta con",
      help: "La casa pide hasta tener este total. La mesa hace lo mismo por una banca ausente.",
      values: { 4.5: "4½", 5.5: "5½", 6.5: "6½" },
    },
    bonus: {
      label: "Mano premiada",
      help: "Qué manos ganan 2 a 1.",
      values: { any: "Cualquier 7½", "two-card": "7½ con dos cartas", none: "Ninguna" },
    },
    wildKing: {
      label: "Rey comodín",
      help: "El rey de oros toma el valor que conviene a la mano: la matta italiana.",
    },
    bank: {
      label: "La banca es",
      help: "Juega contra la casa, o deja que los jugadores lleven la banca.",
      values: { house: "La casa", player: "Un jugador" },
    },
    nextBank: {
      label: "Siguiente banca",
      help: "Cuando los jugadores llevan la banca, cómo cambia de manos.",
      values: { bonus: "Quien gana con premio", rotate: "El asiento siguiente" },
    },
  },
  presets: {
    standard: { label: "Siete y Media", help: "A la española: cualquier 7½ paga doble." },
    italian: {
      label: "Sette e Mezzo",
      help: "A la italiana: un rey comodín, y solo paga doble el 7½ de dos cartas.",
    },
  },
  lesson: {
    opening:
      "Acércate a 7½ más que la banca, con una carta que solo ves tú. Dos manos de práctica te enseñan cómo. Tus fichas no están en juego.",
    seven: "Un 7 tapado es el mejor comienzo. Antes de pedir, puedes subir tu apuesta.",
    afterRaise: "Solo con una figura no te pasarías, así que plántate.",
    raiseWins: "La banca no veía tu 7 y se plantó con 6. Tu subida también gana.",
    halfRaises: "Una figura vale medio punto. Deja tanto margen para pedir que también compensa subir.",
    half: "Destápala y pide tapada: así la banca casi no sabe nada.",
    threeAndAHalf: "3½, y la mesa solo ve el medio punto. Pide descubierta, y tu 3 sigue tapado.",
    bonus: "Las 7½ justas se enseñan en el acto y ganan 2 a 1, salvo que la banca las iguale.",
  },
};
