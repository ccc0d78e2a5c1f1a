import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { preloadCourts } from "../cards/CardFace.tsx";
import { BetDock } from "../dock/BetDock.tsx";
import { MoveDock } from "../dock/MoveDock.tsx";
import { Felt } from "../felt/Felt.tsx";
import { amountText } from "../text/format.ts";
import { gameWords, t } from "../text/index.ts";
import { Chip } from "../ui/Chip.tsx";
import { Bar } from "../ui/Page.tsx";
import { BetSlip } from "./bet-slip.ts";
import type { Connection } from "./connection.ts";
import { Director, isBetweenRounds, purseOnShow, type Scene } from "./director.ts";

function Purse({ scene, connection }: { scene: Scene; connection: Connection }) {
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

function openSlip({ table }: Scene, connection: Connection): BetSlip {
  const lastBets = table.record?.bets
    .filter(({ player }) => connection.controls(player))
    .map(({ bet }) => bet);
  return new BetSlip(lastBets ?? [], table.limits.min, table.limits.max);
}

export function TableScreen({ connection, actions }: { connection: Connection; actions: ComponentChildren }) {
  const director = useMemo(() => new Director(connection.snapshot), [connection]);
  const scene = director.scene.value;
  const slip = useMemo(() => openSlip(director.scene.peek(), connection), [director, connection]);
  useEffect(() => director.start(), [director]);
  useEffect(() => void preloadCourts(scene.book.pack.name), [scene.book]);

  const between = isBetweenRounds(scene);
  const betting = between && (!scene.frame || slip.clearedRound.value === scene.frame.number);
  const phase = betting ? "betting" : between ? "settled" : scene.dealing ? "dealing" : "deciding";
  return (
    <div class="table-screen" data-game={scene.book.id} data-phase={phase}>
      <Bar title={gameWords(scene.book).title}>
        <Purse scene={scene} connection={connection} />
        {actions}
      </Bar>
      <main class="table">
        <Felt scene={scene} connection={connection} slip={betting ? slip : undefined} />
        <div class="dock">
          {between ? (
            <BetDock scene={scene} connection={connection} slip={slip} betting={betting} />
          ) : (
            <MoveDock scene={scene} connection={connection} />
          )}
        </div>
      </main>
    </div>
  );
}
