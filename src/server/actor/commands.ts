import { resolveOptions } from "../../core/options.ts";
import type { ClientCommand } from "../../table/live/protocol.ts";
import { RefusalError } from "../../table/live/protocol.ts";
import { quote } from "../../util/text.ts";
import { handOver, ownerOf, resign } from "./members.ts";
import { clockSecondsOf, type Draft, liveRulebook } from "./state.ts";

/** Bets and moves name their round or decision, so an older one that comes again is stale in any case. */
const IDS_REMEMBERED = 16;
const HOST_COMMANDS: readonly ClientCommand["type"][] = ["configure", "remove", "hand-over", "close"];

/** What the command leaves out stays as it is. Rules go over the preset or, without one, over those in force. */
function configure(draft: Draft, command: Extract<ClientCommand, { type: "configure" }>): void {
  const { table } = draft.table.live;
  const { preset, rules, limits, clockSeconds, listed } = command;
  if (listed !== undefined) draft.change({ listed });
  if ([preset, rules, limits, clockSeconds].every((setting) => setting === undefined)) return;
  const { id, game } = table.book;
  const base = preset === undefined ? table.book : liveRulebook(id, { preset });
  const book =
    rules === undefined ? base : liveRulebook(id, { rules: resolveOptions(game.options, base.rules, rules) });
  draft.play({
    type: "configure",
    settings: {
      book,
      limits: limits ?? table.limits,
      clockSeconds: clockSeconds ?? clockSecondsOf(draft.table),
    },
  });
}

function remove(draft: Draft, player: string): void {
  const { host, members } = draft.table;
  if (player === host)
    throw new RefusalError("bad-input", "The host cannot be removed. Leave the table instead.");
  if (player === ownerOf(draft.table)) {
    throw new RefusalError("not-host", `You only stand in for ${quote(player)}, and cannot remove them.`);
  }
  if (!members.some(({ name }) => name === player)) {
    throw new RefusalError("bad-input", `Nobody called ${quote(player)} is at this table.`);
  }
  draft.play({ type: "leave", player });
  draft.changeMember(player, { removed: true, recentIds: [] });
}

function perform(draft: Draft, player: string, command: ClientCommand, connected: readonly string[]): void {
  switch (command.type) {
    case "bet":
    case "move":
      draft.play({ ...command, player });
      break;
    case "refill":
      draft.play({ type: "refill", player });
      break;
    case "sit":
    case "watch":
      draft.play({ type: command.type === "sit" ? "sit" : "leave", player });
      draft.changeMember(player, { watching: command.type === "watch" });
      break;
    case "leave":
      draft.play({ type: "leave", player });
      if (draft.table.host === player) resign(draft, connected);
      break;
    case "configure":
      configure(draft, command);
      break;
    case "remove":
      remove(draft, command.player);
      break;
    case "hand-over":
      handOver(draft, command.player, connected);
      break;
    case "close":
      draft.play({ type: "close" });
      break;
  }
}

/** Leaves the draft as it is if the command has counted before. */
export function obey(
  draft: Draft,
  player: string,
  command: ClientCommand,
  connected: readonly string[],
): void {
  const { members, host } = draft.table;
  const recentIds = members.find(({ name }) => name === player)?.recentIds ?? [];
  if (recentIds.includes(command.id)) return;
  if (HOST_COMMANDS.includes(command.type) && player !== host) {
    throw new RefusalError("not-host", "Only the host can do that.");
  }
  perform(draft, player, command, connected);
  draft.changeMember(player, { recentIds: [...recentIds, command.id].slice(-IDS_REMEMBERED) });
}
