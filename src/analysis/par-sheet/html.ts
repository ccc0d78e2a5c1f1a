// A par sheet as one HTML file, with no script and nothing to fetch, laid out for A4 or Letter.
import { escapeMarkup } from "../../util/text.ts";
import type { Captions } from "../chart/captions.ts";
import { chartSvg } from "../chart/svg.ts";
import { type Bar, layOutSheet, type SheetTable, type SheetWords } from "./layout.ts";
import type { ParSheet } from "./par-sheet.ts";

const STYLE = `
body { font: 14px/1.45 Helvetica, Arial, sans-serif; color: #17211d; background: #fff; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2 { font-family: Georgia, serif; }
h1 { margin: 0; padding-bottom: .3rem; border-bottom: 2px solid; }
h2 { margin: 1.4rem 0 .4rem; font-size: 1.15rem; break-after: avoid; }
p { margin: .4rem 0; color: #56615c; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .5rem; border-bottom: 1px solid #d8ddda; text-align: right; white-space: nowrap; }
th:first-child { text-align: left; padding-left: 0; white-space: normal; }
tbody th { font-weight: normal; }
tr, .whole { break-inside: avoid; }
.bar { width: 55%; }
.bar div { height: .8rem; min-width: 1px; print-color-adjust: exact; }
.loss { background: #9c3040; } .push { background: #8a938f; } .win { background: #2f8560; }
.chart svg { width: 100%; height: auto; margin-top: 1.5rem; }
@page { margin: 14mm; }
@media print { body { margin: 0; padding: 0; max-width: none; font-size: 11px; } .chart { break-before: page; } .chart svg { margin: 0; max-height: 245mm; } }
`;

const tag = (name: string, text: string, attributes = ""): string =>
  `<${name}${attributes}>${escapeMarkup(text)}</${name}>`;

/** `lastCell` adds a cell of markup to each row. */
function tableHtml({ heading, head, rows, notes }: SheetTable, lastCell?: (row: number) => string): string {
  const header = head
    ? `<thead><tr>${head.map((text) => tag("th", text, ' scope="col"')).join("")}${lastCell ? "<td></td>" : ""}</tr></thead>`
    : "";
  const body = rows.map(
    ([name = "", ...cells], row) =>
      `<tr>${tag("th", name, ' scope="row"')}${cells.map((text) => tag("td", text)).join("")}${lastCell?.(row) ?? ""}</tr>`,
  );
  const table = `<div class="wide"><table>${header}<tbody>\n${body.join("\n")}\n</tbody></table></div>`;
  const parts = [tag("h2", heading), table, ...notes.map((note) => tag("p", note))];
  return rows.length > 0
    ? `<section${rows.length < 30 ? ' class="whole"' : ""}>${parts.join("\n")}</section>`
    : "";
}

function barCell(bars: readonly Bar[], row: number): string {
  const { chance = 0, sign = 0 } = bars[row] ?? {};
  const width = (100 * chance) / Math.max(...bars.map((bar) => bar.chance));
  return `<td class="bar"><div class="${["loss", "push", "win"][sign + 1]}" style="width:${width.toFixed(2)}%"></div></td>`;
}

export function sheetHtml(sheet: ParSheet, words: SheetWords, captions: Captions): string {
  const { title, intro, rules, figures, results, bars, dealer, options } = layOutSheet(sheet, words);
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
    rules.length > 0 ? tag("h2", words.rules) + tag("div", rules.join(" · ")) : "",
    tableHtml(figures),
    tableHtml(results, (row) => barCell(bars, row)),
    tableHtml(dealer),
    tableHtml(options),
    `<section class="chart">${chartSvg(sheet.chart, captions)}</section>`,
    "</main>",
    "</html>",
  ].join("\n")}\n`;
}
