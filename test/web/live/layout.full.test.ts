import type { Room } from "@colyseus/sdk";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import type { LiveSnapshot } from "../../../src/table/live/protocol.ts";
import { findTable, joinRoom } from "../../support/live.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { chooseClock, join, open, playToDecision, standToEnd, visitLive } from "../support/live-pages.ts";
import { serverUrl } from "../support/pages.ts";
import { button, phase, press } from "../support/table-page.ts";

/** A guest without a page, who bets once the host has, and then stands or declines. */
async function seatGuest(code: string, name: string): Promise<void> {
  const room: Room = await joinRoom(serverUrl, await findTable(serverUrl, code), { name });
  onTestFinished(() => void room.leave());
  room.onMessage("*", () => undefined);
  room.onMessage("table", ({ inTurn, turn, decision, bets, nextRound: round }: LiveSnapshot) => {
    const move = turn?.moves.includes("decline") ? "decline" : "stand";
    if (inTurn === name) room.send("command", { id: `move ${decision}`, type: "move", decision, move });
    else if (bets.length > 0 && !bets.some(({ player }) => player === name))
      room.send("command", { id: `bet ${round}`, type: "bet", round, bet: 25 });
  });
}

async function hinted(page: Page, move: RegExp): Promise<number> {
  const value = await button(page, move).locator(".move-value").innerText();
  return Number(value.replace("★", "").replace("−", "-"));
}

test.each([2, 7])("a live table of %i fits each screen, with a hint and with a mistake", async (seats) => {
  const page = await visitLive("friends/new", { preferences: { coach: "mistakes" } });
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Caribbean 21");
  await chooseClock(page, 120);
  await press(page, "Open a table");
  await phase(page, "betting");
  const code = page.url().split("/").at(-1) ?? "";
  const guests = ["Wilhelmina Woods", "Ben", "Dev", "Eleni", "Farouk", "Grace"].slice(0, seats - 1);
  await Promise.all(guests.map((name) => seatGuest(code, name)));
  await expect
    .poll(() => page.locator(".seats li b").allInnerTexts())
    .toEqual(expect.arrayContaining(guests));
  expect.soft(await faultsAtEachSize(page), "betting").toEqual([]);

  // Two cards never end a hand of Caribbean 21, and the worse of standing and surrendering is a mistake.
  await press(page, /^Bet/, "Hint");
  await page.locator(".move-value").first().waitFor();
  expect.soft(await faultsAtEachSize(page), "a hint").toEqual([]);
  const [standing, surrendering] = await Promise.all(
    [/^Stand/, /^Surrender/].map((move) => hinted(page, move)),
  );
  await press(page, standing < surrendering ? /^Stand/ : /^Surrender/);
  await page.locator(".status button.coach-note").waitFor();
  expect.soft(await faultsAtEachSize(page), "a mistake").toEqual([]);
});

test("seven seats fit each screen", async () => {
  const { host, code } = await open("Ana");
  const names = ["Ben", "Wilhelmina Woods", "Dev", "Eleni", "Farouk", "Grace"];
  const pages = [host, ...(await Promise.all(names.map((name) => join(code, name))))];
  await expect.poll(() => host.locator(".seats li b").allInnerTexts()).toEqual(expect.arrayContaining(names));
  expect.soft(await faultsAtEachSize(host)).toEqual([]);
  await playToDecision(pages);
  await phase(host, "deciding");
  expect(await host.locator(".hand-label").count()).toBe(7);
  expect.soft(await faultsAtEachSize(host)).toEqual([]);
  await standToEnd(pages);
  expect(await faultsAtEachSize(host)).toEqual([]);
});
