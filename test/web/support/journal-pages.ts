import { fixture } from "../../support/engine.ts";
import { downloaded, go } from "./pages.ts";
import { press } from "./table-page.ts";

export const figure = (page, name) => page.locator(`[data-figure=${name}]`).innerText();

export const part = async (page, name) =>
  Number((await page.locator(`[data-part=${name}]`).innerText()).replace("−", "-").replaceAll(",", ""));

export function choose(page, data) {
  const buffer = Buffer.from(typeof data === "string" ? data : JSON.stringify(data));
  return page
    .locator("[type=file]")
    .setInputFiles({ name: "data.json", mimeType: "application/json", buffer });
}

export async function importData(page, data) {
  await go(page, "review/data");
  await choose(page, data);
  await press(page, "Replace everything");
  await page.getByText("has been imported").waitFor();
}

export const exported = async (page) => JSON.parse(await downloaded(page, "Export"));

/** Makes the journal's database from a kept sample. The page must not have opened it yet. */
export const storeJournal = (page, name) =>
  page.evaluate(
    async ({ version, stores }) => {
      const opening = indexedDB.open("upcard-journal", version);
      opening.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes, records }] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const index of indexes) store.createIndex(index.name, index.keyPath, { unique: index.unique });
          for (const record of records) store.put(record);
        }
      };
      await new Promise((done) => (opening.onsuccess = done));
      opening.result.close();
    },
    JSON.parse(fixture(name)),
  );
