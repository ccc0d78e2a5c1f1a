import { change, journal } from "./database.ts";
import { priceBacklog } from "./journal.ts";
import type { PastMistake } from "./past-mistake.ts";

/** The right answers running after which a mistake is learnt. */
export const LEARNT_AFTER = 3;

/** Those not yet learnt, the costliest first. There are none where the journal cannot be read. */
export async function dueMistakes(game: string): Promise<PastMistake[]> {
  await priceBacklog();
  try {
    const all = await (await journal()).getAllFromIndex("mistakes", "game", game);
    return all
      .filter(({ streak }) => streak < LEARNT_AFTER)
      .sort((a, b) => b.cost - a.cost || b.times - a.times);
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
