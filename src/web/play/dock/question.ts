import type { TableConnection } from "../state/connection.ts";
import type { Frame } from "../state/display.ts";
import { isSettled, type Scene } from "../state/playback.ts";

const playerIn = ({ round, banker }: Frame, by: number | "bank"): string =>
  (by === "bank" ? banker : round.boxes.find(({ seat }) => seat === by)?.player) ?? "";

/** Names what the dock is asking. A card, a move, a refill or a new bank changes it; a chip does not. */
export function questionIn(
  { frame, table, book }: Scene,
  connection: TableConnection,
  betting: boolean,
): string {
  const purses = table.players.filter(({ name }) => connection.controls(name)).map(({ purse }) => purse);
  return [frame?.number, frame?.steps.length, purses, book.banker && betting].join();
}

/**
 * Counts the times in the round on show that this device's buttons changed under its thumb: for each of its
 * decisions that the clock made, and for a deal that came while its bet could still be taken back.
 */
export function withdrawnIn(scene: Scene, connection: TableConnection): number {
  const { frame, table, dealing } = scene;
  if (!frame || isSettled(scene)) return 0;
  const timeouts = frame.steps.filter(
    (step) => step.type === "move" && step.timedOut && connection.controls(playerIn(frame, step.by)),
  );
  // While the cards arrive, `table` is still the one from before the deal.
  const betWaited = dealing && table.bets.some(({ player }) => connection.controls(player));
  return timeouts.length + Number(betWaited);
}
