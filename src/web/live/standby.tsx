import type { ComponentChildren } from "preact";
import { amountText } from "../i18n/format.ts";
import { liveText } from "../i18n/live.ts";
import { href } from "../platform/router.ts";
import { StatusRow } from "../play/dock/StatusRow.tsx";
import { type DisplayState, isBetweenRounds } from "../play/state/display.ts";
import { Button } from "../ui/Button.tsx";
import type { LiveTable } from "./live-table.ts";

const words = liveText.dock;

/** The dock of someone with nothing to bet or play; nothing if the usual docks apply. */
export function standby(table: LiveTable, display: DisplayState): ComponentChildren {
  const { bets, banker, inTurn, limits } = display.table;
  const { players, seats, away } = table.snapshot.value;
  const me = table.me.value;
  const player = players.find(({ name }) => name === me);
  const between = isBetweenRounds(display);
  const dock = (text: string, action?: ComponentChildren) => (
    <>
      <StatusRow text={text} countdown={display.dealing ? null : display.table.countdown} />
      <div class="dock-row main">{action}</div>
    </>
  );

  const { frame } = display;
  if (!between && (frame?.banker === me || frame?.round.boxes.some((box) => box.player === me)))
    return undefined;
  const absentBanker = between && banker !== null && away.includes(banker) && words.bankerAway(banker);
  if (!player) {
    const sit = (
      <Button tone="primary" onClick={() => table.send({ type: "sit" })}>
        {words.sit}
      </Button>
    );
    return dock(
      absentBanker || (inTurn && !display.dealing ? words.watchingTurn(inTurn) : words.watching),
      players.length < seats && sit,
    );
  }
  if (!between) return dock(words.nextRound);
  const placed = bets.find((bet) => bet.player === me);
  const takeBack = placed && <Button onClick={() => table.bet(me, [])}>{words.takeBack}</Button>;
  if (absentBanker) return dock(absentBanker, takeBack);
  if (placed) return dock(words.placed(amountText(placed.bet)), takeBack);
  if (display.book.banker && banker === null) {
    return dock(
      words.needsTwo,
      <a class="button" data-tone="primary" href={href("t", table.code, "invite")}>
        {liveText.invite.title}
      </a>,
    );
  }
  const other = players.find(({ name }) => name !== me)?.name ?? "";
  if (banker !== me || player.purse < limits.min) return undefined;
  return dock(away.includes(other) ? words.bettorAway(other) : words.banking(other));
}
