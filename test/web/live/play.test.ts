import { expect, test } from "vitest";
import { finishRound, gather } from "../../server/guests.ts";
import { historyOf, openTable } from "../../support/live.ts";
import {
  chooseClock,
  closeTable,
  join,
  open,
  openMenu,
  playToDecision,
  standToEnd,
  visitLive,
} from "../support/live-pages.ts";
import { reload, serverUrl } from "../support/pages.ts";
import { cardsShown, phase, press } from "../support/table-page.ts";

test("after a round of Seven and a Half, both phones name the same next banker", async () => {
  const { host, code } = await open("Ana", "Seven and a Half");
  const pages = [host, await join(code, "Ben")];
  await playToDecision(pages);
  await standToEnd(pages);
  const statuses = () => Promise.all(pages.map((page) => page.locator(".status-text").innerText()));
  await expect
    .poll(async () => (await statuses()).join(" / "))
    .toMatch(/^You hold the bank.* \/ Ana holds the bank|^Ben holds the bank.* \/ You hold the bank/);
});

test.each(["Blackjack", "Caribbean 21", "Seven and a Half"])(
  "two phones on an insecure origin play %s through a reload, a dropped socket and a timeout",
  async (game) => {
    const { host, code } = await open("Ana", game);
    const guest = await join(code, "Ben");
    const pages = [host, guest];
    expect(await guest.evaluate(() => isSecureContext)).toBe(false);

    const player = await playToDecision(pages);
    const waiting = player === host ? guest : host;
    await waiting.getByRole("timer").waitFor();
    await waiting.locator(".status-text", { hasText: player === host ? "Ana" : "Ben" }).waitFor();
    const hand = () => player.locator(".hand-label[data-mine]").textContent();
    const seen = async () => [await hand(), await cardsShown(player)];
    const secondsLeft = async () => Number(await player.getByRole("timer").innerText());
    const before = await seen();
    await expect.poll(secondsLeft).toBeLessThan(119);
    await reload(player);
    await phase(player, "deciding");
    expect(await secondsLeft()).toBeLessThan(119);
    await expect.poll(seen).toEqual(before);

    const lost = player.getByText("Connection lost");
    const rejoined = player.waitForEvent("websocket");
    await player.evaluate(() => dispatchEvent(new Event("cut")));
    await rejoined;
    await lost.waitFor({ state: "hidden" });
    await expect.poll(seen).toEqual(before);
    const [hostSaw, guestSaw] = await standToEnd(pages);
    expect(guestSaw).toEqual(hostSaw);

    await openMenu(host);
    await host.getByRole("link", { name: "Change the rules" }).click();
    await chooseClock(host, 5);
    await press(host, "Save");
    await host.getByRole("heading", { name: "Who is here" }).waitFor();
    await host.goBack();
    await host.locator("[data-phase]").waitFor();
    await playToDecision(pages);
    const steps = async () => (await historyOf(serverUrl, code)).rounds.flatMap((round) => round.steps);
    await expect
      .poll(steps, { timeout: 60_000, interval: 1000 })
      .toContainEqual(expect.objectContaining({ timedOut: true }));

    await closeTable(host);
    for (const page of pages) await page.locator('.ended [data-shuffles="passed"]').waitFor();
  },
);

/** Runs in the page, so that a busy machine can neither miss the clock nor delay the late tap. */
function splitThenHitLate(): void {
  const taps = [
    { when: ".dock:not([data-resting]) [data-tone=split]:not([aria-disabled])", status: "Your move" },
    { when: "[data-tone=hit]:not([aria-disabled])", status: "Time ran out. Hand 2 of 2: your move" },
  ];
  new MutationObserver(() => {
    const [next] = taps;
    const button = next && document.querySelector<HTMLElement>(next.when);
    if (!button || document.querySelector(".status-text")?.textContent !== next.status) return;
    taps.shift();
    button.click();
    document.body.dataset.tapsLeft = String(taps.length);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}

test("at a live table, a Hit just after the first hand's time ran out does not play the second", async () => {
  const page = await visitLive("friends/new");
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Caribbean 21");
  await chooseClock(page, 5);
  await press(page, "Open a table");
  await phase(page, "betting");
  await page.evaluate(splitThenHitLate);
  await press(page, /^Bet/);
  await page.locator("[data-taps-left='0']").waitFor({ state: "attached" });
  await page.locator(".banner").waitFor();
  const { rounds } = await historyOf(serverUrl, page.url().split("/").at(-1) ?? "");
  const moves = rounds[0]?.steps.flatMap((step) => (step.type === "move" ? [step.move] : []));
  expect(moves).toEqual(["split", "stand", "stand"]);
});

test("the result of someone else's insurance is shown", async () => {
  const { code, guests } = await gather({ url: serverUrl }, ["Ana"], {
    game: "caribbean21",
    clockSeconds: 120,
  });
  const [ana] = guests;
  await ana.bet(2);
  while (!ana.table.turn.moves.includes("insure")) {
    await finishRound(guests);
    await ana.bet(2);
  }
  await ana.send({ type: "move", decision: ana.table.decision, move: "insure" });
  const page = await join(code, "Ben", "Just watch");
  await phase(page, "deciding");
  await finishRound(guests);
  await page
    .locator(".hand-label")
    .getByText(/^Insurance (\+9|−1)$/)
    .waitFor();
  await ana.drop();
});

test("a page that wakes finds out at once that its socket is dead", async () => {
  const { code, token } = await openTable(serverUrl, { game: "blackjack", name: "Ana" });
  const live = { version: 1, name: "Ana", tables: [{ code, token }] };
  const page = await visitLive(`t/${code}`, { stored: { live }, prepare: (page) => page.clock.install() });
  await phase(page, "betting");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const rejoined = page.waitForEvent("websocket");
  const pings = await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    let swallowed = 0;
    WebSocket.prototype.send = () => void swallowed++;
    document.dispatchEvent(new Event("visibilitychange"));
    WebSocket.prototype.send = send;
    return swallowed;
  });
  expect(pings).toBe(1);
  await page.clock.runFor(2500);
  await rejoined;
});
