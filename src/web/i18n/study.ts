import { en } from "../../locales/en/chart.ts";
import { es } from "../../locales/es/chart.ts";
import { t } from "./index.ts";
import { inLanguage } from "./language.ts";

export const studyText = inLanguage({ en, es });

export const percentText = (
  share: number,
  digits: number,
  signDisplay: "exceptZero" | "never" = "exceptZero",
): string =>
  share
    .toLocaleString(t.locale, { style: "percent", minimumFractionDigits: digits, signDisplay })
    .replace("-", "−");
