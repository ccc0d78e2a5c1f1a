// Redraws the PNG icons in src/web/public, which are committed. Run it with `npx tsx scripts/art/icons.ts`.
import { readFileSync, writeFileSync } from "node:fs";
import { launchBrowser } from "../../test/support/browser.ts";

// Android and iOS cut their own shape from a full square; a desktop shows the icon as it is.
const ICONS = [
  { name: "192", size: 192, corners: "22%" },
  { name: "512", size: 512, corners: "22%" },
  { name: "maskable", size: 512, corners: "0" },
  { name: "apple", size: 180, corners: "0" },
];

const folder = new URL("../../src/web/public/", import.meta.url);
const svg = readFileSync(new URL("icon.svg", folder), "utf8");
const browser = await launchBrowser();
const page = await browser.newPage();
for (const { name, size, corners } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body{margin:0}svg{display:block;border-radius:${corners}}</style>${svg}`);
  writeFileSync(new URL(`icon-${name}.png`, folder), await page.screenshot({ omitBackground: true }));
}
await browser.close();
