import { describe } from "vitest";
import { GAME_IDS } from "../../../src/games/index.ts";
import { testKernelOn } from "./kernel-suite.ts";

// The first three are in kernel.slow.test.ts.
describe.each(GAME_IDS.slice(3))("%s", (game) => testKernelOn(game, 1e7));
