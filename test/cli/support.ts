import { Readable, Writable } from 'node:stream';
import { run } from '../../src/cli/run.js';

function sink(traits = {}) {
  const pieces: string[] = [];
  const stream = new Writable({
    write(chunk, _, done) {
      pieces.push(String(chunk));
      done();
    },
  });
  return Object.assign(stream, { text: () => pieces.join('') }, traits);
}

/** Runs the command in this process. `stdin`, `stdout` and `stderr` replace members of those streams. */
export async function command(
  args,
  { input = '', stdin = {}, isTyped = false, stdout: out = {}, stderr: err = {} } = {},
) {
  const [stdout, stderr] = [sink(out), sink(err)];
  const status = await run(args, {
    stdin: Object.assign(Readable.from([input]), { isTTY: isTyped }, stdin),
    stdout,
    stderr,
  });
  return { status, out: stdout.text(), err: stderr.text() };
}
