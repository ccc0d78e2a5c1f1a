import type * as english from "../en/screens.ts";

export { remarks } from "./analysis.ts";
export { printedChart, study } from "./chart.ts";
export { grader } from "./grader.ts";
export { guides } from "./guides.ts";
export { indices } from "./indices.ts";
export { lab } from "./lab.ts";
export { learn } from "./learn.ts";
export { live } from "./live.ts";
export { parSheet } from "./par-sheet.ts";
export { practice } from "./practice.ts";
export { review } from "./review.ts";
export { workbench } from "./workbench.ts";

export const settings: typeof english.settings = {
  table: "En la mesa",
  pace: "Ritmo",
  paces: { relaxed: "Tranquilo", normal: "Normal", quick: "Rápido", instant: "Al instante" },
  sound: "Sonido",
  vibration: "Vibración",
  shortcuts: "Atajos de una tecla",
  shortcutsHelp: (hit, stand) =>
    `Con teclado, ${hit} es «pido», ${stand} es «me planto» y del 1 al 5 añaden fichas.`,
  coach: "Entrenador",
  when: "Consejos",
  whenHelp: "El botón Pista aparece salvo que el entrenador esté apagado.",
  modes: { off: "Apagado", hint: "Si los pido", mistakes: "Tras cada error" },
  from: "Aconsejar según",
  fromHelp:
    "Con un sabot completo aconseja como una tabla, salvo en unas pocas manos ajustadas. Las cartas vistas son todas las mostradas desde que se barajó, como las sabría un contador perfecto. Nunca usa una carta oculta.",
  sources: { shoe: "Un sabot completo", seen: "Las cartas vistas" },
  data: "Exportar, importar o borrar tus datos",
  kept: "Los ajustes se aplican al momento, en todas las mesas de este dispositivo.",
  language: "Idioma",
  automatic: "El del navegador",
};
