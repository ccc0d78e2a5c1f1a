import { t } from "./index.ts";
import { inLanguage } from "./language.ts";
import { en } from "./study.en.ts";
import { es } from "./study.es.ts";

export const studyText = inLanguage({ en, es });

export const percentText = (
  share: number,
  digits: number,
  signDisplay: "exceptZero" | "never" = "exceptZero",
): string =>
  share
    .toLocaleString(t.locale, { style: "percent", minimumFractionDigits: digits, signDisplay })
    .replace("-", "−");
