import { expect, test } from "vitest";
import { faultsAtEachSize } from "../support/layout-checks.ts";
import { closeTable, join, open, openMenu, standToEnd } from "../support/live-pages.ts";
import { follow } from "../support/pages.ts";
import { button, press } from "../support/table-page.ts";

test("a side bet is announced, seen by the others, taken back, settled and checked", async () => {
  const { host, code } = await open("Ana", "Free Bet");
  const guest = await join(code, "Ben");
  await openMenu(host);
  await follow(host, "Change the rules");
  await host.getByRole("checkbox", { name: "Match the Dealer" }).check();
  await host.getByRole("textbox", { name: /rank and suit/ }).fill("10");
  await press(host, "Save");
  await guest.getByRole("alert").getByText("Match the Dealer: pays 10 / 4 to 1").waitFor();
  await press(guest, "Dismiss");
  await press(host, "Back");

  await press(guest, "Match the Dealer, side bet 0", "Add 5", "Bet 15");
  const seen = host.getByRole("img", { name: "Match the Dealer, side bet 5" });
  await seen.waitFor();
  expect(await faultsAtEachSize(host)).toEqual([]);
  await press(guest, "Take it back");
  await seen.waitFor({ state: "detached" });
  await press(guest, "Bet 15");
  await button(guest, "Take it back").waitFor();
  await press(host, "Bet 10");
  await host.locator(".side-tags", { hasText: "Match" }).waitFor();
  await standToEnd([host, guest]);
  await guest.locator(".banner", { hasText: "Match the Dealer" }).waitFor();
  await closeTable(host);
  await guest.getByText("1 shuffle checked").waitFor();
});
