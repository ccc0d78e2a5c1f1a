import type * as english from "../en/review.ts";

export const review: typeof english.review = {
  title: "Tus partidas",
  game: "Juego",
  unreadable:
    "No se pueden leer tus rondas anteriores. Las mesas siguen funcionando, y si borras tus datos empieza un historial nuevo.",
  empty: "Aún no hay rondas. Cada una que termines se guarda aquí, solo en este dispositivo.",
  forTwo: "En un dispositivo compartido, las cifras son las de quien apuesta.",
  family:
    "En un dispositivo compartido, cada ronda cuenta para quien iba entonces primero en las reglas de la casa.",
  figures: {
    rounds: "Rondas",
    net: "Resultado",
    bet: "Apostado",
    won: "Ganadas",
    lost: "Perdidas",
    even: "Empatadas",
    right: "Aciertos",
    best: "Mejor ronda",
    worst: "Peor ronda",
  },
  split: "De dónde sale el resultado",
  splitHelp: "Acumulado en fichas. Las partes de abajo suman el resultado.",
  edge: { house: "Ventaja de la banca", theirs: "Ventaja del rival", yours: "Tu ventaja" },
  parts: { mistakes: "Errores", clock: "Jugadas del reloj", luck: "Suerte", net: "Resultado" },
  sideBets: {
    title: "Apuestas laterales",
    head: ["Apuesta", "Apostado", "Esperado", "Resultado"],
    help: "Están incluidas en las cifras de arriba. Lo que se espera perder en una apuesta lateral cuenta como ventaja de la banca, y el resto de su resultado, como suerte.",
    included: (net) => `Incluye ${net} en apuestas laterales`,
  },
  unpriced: (count) => `Rondas por valorar: ${count}.`,
  tooFew: (fewest) =>
    `Hacen falta ${fewest} rondas con apuesta para saber si tu suerte se sale de lo normal.`,
  ordinaryLuck: "Tu suerte ha sido normal.",
  goodLuck: { some: "Has tenido buena suerte.", much: "Has tenido muy buena suerte.", asFar: "bien o mejor" },
  badLuck: { some: "Has tenido mala suerte.", much: "Has tenido muy mala suerte.", asFar: "mal o peor" },
  rarity: (share, asFar, deviation) =>
    `De quienes apuestan y juegan como tú, ${share} acabaría así de ${asFar}. Una desviación típica son ${deviation} fichas.`,
  about: (share) => `cerca del ${share}`,
  under: (share) => `menos del ${share}`,
  rounds: "Rondas",
  round: (place) => `Ronda ${place}`,
  result: { won: "Ganada", lost: "Perdida", even: "Empatada" },
  live: "Con amigos",
  mistakes: (count) => (count === 1 ? "1 error" : `${count} errores`),
  newer: "Recientes",
  older: "Antiguas",
  range: (first, last) => `De ${last} a ${first}`,
  replay: {
    missing: "Esta ronda no está en tu historial, o está dañada.",
    previous: "Anterior",
    next: "Siguiente",
    end: "Final",
    restart: "Inicio",
    export: "Exportar",
    stepOf: (step, of) => `Paso ${step} de ${of}`,
    bets: "Las apuestas están hechas.",
    void: "La ronda se anula.",
    clean: "Ningún error en esta ronda.",
    unpriced: "Esta ronda está por valorar.",
    mistake: (played, better, cost) => `Error: «${played}» costó ${cost} de media. Lo mejor: «${better}».`,
    unstakedMistake: (played, better) => `Error: «${played}». Lo mejor: «${better}».`,
    sized: (move, chips) => `${move} por ${chips}`,
    toMistake: (step) => `Error en el paso ${step}`,
  },
  keeping: {
    title: "Para no perderlos",
    reminder:
      "Un navegador puede borrar todo esto: Safari lo hace tras siete días sin visitas. Instala Upcard o expórtalo.",
    granted:
      "Este navegador ha aceptado conservar tus datos aunque falte espacio. Si borras los datos del sitio se pierden igualmente, así que expórtalos de vez en cuando.",
    notGranted:
      "Este navegador no ha aceptado conservar tus datos, y puede borrarlos si falta espacio. Expórtalos de vez en cuando.",
    safari:
      "Safari borra los datos de un sitio tras siete días sin visitas, pero respeta las aplicaciones instaladas. Para instalar Upcard, elige Compartir y luego Añadir a pantalla de inicio. La aplicación tiene su propio almacenamiento: exporta aquí e importa allí.",
  },
  data: {
    title: "Tus datos",
    intro:
      "Tus fichas, ajustes, asientos en mesas en directo, rondas y progresos se guardan solo en este navegador.",
    export: "Exportar",
    exportHelp: "Guárdalo todo en un archivo. No lo compartas: contiene las claves de tus asientos.",
    import: "Importar",
    importHelp: (megabytes) => `Sustitúyelo todo por un archivo exportado de hasta ${megabytes} MB.`,
    erase: "Borrar",
    eraseHelp: "Elimínalo todo de este navegador.",
    confirmImport: (rounds) =>
      `¿Sustituir todos tus datos, y tus planes, por los de este archivo? Rondas jugadas que contiene: ${rounds}. No se puede deshacer.`,
    roundsLeftOut:
      "Este navegador no puede guardar rondas, así que solo se importarán las fichas, los ajustes y los asientos.",
    noChecksum:
      "El archivo es antiguo y no tiene suma de control, así que algunos daños pasarían inadvertidos.",
    confirmErase: "¿Borrar todas tus fichas, ajustes, rondas y progresos? No se puede deshacer.",
    replace: "Sustituirlo todo",
    eraseAll: "Borrarlo todo",
    working: "Un momento…",
    exported: "Tus datos se han exportado.",
    exportedWithout: {
      rounds:
        "Se han exportado tus fichas, ajustes y asientos. Este navegador no ha podido leer rondas ni errores, así que el archivo no los lleva.",
      storage:
        "Se han exportado tus rondas y errores. Este navegador no ha podido leer fichas, ajustes ni asientos, así que el archivo no los lleva.",
      unsaved:
        "Tus datos se han exportado, pero una parte está dañada, y al archivo le faltan las fichas o los ajustes que no se pudieron guardar en su lugar. Aparta los datos dañados y exporta de nuevo.",
    },
    imported: "Tus datos se han importado.",
    erased: "Tus datos se han borrado.",
    failed: "El almacenamiento del navegador está lleno o no está disponible.",
    unchanged: "No se ha cambiado nada.",
    faults: {
      "too-large": (megabytes) => `El archivo supera el límite de ${megabytes} MB.`,
      foreign: () => "No es un archivo completo de datos de Upcard.",
      version: () => "El archivo es de otra versión de Upcard. Quizá lo abra una posterior.",
      checksum: () =>
        "El archivo no coincide con su suma de control: se ha modificado o dañado después de exportarlo.",
      table: (name) => `El archivo contiene una mesa que Upcard no conoce: «${name}».`,
      entry: (name) => `La entrada «${name}» del archivo está dañada.`,
      round: (number) => `La ronda ${number} del archivo está dañada, repetida o incumple las reglas.`,
      mistake: (number) => `El error ${number} del archivo está dañado.`,
    },
  },
};
