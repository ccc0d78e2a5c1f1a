import { strToU8, zipSync } from "fflate";

export const UPS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];

const block = (text) => text.split(";").map((line) => line.trim().split(" "));

/** The textbook chart for six decks, as a person would abridge it. */
export const HARD = block(`5-8 H H H H H H H H H H; 9 H D D D D H H H H H; 10 D D D D D D D D H H;
  11 D D D D D D D D D H; 12 H H S S S H H H H H; 13-16 S S S S S H H H H H; 17+ S S S S S S S S S S`);
export const SOFT = block(`A2-A3 H H H D D H H H H H; A,4 H H D D D H H H H H; A-5 H H D D D H H H H H;
  A6 H D D D D H H H H H; A,7 S Ds Ds Ds Ds S S H H H; A8+ S S S S S S S S S S`);
export const PAIRS = block(`22 Ph Ph P P P P H H H H; 3,3 Ph Ph P P P P H H H H; 4-4 H H H Ph Ph H H H H H;
  66 Ph P P P P H H H H H; 77 P P P P P P H H H H; 88 P P P P P P P P P P; 99 P P P P P S P P S S;
  1010 S S S S S S S S S S; AA P P P P P P P P P P`);
export const GRID = [["Hand", ...UPS], ...HARD, ...SOFT, ...PAIRS];

export const joined = (rows, joint = ",", end = "\n") =>
  rows.map((row) => row.map((cell) => (cell.includes(joint) ? `"${cell}"` : cell)).join(joint)).join(end);
export const aligned = (rows) =>
  rows.map((row) => row.map((cell, index) => cell.padEnd(index % 11 === 0 ? 12 : 4)).join("")).join("\n");
export const turned = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

export function workbook(sheets, extra = {}) {
  const names = Object.keys(sheets);
  const cell = (text, column, row) =>
    `<c r="${String.fromCharCode(65 + column)}${row + 1}"${/^\d+$/.test(text) ? `><v>${text}</v>` : ` t="inlineStr"><is><t>${text}</t></is>`}</c>`;
  const sheet = (rows) =>
    `<worksheet><sheetData>${rows.map((cells, row) => `<row r="${row + 1}">${cells.map((text, column) => cell(text, column, row)).join("")}</row>`).join("")}</sheetData></worksheet>`;
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, id) => `<Relationship Id="r${id}" Type="${relations}/worksheet" Target="worksheets/sheet${id}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(names.map((name, id) => [`xl/worksheets/sheet${id}.xml`, sheet(sheets[name])])),
    ...extra,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
