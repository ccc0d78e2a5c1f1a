// Joins a live table and plays for some rounds: node examples/bot.mjs <url> <code> [name] [rounds]
import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";

/** @typedef {import("../src/table/live/protocol.ts").LiveSnapshot} Table */

const [address, code, name = "Bot", rounds = "10"] = process.argv.slice(2);
if (!address || !code) {
  console.error("Usage: node examples/bot.mjs <url> <code> [name] [rounds]");
  process.exit(2);
}
const server = address.replace(/\/$/, "");
const MOST_TRIES = 30;

/** The token keeps the seat and the purse from one connection to the next, even if the first join gets no answer. */
const token = randomUUID();
let hasJoined = false;
const played = new Set();

/**
 * @param {string} game
 * @param {NonNullable<Table["turn"]>} turn
 */
function chooseMove(game, { total, moves }) {
  const wanted = total < (game === "seven-and-a-half" ? 5 : 17) ? "hit" : "stand";
  return moves.find((move) => move === wanted || move === "decline") ?? moves[0];
}

/** @param {Table} table */
function chooseCommand(table) {
  const { game, inTurn, turn, decision, nextRound, limits, bets, banker } = table;
  if (turn && inTurn === name) return { type: "move", decision, move: chooseMove(game, turn) };
  const me = table.players.find((player) => player.name === name);
  if (inTurn !== null || !me || bets.some(({ player }) => player === name)) return undefined;
  if (played.size >= Number(rounds)) return { type: "leave" };
  if (me.purse < limits.min) return { type: "refill" };
  if (banker === name || ("bank" in table.rules && banker === null)) return undefined;
  return { type: "bet", round: nextRound, bet: limits.min, entropy: randomBytes(16).toString("hex") };
}

/**
 * Plays until the connection ends, and gives the server's reason, if it gave one.
 * @param {import("@colyseus/sdk").Room} room
 * @returns {Promise<string>}
 */
function play(room) {
  let reason = "dropped";
  let lastSent = "";
  room.reconnection.enabled = false;
  room.onMessage("welcome", (welcome) => {
    console.log(hasJoined ? "Back at the table." : `Joined as ${welcome.name}.`);
    hasJoined = true;
  });
  room.onMessage("table", (/** @type {Table} */ table) => {
    const { record, decision } = table;
    if (record && (record.banker === name || record.bets.some(({ player }) => player === name))) {
      played.add(record.number);
    }
    // Other people's bets bring new snapshots, in which the same command must not be sent again.
    const command = chooseCommand(table);
    if (!command || lastSent === `${command.type} ${decision}`) return;
    lastSent = `${command.type} ${decision}`;
    room.send("command", { id: randomUUID().slice(0, 8), ...command });
  });
  room.onMessage("ack", () => {
    lastSent = "";
  });
  room.onMessage("refused", ({ message }) => {
    console.log(`Refused: ${message}`);
    // What stood in the way, such as a banker's empty purse, may be gone by the next snapshot.
    lastSent = "";
  });
  room.onMessage("goodbye", (goodbye) => {
    reason = goodbye.reason;
  });
  return new Promise((resolve) => room.onLeave(() => resolve(reason)));
}

/** Asks where the table is each time, because a rebuilt table has a new room, perhaps in another process. */
async function join() {
  for (let tries = 1; ; tries++) {
    try {
      const response = await fetch(`${server}/api/tables/${code}`, { headers: { "Upcard-Token": token } });
      const answer = await response.json();
      if (!response.ok) throw new Error(`${answer.error.code}: ${answer.error.message}`);
      return await new Client(server + answer.path).joinById(answer.roomId, { name, token });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      if (
        tries === MOST_TRIES ||
        /^(not-found|closed|name-taken|bad-token|removed|bad-input):/.test(message)
      ) {
        console.error(message);
        process.exit(1);
      }
      await sleep(1000);
    }
  }
}

let lastReason = "dropped";
while (["dropped", "failed", "restarting"].includes(lastReason)) lastReason = await play(await join());
console.log(`Played ${played.size} round${played.size === 1 ? "" : "s"}, then: ${lastReason}.`);
