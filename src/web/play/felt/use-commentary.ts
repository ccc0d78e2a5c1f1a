import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../platform/accessibility.ts";
import { cue } from "../sound/sound.ts";
import type { TableConnection } from "../state/connection.ts";
import type { Frame } from "../state/display.ts";
import { newsLines, resultLines, stepBetween } from "./commentary.ts";
import type { Summary } from "./round-text.ts";

/** Tells the ear what the felt shows the eye. A round found already on the table is described, but makes no sound. */
export function useCommentary(
  frame: Frame | null,
  summary: Summary | null,
  connection: TableConnection,
): void {
  const told = useRef({ frame: null as Frame | null, settled: false, watching: false });
  useLayoutEffect(() => {
    const { frame: before, settled, watching } = told.current;
    told.current = { frame, settled: summary !== null, watching: true };
    if (!frame) return;
    const passedAround = frame.banker !== null && !connection.company;
    const isYou = (player: string): boolean => !passedAround && connection.controls(player);
    const moved = before?.number !== frame.number || before.steps.length !== frame.steps.length;
    if (moved) newsLines(before, frame, isYou).forEach(announce);
    const step = stepBetween(before, frame);
    if (watching && step && ["card", "hole", "reveal"].includes(step.type)) cue("card");
    if (!summary || (settled && !moved)) return;
    resultLines(frame, summary, isYou).forEach(announce);
    if (watching) cue(summary.result);
  });
}
