// A chat room's Blackjack table, whose wallets survive a restart: node examples/chat-bot.mjs [state.json]
// Each line of input is a message, such as "Ana: !daily", "Ana: !bet 10" or "Ana: !hit".
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createTable, restoreTable, UpcardError } from "upcard";

const DAILY_BONUS = 100;
const [file = "chat-bot.json"] = process.argv.slice(2);

const saved = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
const table = saved ? restoreTable(saved.table) : createTable("blackjack", { players: [] });
/** @type {Map<string, { chips: number, lastBonus?: string }>} A player's chips are here, unless they are at the table. */
const wallets = new Map(saved?.wallets);

/** The wallets and the table are written together, and in one step, so a crash can neither make nor lose a chip. */
function store() {
  const state = { wallets: [...wallets], table: table.save({ history: false }) };
  writeFileSync(`${file}.tmp`, JSON.stringify(state), { mode: 0o600, flush: true });
  renameSync(`${file}.tmp`, file);
}

function walletOf(/** @type {string} */ user) {
  const wallet = wallets.get(user) ?? { chips: 0 };
  wallets.set(user, wallet);
  return wallet;
}

const seatOf = (/** @type {string} */ user) => table.view().players.find(({ name }) => name === user);

function showRound() {
  const { round, inTurn } = table.view();
  const hands = round?.seats.flatMap((seat) => seat.hands) ?? [];
  const shown = hands.map(({ cards, total, why }) => `${cards.join(" ")} (${total})${why ? `: ${why}` : ""}`);
  const prompt = inTurn ? ` ${inTurn}: ${table.moves.map((move) => `!${move}`).join(" ")}?` : "";
  return `Dealer ${round?.dealer.cards.join(" ")}. ${shown.join(", ")}.${prompt}`;
}

/** @type {(user: string, command: string, amount: string) => string} */
function obey(user, command, amount) {
  const wallet = walletOf(user);
  const today = new Date().toISOString().slice(0, 10);
  if (command === "chips") return "";
  if (command === "daily") {
    if (wallet.lastBonus === today) return "Come back tomorrow.";
    if (seatOf(user)) table.deposit(user, DAILY_BONUS);
    else wallet.chips += DAILY_BONUS;
    wallet.lastBonus = today;
    return `Here are ${DAILY_BONUS} chips.`;
  }
  if (command === "bet") {
    if (table.moves.length > 0) return `Wait for the round to end. ${showRound()}`;
    table.join(user, { purse: wallet.chips });
    wallet.chips = 0;
    table.bet(Number(amount));
  } else table.play(/** @type {import("upcard").Move} */ (command), { player: user });
  return showRound();
}

for await (const line of createInterface({ input: process.stdin })) {
  const [, user, command = "", amount = ""] = /^(.+?): !(\S+) *(\S*)/.exec(line) ?? [];
  if (!user) continue;
  let reply;
  try {
    reply = obey(user, command, amount);
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    reply = error.message;
  }
  if (table.moves.length === 0)
    for (const { name } of table.view().players) walletOf(name).chips += table.leave(name);
  store();
  console.log(`${reply} ${user} has ${seatOf(user)?.purse ?? walletOf(user).chips}.`.trim());
}
