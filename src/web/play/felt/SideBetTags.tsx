import type { Round } from "../../../core/round.ts";
import { sum } from "../../../util/data.ts";
import { amountText, netText, sideBetWords, t } from "../../i18n/index.ts";
import { emsOf, type HandSlot, SMALLEST_TEXT } from "./layout.ts";
import { type ShownSideBet, shownSideBets } from "./side-bet-text.ts";

/** A tag's padding and gap, in ems. It must match side-bets.css. */
const TAG_MARGIN = 1.1;
const LARGEST_TEXT = 13;

type Amounts = Pick<ShownSideBet, "stake" | "net">;

function tag(name: string, { stake, net }: Amounts) {
  const amount = net === undefined ? amountText(stake) : netText(net);
  const result = net ? (net > 0 ? "win" : "lose") : undefined;
  return { name, amount, result };
}

function together(bets: readonly ShownSideBet[]): Amounts {
  const isDecided = bets.every(({ net }) => net !== undefined);
  return {
    stake: sum(bets.map(({ stake }) => stake)),
    net: isDecided ? sum(bets.map(({ net }) => net ?? 0)) : undefined,
  };
}

/** A box's side bets under its first hand: each by name if they fit, and otherwise their sum. */
export function SideBetTags({ round, box, slot }: { round: Round; box: number; slot: HandSlot }) {
  const bets = shownSideBets(round, box);
  const inFull = bets.map((bet) =>
    tag([sideBetWords(bet.name).title, bet.line].filter(Boolean).join(": "), bet),
  );
  const forms = [
    inFull,
    bets.map((bet) => tag(sideBetWords(bet.name).title, bet)),
    bets.map((bet) => tag(sideBetWords(bet.name).short, bet)),
    [tag(t.sideBets.inBrief, together(bets))],
    [tag("", together(bets))],
  ];
  const emsIn = (tags: typeof inFull): number =>
    sum(tags.map(({ name, amount }) => 0.85 * emsOf(name) + emsOf(amount) + TAG_MARGIN));
  const shown = slot.showsSideBets && forms.find((tags) => SMALLEST_TEXT * emsIn(tags) <= slot.numbersWidth);
  return (
    <>
      <span class="unseen">{inFull.map(({ name, amount }) => `${name} ${amount}`).join(", ")}</span>
      {shown && (
        <p
          class="side-tags"
          aria-hidden="true"
          style={{ "--tag-text": `${Math.min(LARGEST_TEXT, slot.numbersWidth / emsIn(shown))}px` }}
        >
          {shown.map(({ name, amount, result }) => (
            <span key={name} data-result={result}>
              {name} <strong>{amount}</strong>
            </span>
          ))}
        </p>
      )}
    </>
  );
}
