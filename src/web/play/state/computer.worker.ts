import { expose } from "comlink";
import { computerMove } from "../../../analysis/players/computer.ts";
import type { ComputerStyle } from "../../../core/computer.ts";
import { type PostedRound, unpackRound } from "./posted-round.ts";

const api = {
  move: (round: PostedRound, style: ComputerStyle, chance: string) =>
    computerMove(unpackRound(round), style, chance),
};

export type ComputerApi = typeof api;

expose(api);
