import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { seatCount } from "../../../core/game.ts";
import { amountText, gameWords, t } from "../../i18n/index.ts";
import { useAnnounced } from "../../platform/accessibility.ts";
import { href } from "../../platform/router.ts";
import { isForTwo, type Mode } from "../../storage/modes.ts";
import { preferences } from "../../storage/preferences.ts";
import { preloadCourts } from "../../ui/Card.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { IconLink } from "../../ui/Icon.tsx";
import { TitleBar } from "../../ui/Page.tsx";
import { CoachDialog, coachMessage, HintButton, spokenHint, spokenMistake } from "../coach/CoachNotes.tsx";
import { type Adviser, useCoach } from "../coach/coach.ts";
import { BetDock } from "../dock/BetDock.tsx";
import { Dock, questionIn, withdrawnCount } from "../dock/Dock.tsx";
import { MoveDock } from "../dock/MoveDock.tsx";
import { StatusSlots } from "../dock/StatusRow.tsx";
import { Felt } from "../felt/Felt.tsx";
import { Seats } from "../felt/Seats.tsx";
import { prepareSound } from "../sound/sound.ts";
import { type BetEditor, useBetEditor } from "../state/bet-editor.ts";
import type { TableConnection } from "../state/connection.ts";
import {
  type DisplayProps,
  type DisplayState,
  displayedPurse,
  isBetweenRounds,
  isMyMove,
  isSettled,
  isSharedDevice,
} from "../state/display.ts";
import { localConnection } from "../state/local-connection.ts";
import { Playback } from "../state/playback.ts";

function Purse({ display, connection }: DisplayProps) {
  const player = display.table.players.find(({ name }) => connection.controls(name));
  if (!player || isForTwo(display.book) || isSharedDevice(connection)) return null;
  return (
    <p class="purse">
      <Chip value={100} />
      <span class="unseen">{t.table.purse}</span>
      <strong data-purse>{amountText(displayedPurse(display, player))}</strong>
    </p>
  );
}

/** How long a settled round stays on a live table that is ready for the next. */
const AUTO_CLEAR_MS = 5000;

/** A live table clears the cards away by itself, so that the other players' bets can be seen. */
function useAutoClear(display: DisplayState, connection: TableConnection, editor: BetEditor): void {
  const { frame, table, book } = display;
  const played = frame?.round.boxes.some(({ player }) => connection.controls(player));
  const wanted = connection.live && isSettled(display) && (table.bets.length > 0 || book.banker || !played);
  const round = wanted ? frame?.number : undefined;
  useEffect(() => {
    if (round === undefined) return undefined;
    const timer = setTimeout(() => (editor.clearedRound.value = round), AUTO_CLEAR_MS);
    return () => clearTimeout(timer);
  }, [round, editor]);
}

/** What a counter's practice changes about the screen. */
interface PracticeParts {
  readonly adviser: Adviser;
  /** The name of the link to `chartAddress`. */
  readonly chartLabel: string;
  /** Takes the place of the gauge, which would tell how many cards are left. */
  tray(display: DisplayState): ComponentChildren;
  /** Goes in the title bar, before `actions`. */
  peek(display: DisplayState): ComponentChildren;
  /** Chooses between the coach's note and one of its own. */
  note(display: DisplayState, coachNote: ComponentChildren): ComponentChildren;
}

interface TableScreenProps {
  connection: TableConnection;
  /** The address of the strategy chart for this table's rules. */
  chartAddress: string;
  actions: ComponentChildren;
  /** The betting circles of all the players, which replace this player's boxes. */
  circles?: (display: DisplayState, editor: BetEditor) => ComponentChildren;
  /** Replaces the dock's controls, as when this device has nothing to bet or play at a live table. */
  waitingDock?: (display: DisplayState) => ComponentChildren;
  practice?: PracticeParts;
}

/** The screen of a local or live table: the title bar, the felt and the dock. */
export function TableScreen(props: TableScreenProps) {
  const { connection, chartAddress, actions, circles, waitingDock, practice } = props;
  const coach = useCoach(connection, practice?.adviser);
  const playback = useMemo(() => new Playback(connection), [connection]);
  const display = playback.display.value;
  const editor = useBetEditor(connection, display.book);
  useEffect(() => playback.start(), [playback]);
  useEffect(prepareSound, []);
  useEffect(() => void preloadCourts(display.book.pack.name), [display.book]);

  useAutoClear(display, connection, editor);

  const between = isBetweenRounds(display);
  const hasBet = display.table.bets.some(({ player }) => connection.controls(player));
  const betting = between && (!display.frame || hasBet || editor.clearedRound.value === display.frame.number);
  const phase = betting ? "betting" : between ? "settled" : display.dealing ? "dealing" : "deciding";
  // The note lies on the felt until the result needs that place, and then moves to the status row.
  const coachNote = betting ? undefined : coachMessage(coach, display);
  const note = practice ? practice.note(display, coachNote) : coachNote;
  useAnnounced(spokenHint(coach, display));
  useAnnounced(spokenMistake(coach, display));
  const question = questionIn(display, connection, betting);
  const offersHint = !between && preferences.value.coach !== "off";
  const slots = {
    start: <IconLink name="chart" label={practice?.chartLabel ?? t.table.chart} href={chartAddress} />,
    note: between ? note : undefined,
    refusal: connection.live?.value.refusal,
    end: offersHint ? (
      <HintButton
        coach={coach}
        display={display}
        ready={isMyMove(display, connection) && !connection.cover?.waitsFor.value}
      />
    ) : (
      !note && <IconLink name="gear" label={t.common.settings} href={href("settings")} />
    ),
  };
  return (
    <div class="table-screen" data-game={display.book.id} data-phase={phase}>
      <TitleBar title={gameWords(display.book).title}>
        <Purse display={display} connection={connection} />
        {practice?.peek(display)}
        {actions}
      </TitleBar>
      <main class="table">
        <Felt
          display={display}
          connection={connection}
          editor={betting ? editor : undefined}
          circles={betting && circles?.(display, editor)}
          note={between ? undefined : note}
          tray={practice?.tray(display)}
        />
        <Dock question={question} withdrawn={withdrawnCount(display, connection)}>
          <StatusSlots.Provider value={slots}>
            {waitingDock?.(display) ??
              (between ? (
                <BetDock display={display} connection={connection} editor={editor} betting={betting} />
              ) : (
                <MoveDock display={display} connection={connection} coach={coach} />
              ))}
          </StatusSlots.Provider>
        </Dock>
      </main>
      <CoachDialog coach={coach} display={display} />
    </div>
  );
}

export const LocalTableScreen = ({ mode }: { mode: Mode }) => (
  <TableScreen
    connection={localConnection(mode)}
    chartAddress={href("chart", mode.id)}
    circles={(display, editor) =>
      display.book.faceDown && (
        <Seats
          display={display}
          connection={localConnection(mode)}
          editor={editor}
          freeSeat={
            display.table.players.length < seatCount(display.book) && {
              href: href("options", mode.id),
              label: t.players.addPlayers,
              title: t.players.add,
            }
          }
        />
      )
    }
    actions={
      <>
        <IconLink name="book" label={t.table.rules} href={href("rules", mode.id)} />
        <IconLink name="sliders" label={t.table.options} href={href("options", mode.id)} />
      </>
    }
  />
);
