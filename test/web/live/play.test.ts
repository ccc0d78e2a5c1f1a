import { expect, test } from "vitest";
import { historyOf } from "../../support/live.ts";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import {
  chooseClock,
  closeTable,
  join,
  open,
  openMenu,
  playToDecision,
  standToEnd,
} from "../support/live-pages.ts";
import { reload, serverUrl } from "../support/pages.ts";
import { cardsShown, phase, press } from "../support/table-page.ts";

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
