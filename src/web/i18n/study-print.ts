import type { ChartReport } from "../../analysis/chart/basic-strategy.ts";
import { ENGLISH_CAPTIONS } from "../../analysis/chart/captions.ts";
import { formatChart } from "../../analysis/chart/export.ts";
import { inLanguage } from "./language.ts";
import { es, spanishCsv } from "./study-print.es.ts";

export const printText = inLanguage({ en: ENGLISH_CAPTIONS, es });

export const csvText = inLanguage({
  en: (report: ChartReport) => formatChart(report, "csv"),
  es: spanishCsv,
});
