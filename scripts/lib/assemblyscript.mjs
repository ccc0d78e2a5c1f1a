// Compiles the AssemblyScript in `src` to WebAssembly, as a plugin for every bundler and for the tests.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { root } from "./run.mjs";

const CACHE = join(root, ".cache", "wasm");

// There is no runtime: the caller owns the memory, and lays the data out in it.
const FLAGS = "-O3 --converge --noAssert --runtime stub --importMemory --noExportMemory --enable simd".split(
  " ",
);

/** @param {string} entry */
async function compile(entry) {
  const asc = await import("assemblyscript/asc");
  /** @type {Uint8Array | string} */
  let binary = "";
  const { error, stderr } = await asc.main(
    [basename(entry), "--baseDir", dirname(entry), "--outFile", "module.wasm", ...FLAGS],
    {
      writeFile(_, contents) {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(`Cannot compile ${relative(root, entry)}:\n${stderr}`);
  return binary;
}

/**
 * The compiler takes seconds to load, so a binary is kept for as long as its sources, flags and compiler are the same.
 * @param {string} entry
 * @param {string[]} sources
 */
async function cachedBinary(entry, sources) {
  const hash = createHash("sha256").update(`${entry} ${FLAGS}`);
  for (const file of [...sources, join(root, "package-lock.json")]) hash.update(readFileSync(file));
  const cached = join(CACHE, `${hash.digest("hex")}.wasm`);
  if (!existsSync(cached)) {
    // Bundles are built side by side, so the file must appear whole.
    const draft = `${cached}.${crypto.randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, await compile(entry));
    renameSync(draft, cached);
  }
  return readFileSync(cached);
}

/**
 * `import binary from "./name.as.ts?wasm"` gives the compiled module in base 64. It may import only from its
 * own folder.
 */
export const assemblyScript = () => ({
  name: "assemblyscript",
  enforce: /** @type {const} */ ("pre"),
  load: {
    filter: { id: /\.as\.ts\?wasm$/ },
    /**
     * @this {{ addWatchFile(file: string): void }}
     * @param {string} id
     */
    async handler(id) {
      const entry = id.replace(/\?wasm$/, "");
      const sources = readdirSync(dirname(entry))
        .filter((name) => name.endsWith(".ts"))
        .map((name) => join(dirname(entry), name));
      for (const source of sources) this.addWatchFile(source);
      return `export default "${(await cachedBinary(entry, sources)).toString("base64")}";`;
    },
  },
});
