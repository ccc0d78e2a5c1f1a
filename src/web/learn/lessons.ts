import type { Lesson } from "../../games/common/lesson-types.ts";
import type { GameId } from "../../games/index.ts";

const LESSONS = import.meta.glob<Lesson>("../../games/*/lesson.ts", { eager: true, import: "lesson" });

/** A game that has no lesson is simply offered none. */
export const lessonFor = (game: GameId): Lesson | undefined => LESSONS[`../../games/${game}/lesson.ts`];
