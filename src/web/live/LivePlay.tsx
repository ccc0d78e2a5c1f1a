import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { costOf } from "../../table/state.ts";
import { amountText, t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { StatusRow } from "../play/dock/StatusRow.tsx";
import { BoxButton, BoxChips } from "../play/felt/BettingCloth.tsx";
import type { BetEditor } from "../play/state/bet-editor.ts";
import { offeredSideBets } from "../play/state/box-bets.ts";
import { type DisplayState, isBetweenRounds } from "../play/state/display.ts";
import { TableScreen } from "../play/table/TableScreen.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon, IconLink } from "../ui/Icon.tsx";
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

/** Everyone's betting circle in the order of play, and an empty circle that links to the invitation. */
function Seats({ table, display, editor }: SeatsProps) {
  const { players, bets, banker } = display.table;
  const { away, seats } = table.snapshot.value;
  // When the table returns a bet, the chips chosen for it are cleared. Otherwise the bet would seem to still stand.
  useLayoutEffect(() => {
    if (!table.betReturned.value) return;
    editor.reset();
    table.betReturned.value = false;
  }, [table, editor, table.betReturned.value]);
  const bettors = players
    .filter(({ name }) => name !== banker)
    .sort((a, b) => (a.seats[0] ?? 0) - (b.seats[0] ?? 0));
  const mayBet = !display.book.banker || banker !== null;
  const hasSideBets = offeredSideBets(display.book).length > 0;
  const hasRoom = players.length < seats;
  return (
    <ul
      class="boxes seats"
      data-crowded={bettors.length > 2 || undefined}
      style={{ "--circles": bettors.length + Number(hasRoom) }}
    >
      {bettors.map(({ name, purse }) => {
        const mine = table.controls(name);
        const placed = bets.find(({ player }) => player === name);
        const stakes = placed ?? (mine && mayBet ? editor.selectedBox : undefined);
        return (
          <li
            key={name}
            data-mine={mine || undefined}
            data-placed={placed !== undefined || undefined}
            data-away={away.includes(name) || undefined}
          >
            {mine && !placed && hasSideBets ? (
              <BoxButton editor={editor} box={0} />
            ) : (
              <div class="box">{stakes && <BoxChips {...stakes} />}</div>
            )}
            <b>{name}</b>
            {mine && <span class="unseen">{t.common.you}</span>}
            <small>{away.includes(name) ? t.table.away : amountText(purse)}</small>
          </li>
        );
      })}
      {hasRoom && (
        <li>
          <a class="box seat-free" href={href("t", table.code, "invite")} aria-label={liveText.invite.title}>
            <Icon name="plus" />
          </a>
          <b>{words.invite}</b>
          <small>{table.code}</small>
        </li>
      )}
    </ul>
  );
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
  if (placed) return dock(words.placed(amountText(costOf(placed))), takeBack);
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

/** The table screen, with what a live table adds to it. */
export function LivePlay({ table }: { table: LiveSession }) {
  const { code } = table.snapshot.value;
  return (
    <TableScreen
      connection={table}
      chartAddress={href("t", code, "chart")}
      circles={(display, editor) => <Seats table={table} display={display} editor={editor} />}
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
