#!/usr/bin/env node
import { createWriteStream, fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { run } from './run.js';

const { stdin, stderr } = process;
// Where it is a file, process.stdout does not notice a write that stops short.
const stdout: Writable = fstatSync(1).isFile() ? createWriteStream('', { fd: 1 }) : process.stdout;
// A reader that has seen enough, such as `head`, is no failure.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
});
stderr.on('error', () => {});

const status = await run(process.argv.slice(2), { stdin, stdout, stderr });
// A provider may have left a connection open, which would keep the process alive.
stderr.write('', () => stdout.write('', (error) => process.exit(status || Number(Boolean(error)))));
