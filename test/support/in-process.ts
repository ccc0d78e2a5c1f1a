import { createRequire } from "node:module";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";

/** Loads a file of the build by Node itself. Under Vitest's module loader, the solver and the simulator run several times slower. */
export const loadBuilt = (file) => createRequire(import.meta.url)(`../../dist/${file}`);

/** A pipe delivers its bytes in pieces of this size, whatever lines or characters that cuts. */
const PIPE_BYTES = 65_536;

function* pieces(bytes) {
  for (let start = 0; start < bytes.length; start += PIPE_BYTES)
    yield bytes.subarray(start, start + PIPE_BYTES);
}

/** Runs `upcard` in this process. `tty` is laid over stdout, to make it pass for a terminal. */
export async function upcard(args, { stdin = "", env = {}, tty = {} } = {}) {
  const io = {
    stdin: Readable.from(pieces(Buffer.from(stdin))),
    stdout: Object.assign(new PassThrough(), tty),
    stderr: new PassThrough(),
    env,
    on: () => {},
  };
  const printed = Promise.all([text(io.stdout), text(io.stderr)]);
  const status = await loadBuilt("cli/program.js").run(args, io);
  io.stdout.end();
  io.stderr.end();
  const [stdout, stderr] = await printed;
  return { status, stdout, stderr };
}
