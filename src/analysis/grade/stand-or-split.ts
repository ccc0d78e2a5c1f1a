import type { Entry } from "./entries.ts";
import { refuse } from "./problems.ts";

const isS = ({ text }: Entry): boolean => /^s[*†‡]*$/i.test(text);
const isPair = ({ hand }: Entry): boolean => /^(.),\1$/.test(hand);

/** `S` is stand, but some write it for split. Refuses a file that shows signs of that. */
export function checkMeaningOfS(entries: readonly Entry[]): void {
  const doubtful = entries.filter((entry) => isS(entry) && isPair(entry));
  const splits = entries.some(({ moves }) => moves.includes("split"));
  const [first] = doubtful;
  if (!first || (splits && entries.some((entry) => isS(entry) && !isPair(entry)))) return;
  const stand = entries.find((entry) => !isS(entry) && entry.moves[0] === "stand");
  if (stand) refuse({ code: "s-beside-stand", cell: first, hand: first.hand, stand });
  const across = (pair: string): boolean =>
    2 * doubtful.filter(({ hand }) => hand === pair).length >
    entries.filter(({ hand }) => hand === pair).length;
  const aces = doubtful.find(({ hand }) => hand === "A,A");
  if (aces && !splits && across("A,A") && across("8,8"))
    refuse({ code: "s-never-splits", cell: aces, hand: aces.hand });
}
