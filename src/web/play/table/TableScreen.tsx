import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { preloadCourts } from "../../cards/Card.tsx";
import { amountText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import { useAnnounced } from "../../platform/accessibility.ts";
import { href } from "../../platform/router.ts";
import type { Mode } from "../../storage/modes.ts";
import { preferences } from "../../storage/preferences.ts";
import { Chip } from "../../ui/Chip.tsx";
import { IconLink } from "../../ui/Icon.tsx";
import { Bar } from "../../ui/Page.tsx";
import { CoachDialog, coachNote, HintButton, spokenHint, spokenMistake } from "../coach/CoachNotes.tsx";
import { useCoach } from "../coach/coach.ts";
import { BetDock } from "../dock/BetDock.tsx";
import { Dock, questionIn, withdrawnIn } from "../dock/Dock.tsx";
import { MoveDock } from "../dock/MoveDock.tsx";
import { StatusExtras } from "../dock/Status.tsx";
import { Felt } from "../felt/Felt.tsx";
import { prepareSound } from "../sound/sound.ts";
import { type BetSlip, useSlip } from "../state/bet-editor.ts";
import type { TableConnection } from "../state/connection.ts";
import { isBetweenRounds, isMyMove, isSettled, purseOnShow, type Scene } from "../state/display.ts";
import { localTable } from "../state/local-connection.ts";
import { Director } from "../state/playback.ts";

function Purse({ scene, connection }: { scene: Scene; connection: TableConnection }) {
  const player = scene.table.players.find(({ name }) => connection.controls(name));
  if (!player || scene.book.banker) return null;
  return (
    <p class="purse">
      <Chip value={100} />
      <span class="unseen">{t.table.purse}</span>
      <strong data-purse>{amountText(purseOnShow(scene, player))}</strong>
    </p>
  );
}

/** How long a settled round stays on a shared table that is ready for the next. */
const SWEEP_MS = 5000;

/** In company the cards are cleared away unasked, so that the others' bets can be seen. */
function useSweep(scene: Scene, connection: TableConnection, slip: BetSlip): void {
  const { frame, table, book } = scene;
  const played = frame?.round.boxes.some(({ player }) => connection.controls(player));
  const wanted = connection.company && isSettled(scene) && (table.bets.length > 0 || book.banker || !played);
  const round = wanted ? frame?.number : undefined;
  useEffect(() => {
    if (round === undefined) return undefined;
    const timer = setTimeout(() => (slip.clearedRound.value = round), SWEEP_MS);
    return () => clearTimeout(timer);
  }, [round, slip]);
}

interface TableScreenProps {
  connection: TableConnection;
  /** Where the chart for this table's rules is. */
  chartAddress: string;
  actions: ComponentChildren;
  /** At a shared table: everyone's betting circles, in place of one player's boxes. */
  circles?: (scene: Scene, slip: BetSlip) => ComponentChildren;
  /** At a shared table: what the dock holds when this device has nothing to bet or play. */
  standby?: (scene: Scene) => ComponentChildren;
}

export function TableScreen({ connection, chartAddress, actions, circles, standby }: TableScreenProps) {
  const coach = useCoach(connection);
  const director = useMemo(() => new Director(connection), [connection]);
  const scene = director.scene.value;
  const slip = useSlip(connection);
  useEffect(() => director.start(), [director]);
  useEffect(prepareSound, []);
  useEffect(() => void preloadCourts(scene.book.pack.name), [scene.book]);

  useSweep(scene, connection, slip);

  const between = isBetweenRounds(scene);
  const hasBet = scene.table.bets.some(({ player }) => connection.controls(player));
  const betting = between && (!scene.frame || hasBet || slip.clearedRound.value === scene.frame.number);
  const phase = betting ? "betting" : between ? "settled" : scene.dealing ? "dealing" : "deciding";
  // The note lies on the felt until the result needs that place, and then moves to the status row.
  const note = betting ? undefined : coachNote(coach, scene);
  useAnnounced(spokenHint(coach, scene));
  useAnnounced(spokenMistake(coach, scene));
  const question = questionIn(scene, connection, betting);
  const offersHint = !between && preferences.value.coach !== "off";
  const extras = {
    start: <IconLink name="chart" label={t.table.chart} href={chartAddress} />,
    note: between ? note : undefined,
    refusal: connection.company?.value.refusal,
    end: offersHint ? (
      <HintButton coach={coach} scene={scene} ready={isMyMove(scene, connection)} />
    ) : (
      !note && <IconLink name="gear" label={t.common.settings} href={href("settings")} />
    ),
  };
  return (
    <div class="table-screen" data-game={scene.book.id} data-phase={phase}>
      <Bar title={gameWords(scene.book).title}>
        <Purse scene={scene} connection={connection} />
        {actions}
      </Bar>
      <main class="table">
        <Felt
          scene={scene}
          connection={connection}
          slip={betting ? slip : undefined}
          circles={betting && circles?.(scene, slip)}
          note={between ? undefined : note}
        />
        <Dock question={question} withdrawn={withdrawnIn(scene, connection)}>
          <StatusExtras.Provider value={extras}>
            {standby?.(scene) ??
              (between ? (
                <BetDock scene={scene} connection={connection} slip={slip} betting={betting} />
              ) : (
                <MoveDock scene={scene} connection={connection} coach={coach} />
              ))}
          </StatusExtras.Provider>
        </Dock>
      </main>
      <CoachDialog coach={coach} scene={scene} />
    </div>
  );
}

export const Play = ({ mode }: { mode: Mode }) => (
  <TableScreen
    connection={localTable(mode)}
    chartAddress={href("chart", mode.id)}
    actions={
      <>
        <IconLink name="book" label={t.table.rules} href={href("rules", mode.id)} />
        <IconLink name="sliders" label={t.table.options} href={href("options", mode.id)} />
      </>
    }
  />
);
