// A par sheet as one HTML file, with no script and nothing to fetch, laid out for A4 or Letter.
import { escapeMarkup } from "../../util/text.ts";
import type { Captions } from "../chart/captions.ts";
import { chartSvg } from "../chart/svg.ts";
import {
  type Bar,
  barShape,
  groupByOption,
  layOutSheet,
  type SheetTable,
  type SheetWords,
  splitFigure,
} from "./layout.ts";
import type { ParSheet } from "./par-sheet.ts";

const STYLE = `
body { font: 14px/1.45 Helvetica, Arial, sans-serif; color: #17211d; background: #fff; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2 { font-family: Georgia, serif; }
h1 { margin: 0; line-height: 1.15; padding-bottom: .2em; border-bottom: 2px solid; }
h2 { margin: 1.2em 0 .3em; font-size: 1.3em; break-after: avoid; }
p { margin: .4em 0; color: #56615c; break-before: avoid; }
ul { margin: 0; padding: 0; columns: 17em; list-style: inside; }
li, tr, .whole, .options tbody { break-inside: avoid; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr)); gap: 0 2.5em; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .15em 0 .15em .8em; border-bottom: 1px solid #d8ddda; text-align: right; vertical-align: top; white-space: nowrap; }
thead th { border: 0; }
table > tbody:first-of-type { border-top: 1.5px solid; }
thead th:first-child, tbody th { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
.figures th, .options th, .options .words { white-space: normal; }
.options .words, .options thead th:nth-child(-n + 3) { text-align: left; }
.error { width: 1%; padding-left: .4em; color: #56615c; font-size: .85em; text-align: left; vertical-align: middle; }
.results td:nth-child(2) { width: 1%; }
.bar { width: 45%; vertical-align: middle; }
.bar div { height: .9em; min-width: 1px; print-color-adjust: exact; }
.loss { background: #9c3040; } .push { background: #8a938f; } .win { background: #2f8560; }
.chart svg { display: block; width: 100%; height: auto; margin-top: 1.5rem; }
@page { margin: 14mm; }
@page chart { margin: 0; }
@media print {
  body { margin: 0; padding: 0; max-width: none; font-size: 11px; line-height: 1.35; }
  .wide { overflow: visible; }
  .chart { page: chart; break-before: page; }
  .chart svg { margin: 0; height: 275mm; }
}
`;

const tag = (name: string, text: string, attributes = ""): string =>
  `<${name}${attributes}>${escapeMarkup(text)}</${name}>`;

const cellsHtml = (cells: readonly string[]): string => cells.map((cell) => tag("td", cell)).join("");

const rowHtml = ([name = "", ...cells]: readonly string[], moreCells = ""): string =>
  `<tr>${tag("th", name, ' scope="row"')}${cellsHtml(cells)}${moreCells}</tr>`;

/** The standard error has a cell of its own, so that the figures line up. */
function figureRowHtml([name = "", figure = ""]: readonly string[], lastCell = ""): string {
  const [value, error = ""] = splitFigure(figure);
  return rowHtml([name, value], tag("td", error, ' class="error"') + lastCell);
}

const bodyHtml = (rows: readonly string[]): string => `<tbody>\n${rows.join("\n")}\n</tbody>`;

function sectionHtml(
  table: SheetTable,
  classes: string,
  body = bodyHtml(table.rows.map((row) => rowHtml(row))),
): string {
  const { heading, head, rows, notes } = table;
  if (rows.length === 0) return "";
  const header = head
    ? `<thead><tr>${head.map((text) => tag("th", text, ' scope="col"')).join("")}</tr></thead>`
    : "";
  return [
    `<section class="${classes}">${tag("h2", heading)}`,
    `<div class="wide"><table>${header}${body}</table></div>`,
    ...notes.map((note) => tag("p", note)),
    "</section>",
  ].join("\n");
}

const figuresHtml = (figures: SheetTable): string =>
  sectionHtml(figures, "figures whole", bodyHtml(figures.rows.map((row) => figureRowHtml(row))));

function resultsHtml(results: SheetTable, bars: readonly Bar[]): string {
  const rows = results.rows.map((cells, row) => {
    const { kind, width } = barShape(bars, row);
    return figureRowHtml(cells, `<td class="bar"><div class="${kind}" style="width:${width}"></div></td>`);
  });
  return sectionHtml(results, "results whole", bodyHtml(rows));
}

/** Each option is named once, and no page breaks among its rows. */
function optionsHtml(options: SheetTable): string {
  const groups = groupByOption(options).map(({ option, now, changes }) => {
    const span = ` rowspan="${changes.length}"`;
    const names = tag("th", option, ` scope="rowgroup"${span}`) + tag("td", now, ` class="words"${span}`);
    return bodyHtml(
      changes.map(
        ([value = "", ...figures], row) =>
          `<tr>${row === 0 ? names : ""}${tag("td", value, ' class="words"')}${cellsHtml(figures)}</tr>`,
      ),
    );
  });
  return sectionHtml(options, "options whole", groups.join(""));
}

export function sheetHtml(sheet: ParSheet, words: SheetWords, captions: Captions): string {
  const { title, intro, rules, figures, results, bars, dealer, options } = layOutSheet(sheet, words);
  const ruleList = `<ul>${rules.map((rule) => tag("li", rule)).join("")}</ul>`;
  return `${[
    "<!doctype html>",
    `<html lang="${words.locale}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    tag("title", title),
    `<style>${STYLE}</style>`,
    "<main>",
    tag("h1", title),
    tag("p", intro),
    rules.length > 0 ? tag("h2", words.rules) + ruleList : "",
    `<div class="pair">${figuresHtml(figures)}\n${resultsHtml(results, bars)}</div>`,
    sectionHtml(dealer, "whole"),
    optionsHtml(options),
    `<section class="chart">${chartSvg(sheet.chart, captions)}</section>`,
    "</main>",
    "</html>",
  ].join("\n")}\n`;
}
