// Apart from input.ts, so that only the commands that read indices load the chart reader.
import { basename } from "node:path";
import type { ChartFile } from "../../analysis/grade/parse/files.ts";
import { CHART_LIMITS } from "../../analysis/grade/parse/sheet.ts";
import { readBytes } from "./input.ts";

export const indexFile = (path: string): ChartFile => ({
  name: basename(path),
  content: readBytes(path, CHART_LIMITS.fileBytes),
});
