import { toNumber } from "../../../core/chips.ts";
import { maxInsurance } from "../../../core/legality.ts";
import type { Round } from "../../../core/round.ts";
import { at } from "../../../util/data.ts";
import { amountText, oddsText } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { remarkOn } from "../felt/commentary.ts";
import type { TableConnection } from "../state/connection.ts";
import type { Frame } from "../state/display.ts";
import { isMyMove, type Scene } from "../state/playback.ts";

function offerPrompt(round: Round): string {
  const { book, hands, turn, need } = round;
  return need.type === "move" && need.moves.includes("even-money")
    ? t.status.evenMoney(amountText(toNumber(at(hands, turn).bet)))
    : t.status.insure(amountText(toNumber(maxInsurance(round))), oddsText(book.insurance?.pays));
}

const narration = ({ shuffled }: Scene, frame: Frame): string =>
  remarkOn(frame) || (shuffled && frame.round.phase === "offers" ? t.status.shuffled : "");

/** Whether the clock made the round's latest move, for this player. */
function ranOutOfTime({ steps, round }: Frame, player: string): boolean {
  const last = steps.findLast((step) => step.type === "move");
  return Boolean(last?.timedOut) && round.boxes.some((box) => box.seat === last?.by && box.player === player);
}

/** The line above the moves: what is happening, or what is being asked of whom. */
export function promptFor(scene: Scene, frame: Frame, connection: TableConnection): string {
  const { round } = frame;
  const name = scene.table.inTurn ?? "";
  if (scene.dealing || round.need.type !== "move") return narration(scene, frame);
  const company = connection.company?.value;
  if (company?.away.includes(name)) return t.status.awayTurnOf(name);
  const byName = !isMyMove(scene, connection) || (frame.banker !== null && !company);
  if (round.need.by === "bank") return byName ? t.status.bankTurnOf(name) : t.status.yourBankMove;
  if (byName) return t.status.turnOf(name);
  if (round.phase === "offers") return offerPrompt(round);
  const own = round.hands.filter((hand) => round.boxes[hand.box]?.player === name);
  const number = own.indexOf(at(round.hands, round.turn)) + 1;
  if (own.length === 1) return t.status.yourMove;
  const asked = t.status.whichHand(number, own.length);
  return ranOutOfTime(frame, name) ? `${t.result.timedOut}. ${asked}` : asked;
}
