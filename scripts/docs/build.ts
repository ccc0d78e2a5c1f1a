import { writeFileSync } from "node:fs";
import { GAME_IDS } from "../../src/games/index.ts";
import { gamePage } from "./game-page.ts";

for (const id of GAME_IDS) writeFileSync(new URL(`../../docs/${id}.md`, import.meta.url), gamePage(id));
