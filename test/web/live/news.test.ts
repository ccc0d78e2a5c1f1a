import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { serverForTest } from "../../server/guests.ts";
import { chooseClock, join, open, openMenu } from "../support/live-pages.ts";
import { reload } from "../support/pages.ts";
import { button, phase, press } from "../support/table-page.ts";

const GAME = "Caribbean 21";

const told = (page: Page, text: string | RegExp) => page.getByRole("alert").getByText(text).waitFor();
const follow = (page: Page, name: string) => page.getByRole("link", { name }).click();

test("listing a table keeps its bets; new rules are announced, and a returned bet leaves its circle", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await press(guest, /^Bet/);
  await button(guest, "Take it back").waitFor();

  await openMenu(host);
  await follow(host, "Change the rules");
  await host.getByLabel("List this table").check();
  await press(host, "Save");
  await host.locator(".people li", { hasText: "Ben" }).getByText("990 chips").waitFor();

  await follow(host, "Change the rules");
  await host.getByLabel("Decks").selectOption("2");
  await chooseClock(host, 60);
  await host.goBack();
  await follow(host, "Change the rules");
  await reload(host);
  await host.getByText("Not saved yet.").waitFor();
  await press(host, "Save");

  await told(guest, "The rules have changed. Decks: 2 · 60 s to decide. Your bet was returned.");
  await expect.poll(() => guest.locator(".seats .box-amount").allInnerTexts()).toEqual(["0"]);
  await press(guest, "Dismiss");
  await expect.poll(() => guest.getByRole("alert").count()).toBe(0);
});

test("a stand-in and the founder are both told, and so are the two sides of a handover", async () => {
  const { url: site } = await serverForTest({ env: { UPCARD_HOST_SECONDS: "1" } });
  const { host, code } = await open("Ana", GAME, { site });
  const guest = await join(code, "Ben", "Take a seat", { site });
  const link = host.url();
  await host.goto("about:blank");
  await told(guest, "You are the host while Ana is away.");
  await openMenu(guest);
  await button(guest, "Close the table").waitFor();
  expect(await button(guest, "Remove Ana").count()).toBe(0);

  await host.goto(link);
  await told(host, "Ben stood in while you were away. You are the host again.");
  await told(guest, "Ana is the host again.");

  await openMenu(host);
  host.once("dialog", (dialog) => dialog.accept());
  await press(host, "Make host: Ben");
  await told(host, "Ben is now the host.");
  await told(guest, "You are now the host.");
});

test("Settings, opened at the table, calls the player back to bet and to move", async () => {
  const { host, code } = await open("Ana", GAME);
  const guest = await join(code, "Ben");
  await follow(host, "Settings");
  await press(guest, /^Bet/);
  await told(host, "Bets are being placed.");
  await press(host, "Back to the table");
  await press(guest, "Take it back");
  await press(host, /^Bet/);
  await button(host, "Take it back").waitFor();
  await follow(host, "Settings");
  await press(guest, /^Bet/);
  await told(host, "It is your move.");
  await press(host, "Back to the table");
  await phase(host, "deciding");
  expect(await host.getByRole("alert").count()).toBe(0);
});
