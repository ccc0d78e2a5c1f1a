import type { LabText } from "./lab.en.ts";
import { problems } from "./lab-problems.es.ts";

const SIDES = ["A", "B"];

/** Millions and billions take «de»: 8 M de rondas. */
const roundsText = (rounds: string): string => `${rounds}${/[MB]$/.test(rounds) ? " de" : ""} rondas`;

export const es: LabText = {
  title: "El laboratorio",
  intro:
    "Reparte millones de rondas en este dispositivo, y mira cuánto valen las reglas, un conteo y una escala de apuestas.",
  empty: "Pulsa Simular. Aquí saldrán las cifras y los gráficos.",
  sides: SIDES,
  side: (side) => `Reglas ${SIDES[side]}`,
  asTable: "Ver como tabla",
  form: {
    game: "Juego",
    rules: "Reglas",
    usual: "Las reglas habituales",
    sameRules: "Las mismas que A",
    compare: "Comparar con otras reglas",
    count: "Conteo",
    noCount: "Ninguno: apuesta fija",
    ownTags: "Mis propios valores",
    more: "Más ajustes",
    indices: "Índices de juego",
    indicesHelp:
      "Apartarse de la tabla y asegurarse según la cuenta, calculado para estas reglas. Tarda unos segundos.",
    labels: {
      tags: "Valores",
      ramp: "Escala de apuestas",
      rounds: "Rondas",
      error: "Error deseado, %",
      seats: "Puestos",
      seed: "Semilla",
      insureAt: "Seguro desde la cuenta",
      bankroll: "Capital",
    },
    help: {
      ramp: "cuenta:unidades. Con <1:0 no se juega bajo +1.",
      error: "Jugar hasta que el error típico sea así de pequeño, como 0,02, en vez de un número de rondas.",
      seats: "Todos juegan igual. Las cifras son del último puesto.",
      seed: "La misma semilla reparte las mismas cartas. Déjala vacía para usar una nueva.",
      insureAt: "Déjalo vacío para seguir los índices o, sin ellos, no asegurarse nunca.",
      bankroll: "En unidades, para el riesgo de ruina.",
    },
    tagsHelp: (values) => `Para las cartas que valen ${values}, en ese orden. El as vale 1.`,
    notNumber: (label, typed) => `«${label}» debe ser un número, no ${typed}.`,
    twoReadings: (label, typed) =>
      `«${label}»: ${typed} puede llevar miles o decimales. Escríbelo como 1500 o 1,5.`,
  },
  bets: {
    typed: "Unidades apostadas en cada cuenta",
    played: "Unidades apostadas en cada cuenta en esta simulación",
    anyCount: "Cualquier cuenta",
    span: (min, max) => `${min} a ${max}`,
    sitsOut: "No juega",
    stillBets: (step) =>
      `Esta escala aún apuesta 1 unidad por debajo de su primer paso. Para no jugar ahí tampoco, cambia ese paso por ${step}.`,
  },
  problems,
  run: {
    start: "Simular",
    stop: "Parar",
    progress: "Progreso",
    preparing: "Calculando la estrategia…",
    running: (rounds, left) => `${roundsText(rounds)}, quedan ${left}`,
    done: (rounds, took) => `Hecho: ${roundsText(rounds)} en ${took}`,
    stopped: (rounds) => `Parado tras ${roundsText(rounds)}`,
    stoppedEarly: "Parado antes del primer resultado",
    failed: "No se ha podido simular. Comprueba la conexión y recarga.",
  },
  link: {
    refused: (cause) => `Este enlace no se puede abrir, así que se muestran los ajustes habituales. ${cause}`,
    unreadable: "Le falta una parte, o se ha cambiado.",
    badRule: (option, value) => `Su juego no tiene una regla ${option} con el valor ${value}.`,
    version: "Lo creó otra versión de Upcard.",
  },
  figures: {
    title: "Resultados",
    figure: "Cifra",
    value: "Valor",
    difference: "B − A",
    otherwise: (changes) => `Reglas B. ${changes}`,
    ev: "Retorno por ronda",
    perUnitBet: "Retorno por unidad apostada",
    averageBet: "Apuesta media",
    deviation: "Desviación",
    n0: "N0, rondas",
    score: "SCORE",
    ruin: "Riesgo de ruina",
    bankrollFor: (risk) => `Capital para un riesgo del ${risk}`,
    certain: "Segura",
    none: "–",
    unclear:
      "Un retorno está a menos de dos errores de cero, así que no se puede dar su riesgo. Simula más rondas.",
    noShoe:
      "Con estas reglas se baraja en cada ronda, así que la cuenta nunca cambia una apuesta. Para contar, reparte más del sabot.",
    noise: "La diferencia está a menos de dos errores de cero, así que puede ser azar.",
    help: "Las cantidades van en unidades, y ± es un error típico. N0 son las rondas hasta que la ganancia esperada iguala una desviación. SCORE es la ganancia en 100 rondas con un capital de 10.000 y las mejores apuestas.",
    byChart: "Las rondas se juegan según la tabla, no con el mejor juego. Con apuesta fija, sabot nuevo y sin índices:",
    gap: (chart, best, gap) => `La tabla rinde ${chart} y el mejor juego ${best}: una diferencia de ${gap}.`,
    outcomesTitle: "Cómo acabaron las rondas",
    outcomes: {
      win: "Ganadas",
      push: "Empatadas",
      lose: "Perdidas",
      double: "Dobladas",
      split: "Separadas",
      insure: "Aseguradas",
    },
  },
  plots: {
    rounds: "Rondas",
    trueCount: "Cuenta real",
    runningCount: "Cuenta corrida",
    convergence: "La estimación se asienta",
    convergenceHelp: "Retorno por ronda hasta el momento. La banda abarca dos errores típicos a cada lado.",
    advantage: "Ventaja según la cuenta",
    advantageHelp:
      "Retorno de una unidad apostada en cada cuenta, con dos errores típicos. Se omiten las cuentas raras.",
    frequency: "Frecuencia según la cuenta",
    frequencyHelp: "La parte de las rondas que empieza en cada cuenta.",
    fan: "Adónde va el capital",
    fanHelp: (paths, ruined) =>
      `${paths} jugadores simulados. La línea es la mediana; las bandas abarcan la mitad central y nueve de cada diez. Arruinados al final: ${ruined}.`,
    range: (low, high) => `de ${low} a ${high}`,
  },
  worths: {
    title: "Cuánto vale cada regla",
    help: (compared) =>
      `Lo que un solo cambio en ${compared ? "las reglas A" : "estas reglas"} da al jugador: calculado para apuesta fija y sabot nuevo, no simulado. Las estimaciones llevan ≈.`,
    head: ["Cambio", "Pérdida o ganancia", "Valor"],
    all: (count) => `Ver las ${count}`,
    fewer: "Ver menos",
  },
  share: {
    title: "Guarda esta simulación",
    link: "Enlace a esta simulación",
    copy: "Copiar enlace",
    copied: "Enlace copiado.",
    copyByHand: "El enlace está seleccionado. Cópialo desde el campo.",
    stopped: "El enlace repite la simulación entera, no solo lo anterior a Parar.",
  },
};
