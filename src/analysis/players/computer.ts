import type { ComputerStrategy } from "../../core/computer.ts";
import { badInput } from "../../core/errors.ts";
import { carelessMove } from "./careless.ts";
import { soundMove } from "./sound.ts";

export const computerMove: ComputerStrategy = (round, style, chance) => {
  const { need } = round;
  if (need.type !== "move") throw badInput("The round is at no decision.");
  return style === "sound" ? soundMove(round, need) : carelessMove(round, need, chance);
};
