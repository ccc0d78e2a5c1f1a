import type { Captions } from "../../analysis/chart/captions.ts";
import type { Chart } from "../../analysis/chart/chart.ts";
import { cellsUsed } from "../../analysis/chart/codes.ts";
import { rulebook } from "../../games/index.ts";
import { es as study } from "../../locales/es/chart.ts";
import { SPANISH_WORDS } from "../../locales/es/games.ts";
import { csvOf } from "../../util/csv.ts";
import { percentText } from "./study.ts";
import { ruleText } from "./study-rules.ts";

const { title, sections, hand, label, code, cell, anyCard, byChart, byBestPlay } = study.chart;

export const es: Captions = {
  game: (id) => SPANISH_WORDS[id],
  title,
  options: (changes, game) =>
    changes.length > 0
      ? changes.map(([option, value]) => ruleText(rulebook(game), option, value))
      : ["Opciones habituales"],
  sections,
  continued: (section) => `${section} (sigue)`,
  upCard: "carta del crupier",
  move: anyCard,
  label,
  code,
  cell,
  byChart,
  byBestPlay,
  percent: (ev) => percentText(ev, 4),
  pairs: "Una pareja que no se puede separar se juega por su total.",
  later: "Con tres cartas o más se juega por el total.",
  insurance: "No te asegures nunca.",
  evenMoney: (take) => (take ? "Cobra a la par." : "No cobres a la par."),
  values: "Los valores son el resultado esperado del jugador por apuesta inicial.",
  inexact: (caveat) => `No es exacto. ${study.caveats[caveat]}`,
};

/** The chart as the screen shows it, then its legend. The byte order mark makes Excel read the accents. */
export function spanishCsv(chart: Chart): string {
  const ups = chart.columns.map((up) => (up === "any" ? anyCard : label(up)));
  const rows = chart.sections.flatMap(({ id, rows }) =>
    rows.map((row) => [sections[id], label(row.hand), ...row.cells.map(code)]),
  );
  const legend = cellsUsed(chart).map((used) => [`${code(used)} = ${cell(used)}`]);
  return `\ufeff${csvOf([["Tipo", hand, ...ups], ...rows, [], ...legend])}`;
}
