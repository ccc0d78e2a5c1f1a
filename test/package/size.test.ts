import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { scratchFolder } from "../support/scratch.ts";

test("a table of every built-in game, with its saves, adds under 35 KB to a page, gzipped", async () => {
  const input = join(scratchFolder(), "page.js");
  const names = ["createTable", "restoreTable", "UpcardError"];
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
