import { expect, test } from "vitest";
import { join, open, playToDecision } from "../support/live-pages.ts";

/** Stands in for a newer server, by renaming an option in each binary message. The new name is just as long. */
function receiveUnknownOption() {
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const bytes = new Uint8Array(data);
        for (const { index } of String.fromCharCode(...bytes).matchAll(/evenMoney/g))
          bytes.set(new TextEncoder().encode("laterRule"), index);
      });
    }
  };
}

test("a page that does not know one of the table's options says that it is out of date", async () => {
  const { host, code } = await open("Ana");
  const guest = await join(code, "Ben");
  // The guest has now seen this shoe's proof, so different rules in it would count as tampering.
  await playToDecision([host, guest]);
  await guest.locator("[data-card]").first().waitFor();

  await guest.addInitScript(receiveUnknownOption);
  await guest.reload();

  await guest.getByRole("heading", { name: "This page is out of date" }).waitFor();
  expect(await guest.getByRole("alert").allInnerTexts()).toEqual([]);
  const shuffleLog = await guest.evaluate(() => localStorage.getItem("upcard:live-shuffles"));
  expect(shuffleLog).toMatch(/"proof":/);
  expect(shuffleLog).not.toMatch(/"fault":\{/);
});
