export { type ChartFormat, formatChart } from "./chart/export.ts";
export type { ChartReport } from "./chart/report.ts";
export { gradeChart, solveChart } from "./charts.ts";
export type { Grade } from "./grade/grade.ts";
export { type OptionWorth, solveOptions } from "./option-worth.ts";
export type { GameValue } from "./solver/edge.ts";
export type { HandValue } from "./solver/hand.ts";
export { type EdgeQuery, type HandQuery, solveGame, solveHand } from "./values.ts";
