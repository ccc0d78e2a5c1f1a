import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import muted from "../../fixtures/live-v1-muted.json" with { type: "json" };
import { accessFaults } from "../support/access-checks.ts";
import {
  closeTable,
  join,
  open,
  openMenu,
  playToDecision,
  standToEnd,
  visitLive,
} from "../support/live-pages.ts";
import { follow, go, reload } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

const GAME = "Caribbean 21";

async function fromMenu(page: Page, link: string): Promise<void> {
  await openMenu(page);
  await follow(page, link);
}

const mine = (page: Page) => page.locator(".seats [data-mine] b").innerText();

/** The route of the private link that the page shows. */
async function shownLink(page: Page): Promise<string> {
  return new URL(await page.getByRole("textbox", { name: "Private link" }).inputValue()).hash.slice(2);
}

async function expectAccessible(page: Page): Promise<void> {
  expect.soft(await accessFaults(page), page.url()).toEqual([]);
}

test("a named table has its rounds, standings and place in the lobby, until it is closed", async () => {
  const { host, code } = await open("Ana", GAME);
  await fromMenu(host, "Rename the table");
  await host.getByLabel("Table name").fill("Fridays at <b>Ana’s</b>");
  await press(host, "Save");
  await host.getByRole("heading", { name: /^Fridays/ }).waitFor();
  await go(host, `t/${code}`);
  const guest = await join(code, "Ben");
  expect(await guest.locator(".table-name").innerText()).toBe("Fridays at <b>Ana’s</b>");
  await playToDecision([host, guest]);
  await standToEnd([host, guest]);

  let sockets = 0;
  host.on("websocket", () => sockets++);
  await go(host, `t/${code}/menu`);
  await follow(host, "Past rounds");
  await host.locator(".past-rounds").waitFor();
  await expectAccessible(host);
  await host.getByRole("link", { name: /^Round 1/ }).click();
  await press(host, "Result");
  await host.locator(".replay .banner").waitFor();
  await expectAccessible(host);
  await go(host, `t/${code}`);
  const purse = await host.locator("[data-purse]").innerText();
  await fromMenu(host, "Standings");
  const net = await host.getByRole("row", { name: /Ana/ }).locator("strong").innerText();
  expect(1000 + Number(net.replace("−", "-"))).toBe(Number(purse.replace(",", "")));
  expect(sockets).toBe(0);

  await go(host, "friends");
  const recent = host.locator(".recent-tables a");
  expect(await recent.innerText()).toMatch(
    new RegExp(`^Fridays.*${GAME} · Ana, Ben.*${purse} chips · You last played today`, "s"),
  );
  await expectAccessible(host);
  await recent.click();
  await closeTable(host);
  await guest.locator(".closed .banner").waitFor();
  await expect.poll(() => guest.locator(".standings tbody th").count()).toBe(2);
  await expectAccessible(guest);
  await follow(guest, "Other tables");
  await guest.getByText("Join a table").waitFor();
  await expect.poll(() => guest.getByText("Your recent tables").count()).toBe(0);
});

test("a seat is carried by its link, and the host lets back someone who was removed", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await fromMenu(guest, "Move to another device");
  await press(guest, "Show my private link");
  const link = await shownLink(guest);
  await expectAccessible(guest);

  await go(host, link);
  await host.getByText("already at this table as Ana").waitFor();
  await expectAccessible(host);
  await press(host, "Stay as Ana");
  expect(await mine(host)).toBe("Ana");

  const phone = await visitLive(link);
  await phone.getByText("This link is for Ben, with 1,000 chips.").waitFor();
  expect(new URL(phone.url()).hash).toBe(`#/t/${code}`);
  await press(phone, "Continue as Ben");
  expect(await mine(phone)).toBe("Ben");
  await guest.getByText("Your seat has moved").waitFor();

  await openMenu(host);
  host.once("dialog", (dialog) => dialog.accept());
  await press(host, "Remove Ben");
  await phone.getByText("You were removed").waitFor();
  await follow(host, "Let someone back");
  await host.getByLabel("Who").waitFor();
  await expectAccessible(host);
  await press(host, "Make a link for Ben");
  const returnLink = await shownLink(host);
  await go(phone, returnLink);
  await press(phone, "Continue as Ben");
  await phase(phone, "betting");
  await reload(phone);
  expect(await mine(phone)).toBe("Ben");
  for (const spent of [link, returnLink]) {
    await go(guest, spent);
    await guest.getByText("This link no longer works").waitFor();
    await go(guest, "");
  }
});

test("a reaction is shown by its sender's name, except to someone who has muted them", async () => {
  const { host, code } = await open("Ana", "Seven and a Half");
  const guest = await join(code, "Ben", "Take a seat", { stored: { live: muted } });
  const shown = host.locator(".reactions li").innerText();
  await press(guest, "Reactions", "Good luck");
  expect(await shown).toMatch(/^Ben.*Good luck$/s);
  expect(await guest.locator(".reactions").count()).toBe(0);
  await host.locator(".reactions").waitFor({ state: "detached" });

  await press(host, "Reactions");
  await expectAccessible(host);
  await host.getByLabel("Mute reactions").check();
  await press(host.getByRole("dialog"), "Back");
  await host.getByRole("dialog").waitFor({ state: "detached" });
  await reload(host);
  await press(host, "Reactions");
  expect(await host.getByLabel("Mute reactions").isChecked()).toBe(true);
});
