import { UpcardError } from "../../core/errors.ts";
import { resolveOptions } from "../../core/options.ts";
import { type ClientCommand, IDS_REMEMBERED } from "../../table/live/protocol.ts";
import { quote } from "../../util/text.ts";
import { addComputer, isComputer } from "./computers.ts";
import { letBack, resignHost, transferHost } from "./members.ts";
import { clockSecondsOf, liveRulebook, type Transaction, tableOwnerOf } from "./state.ts";

const HOST_COMMANDS: readonly ClientCommand["type"][] = [
  "configure",
  "remove",
  "let-back",
  "hand-over",
  "add-computer",
  "close",
];

/** Omitted settings stay as they are. `rules` apply on top of the preset or, without one, of the current rules. */
function configure(tx: Transaction, command: Extract<ClientCommand, { type: "configure" }>): void {
  const { table } = tx;
  const { preset, rules, limits, clockSeconds, listed, tableName } = command;
  if (tableName !== undefined) tx.update({ tableName: tableName ?? undefined });
  if (listed !== undefined) tx.update({ listed });
  if ([preset, rules, limits, clockSeconds].every((setting) => setting === undefined)) return;
  const { id, game } = table.book;
  const base = preset === undefined ? table.book : liveRulebook(id, { preset });
  const book =
    rules === undefined ? base : liveRulebook(id, { rules: resolveOptions(game.options, base.rules, rules) });
  tx.dispatch({
    type: "configure",
    settings: { book, limits: limits ?? table.limits, clockSeconds: clockSeconds ?? clockSecondsOf(table) },
  });
}

function removeMember(tx: Transaction, player: string): void {
  const { host, members } = tx.state;
  if (isComputer(tx.table, player)) {
    tx.dispatch({ type: "leave", player });
    return;
  }
  if (player === host)
    throw new UpcardError("bad-input", "The host cannot be removed. Leave the table instead.");
  if (player === tableOwnerOf(tx.state)) {
    throw new UpcardError("not-host", `You only stand in for ${quote(player)}, and cannot remove them.`);
  }
  if (!members.some(({ name }) => name === player)) {
    throw new UpcardError("bad-input", `Nobody called ${quote(player)} is at this table.`);
  }
  tx.dispatch({ type: "leave", player });
  tx.updateMember(player, { removed: true, returnKeyHash: undefined, recentIds: [] });
}

/** Carries out `player`'s command. A command whose id has already been accepted leaves the transaction unchanged. */
export function handleCommand(
  tx: Transaction,
  player: string,
  command: Exclude<ClientCommand, { type: "react" }>,
  connected: readonly string[],
): void {
  const { members, host } = tx.state;
  const recentIds = members.find(({ name }) => name === player)?.recentIds ?? [];
  if (recentIds.includes(command.id)) return;
  if (HOST_COMMANDS.includes(command.type) && player !== host) {
    throw new UpcardError("not-host", "Only the host can do that.");
  }
  switch (command.type) {
    case "bet":
    case "move":
      tx.dispatch({ ...command, player });
      break;
    case "refill":
    case "pass-bank":
    case "call-for-bets":
      tx.dispatch({ type: command.type, player });
      break;
    case "add-computer":
      addComputer(tx, command.style);
      break;
    case "sit":
    case "watch":
      tx.dispatch({ type: command.type === "sit" ? "sit" : "leave", player });
      tx.updateMember(player, { watching: command.type === "watch" });
      break;
    case "leave":
      tx.dispatch({ type: "leave", player });
      if (player === host) resignHost(tx, connected);
      break;
    case "configure":
      configure(tx, command);
      break;
    case "remove":
      removeMember(tx, command.player);
      break;
    case "let-back":
      letBack(tx, command.player, command.returnKey, connected);
      break;
    case "hand-over":
      transferHost(tx, command.player, connected);
      break;
    case "close":
      tx.dispatch({ type: "close" });
      break;
  }
  tx.updateMember(player, { recentIds: [...recentIds, command.id].slice(-IDS_REMEMBERED) });
}
