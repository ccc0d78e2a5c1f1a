import { t } from "./index.ts";
import { type StudyText, studyEn } from "./study-en.ts";

export const studyText: StudyText = studyEn;

export const percentText = (
  share: number,
  digits: number,
  signDisplay: "exceptZero" | "never" = "exceptZero",
): string =>
  share
    .toLocaleString(t.locale, { style: "percent", minimumFractionDigits: digits, signDisplay })
    .replace("-", "−");
