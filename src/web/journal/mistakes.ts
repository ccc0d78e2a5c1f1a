import { type Change, change, journal, type PastMistake } from "./database.ts";
import type { PlayedRound, Slip } from "./entry.ts";

export type { PastMistake };

/** The right answers running after which a mistake is learnt. */
export const LEARNT_AFTER = 3;

/** Those not yet learnt, the costliest first. There are none where the journal cannot be read. */
export async function dueMistakes(game: string): Promise<PastMistake[]> {
  try {
    const all = await (await journal()).getAllFromIndex("mistakes", "game", game);
    return all.filter(({ streak }) => streak < LEARNT_AFTER).sort((a, b) => b.cost - a.cost);
  } catch {
    return [];
  }
}

export const markAnswer = (key: string, right: boolean): Promise<void> =>
  change(async (stores) => {
    const mistakes = stores.objectStore("mistakes");
    const mistake = await mistakes.get(key);
    if (mistake) await mistakes.put({ ...mistake, streak: right ? mistake.streak + 1 : 0 });
  });

/** Merges a slip with those like it, and makes it due again. */
export async function fileMistake(stores: Change, round: PlayedRound, slip: Slip): Promise<void> {
  const { game, rules, record } = round;
  const { situation: key, step, played } = slip;
  const mistakes = stores.objectStore("mistakes");
  const { cost = 0, times = 0 } = (await mistakes.get(key)) ?? {};
  await mistakes.put({
    key,
    game,
    rules,
    record,
    step,
    played,
    cost: cost + slip.cost,
    times: times + 1,
    streak: 0,
  });
}
