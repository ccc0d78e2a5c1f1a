import { expect, test } from "vitest";
import { historyOf } from "../../support/live.ts";
import { chooseClock, visitLive } from "../support/live-pages.ts";
import { serverUrl } from "../support/pages.ts";
import { phase, press } from "../support/table-page.ts";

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
