/** The ways in which a figure can fall short of exact, each with the way that it errs. */
export const CAVEATS = {
  "dry-shoe":
    "So few cards could run out within the round. Such a round is counted as void, where a table would shuffle the discards in, so the figure errs toward zero; a split hand is also given the cards that its partner would use, and insurance is not refunded.",
  "resplit-any":
    "Splitting unlike cards more than once is estimated: each hand is valued with one other card out of the shoe, not all of them. It can err a little either way, and errs low beside a player who also sees the other hands.",
  "unknown-ranks":
    "Tens are split by rank here, and the counts do not say which ranks are left. They are taken as evenly spread, which makes pairs rarest, so the figure errs low.",
};

export type Caveat = keyof typeof CAVEATS;

export interface Exactness {
  exact: boolean;
  /** Why the figure is not exact, and which way it errs. */
  caveats: { code: Caveat; message: string }[];
}

export function exactness(applies: Readonly<Partial<Record<Caveat, boolean>>>): Exactness {
  const codes = (Object.keys(CAVEATS) as Caveat[]).filter((code) => applies[code]);
  return { exact: codes.length === 0, caveats: codes.map((code) => ({ code, message: CAVEATS[code] })) };
}
