// Joins a live table and plays by the coach's advice: node examples/bot.mjs <url> <code> [name] [rounds]
import { advise } from "upcard/analysis";
import { joinTable } from "upcard/client";

const [url = "", code = "", name = "Bot", rounds = "10"] = process.argv.slice(2);
const table = await joinTable(url, code, { name }).catch((error) => {
  console.error(`${error.code}: ${error.message}\nUsage: node examples/bot.mjs <url> <code> [name] [rounds]`);
  process.exit(1);
});
console.log(`Joined as ${table.name}.`);

// A refusal is no fault: a bet can arrive just after the deal. The table then asks again when it is time.
const report = (/** @type {Error} */ error) => console.log(`Refused: ${error.message}`);

let played = 0;
table.subscribe((event) => {
  if (event.type === "status" && event.status === "online") console.log("Back at the table.");
  if (event.type === "shuffle-check" && event.fault) console.log(`Shoe ${event.shoe} failed its check.`);
  if (event.type !== "settled") return;
  const players = [event.record.banker, ...event.record.bets.map(({ player }) => player)];
  if (players.includes(table.name) && ++played === Number(rounds)) table.leave().catch(report);
});

for (let turn = await table.nextTurn(); turn; turn = await table.nextTurn()) {
  const view = table.view();
  if (turn === "refill") await table.refill().catch(report);
  if (turn === "call") await table.callForBets().catch(report);
  if (turn === "bet") await table.bet(view.limits.min).catch(report);
  if (turn === "move") await table.play(advise(view)?.best ?? "stand").catch(report);
}
console.log(`Played ${played} round${played === 1 ? "" : "s"}, then: ${table.status}.`);
