import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { scratchFolder } from "../support/scratch.ts";
import { succeed } from "./sandbox.ts";

test("with autocrlf, as on Windows, a checkout has LF in its code and its samples unchanged", async () => {
  const folder = scratchFolder();
  const files = { "code.ts": "one;\ntwo;\n", "test/fixtures/sheet.csv": "a,b\r\nc,d\r\n" };
  mkdirSync(join(folder, "test/fixtures"), { recursive: true });
  copyFileSync(join(root, ".gitattributes"), join(folder, ".gitattributes"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  for (const command of ["init", "add --all", "checkout-index --all --prefix=checkout/"])
    await succeed(folder, "git", ["-c", "core.autocrlf=true", ...command.split(" ")]);
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(folder, "checkout", name), "utf8")).toBe(text);
});
