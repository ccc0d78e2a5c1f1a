import { describe } from "vitest";
import { USER_GAMES } from "../../support/games.ts";
import { testKernelOn } from "./kernel-suite.ts";

describe.each(USER_GAMES)("$id", (game) => testKernelOn(game, 4e6));
