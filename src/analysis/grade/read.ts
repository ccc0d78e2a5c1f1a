import type { Chart } from "../chart/chart.ts";
import type { Model } from "../solver/model.ts";
import type { Reading } from "./reading.ts";

export interface ReadChart {
  readonly chart: Chart;
  readonly reading: Reading;
}

export async function readChart(model: Model, file: Uint8Array | string): Promise<ReadChart> {
  const { columns, sections } = JSON.parse(typeof file === "string" ? file : new TextDecoder().decode(file));
  const { id: game, rules } = model.book;
  return { chart: { game, rules, columns, sections }, reading: { format: "json", blocks: [], notes: [] } };
}
