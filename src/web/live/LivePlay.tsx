import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { costOf } from "../../table/state.ts";
import { amountText, t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { GiveUpBank } from "../play/dock/BetDock.tsx";
import { StatusRow } from "../play/dock/StatusRow.tsx";
import { Seats } from "../play/felt/Seats.tsx";
import { type BetEditor, coverBeside } from "../play/state/bet-editor.ts";
import { type DisplayState, isBetweenRounds } from "../play/state/display.ts";
import { TableScreen } from "../play/table/TableScreen.tsx";
import { isForTwo } from "../storage/modes.ts";
import { Button } from "../ui/Button.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { tableTitle } from "./forms.tsx";
import type { LiveSession } from "./live-session.ts";
import { ReactionPicker, ShownReactions } from "./Reactions.tsx";
import { ShuffleBadge } from "./Shuffles.tsx";

const words = liveText.dock;

interface SeatsProps {
  table: LiveSession;
  display: DisplayState;
  editor: BetEditor;
}

function LiveSeats({ table, display, editor }: SeatsProps) {
  // When the table returns a bet, the chips chosen for it are cleared. Otherwise the bet would seem to still stand.
  useLayoutEffect(() => {
    if (!table.betReturned.value) return;
    editor.reset();
    table.betReturned.value = false;
  }, [table, editor, table.betReturned.value]);
  const { code } = table;
  const freeSeat = display.table.players.length < table.snapshot.value.seats && {
    href: href("t", code, "invite"),
    label: liveText.invite.title,
    title: words.invite,
    note: code,
  };
  return <Seats display={display} connection={table} editor={editor} freeSeat={freeSeat} />;
}

/** The dock for someone with nothing to bet or play. Returns nothing when the usual docks apply. */
function waitingDock(table: LiveSession, display: DisplayState): ComponentChildren {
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
  // A family's bank moves on by itself, so only a table for two waits for its banker.
  const absentBanker =
    between && isForTwo(display.book) && banker !== null && away.includes(banker) && words.bankerAway(banker);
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
  if (!between) {
    const { record } = table.snapshot.value;
    const wasShutOut = record && coverBeside(display, record.bets) < limits.min;
    return dock(wasShutOut ? t.betting.bankFull : words.nextRound);
  }
  const placed = bets.find((bet) => bet.player === me);
  const takeBack = placed && <Button onClick={() => table.bet(me, [])}>{words.takeBack}</Button>;
  if (absentBanker) return dock(absentBanker, takeBack);
  if (placed) return dock(words.placed(amountText(costOf(placed))), takeBack);
  if (display.book.banker && banker === null) {
    return dock(
      words.needsTwo,
      <a class="button" data-tone="primary" href={href("t", table.code, "invite")}>
        {liveText.invite.title}
      </a>,
    );
  }
  if (banker !== me || player.purse < limits.min) return undefined;
  const giveUp = <GiveUpBank display={display} connection={table} />;
  const others = players.filter(({ name }) => name !== me);
  const people = others.flatMap(({ name, computer }) => (computer ? [] : [name]));
  const present = people.filter((name) => !away.includes(name));
  if (people.length < others.length && present.length === 0) {
    const deal = (
      <Button tone="primary" onClick={() => table.send({ type: "call-for-bets" })}>
        {t.betting.deal}
      </Button>
    );
    return dock(
      t.betting.dealAsBank,
      <>
        {giveUp}
        {deal}
      </>,
    );
  }
  const [other = ""] = people;
  if (people.length > 1) return dock(words.bankingForAll, giveUp);
  return dock(present.length > 0 ? words.banking(other) : words.bettorAway(other), giveUp);
}

/** The table screen, with what a live table adds to it. */
export function LivePlay({ table }: { table: LiveSession }) {
  const { code } = table.snapshot.value;
  return (
    <TableScreen
      connection={table}
      chartAddress={href("t", code, "chart")}
      circles={(display, editor) => <LiveSeats table={table} display={display} editor={editor} />}
      waitingDock={(display) => waitingDock(table, display)}
      actions={
        <>
          <p class="table-name">{tableTitle(table.snapshot.value)}</p>
          <ShuffleBadge table={table} />
          <IconLink name="people" label={liveText.menu.title} href={href("t", code, "menu")} />
          <ReactionPicker table={table} />
          <ShownReactions table={table} />
        </>
      }
    />
  );
}
