import { quote } from "../../core/errors.ts";
import type { Entry } from "./entries.ts";
import { refuse } from "./reading.ts";

const isS = ({ text }: Entry): boolean => /^s[*†‡]*$/i.test(text);
const isPair = ({ hand }: Entry): boolean => /^(.),\1$/.test(hand);

/** `S` is stand, but some write it for split. Refuses a file that shows signs of that. */
export function checkMeaningOfS(entries: readonly Entry[]): void {
  const doubtful = entries.filter((entry) => isS(entry) && isPair(entry));
  const splits = entries.some(({ moves }) => moves.includes("split"));
  const [first] = doubtful;
  if (!first || (splits && entries.some((entry) => isS(entry) && !isPair(entry)))) return;
  const giveUp = ({ text, hand, at }: Entry, cause: string): never =>
    refuse(
      `${quote(text)} for ${hand} at ${at} could be stand or split: ${cause}. Write P for split, or add a line such as "S = stand".`,
    );
  const stand = entries.find((entry) => !isS(entry) && entry.moves[0] === "stand");
  if (stand) giveUp(first, `the file also has ${quote(stand.text)} for stand, at ${stand.at}`);
  const across = (pair: string): boolean =>
    2 * doubtful.filter(({ hand }) => hand === pair).length >
    entries.filter(({ hand }) => hand === pair).length;
  const aces = doubtful.find(({ hand }) => hand === "A,A");
  if (aces && !splits && across("A,A") && across("8,8"))
    giveUp(aces, "the file never splits, yet has it across A,A and 8,8");
}
