/** Each letter with its accents, and no spaces. */
const lettersOf = (name: string): string[] => name.match(/[^\s\p{M}]\p{M}*/gu) ?? [];

/** A short mark for each of two names: its initial and, if they share that, the first letter in which they differ. */
export function distinctInitials(names: readonly string[]): string[] {
  const spelt = names.map(lettersOf);
  const [one = [], other = []] = spelt;
  const differs = (place: number): boolean => one[place]?.toLowerCase() !== other[place]?.toLowerCase();
  const place = [...one, ...other].findIndex((_, index) => differs(index));
  if (place === 0) return spelt.map(([initial = ""]) => initial);
  return spelt.map(
    (letters, index) => `${letters[0] ?? ""}${place < 0 ? index + 1 : (letters[place] ?? "")}`,
  );
}
