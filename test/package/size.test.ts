import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import * as upcard from "../../src/index.ts";
import { scratchFolder } from "../support/scratch.ts";

test("every export of upcard but defineGame adds under 35 KB to a page, gzipped", async () => {
  const input = join(scratchFolder(), "page.js");
  const names = Object.keys(upcard).filter((name) => name !== "defineGame");
  writeFileSync(input, `export { ${names} } from ${JSON.stringify(join(root, "dist/index.js"))};`);
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  const code = output.map((chunk) => chunk.code).join("");
  expect(code).toContain("as createTable");
  expect(gzipSync(code).length).toBeLessThan(35_000);
});
