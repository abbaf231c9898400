#!/usr/bin/env node
import { once } from 'node:events';
import { runProgram } from './program.ts';

// A reader such as `head` may stop listening, which is no error of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const exitCode = await runProgram(process.argv.slice(2), process.env, {
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
  bytes: process.stdout.isTTY ? undefined : (bytes) => void process.stdout.write(bytes),
  drained: async () => process.stdout.writableNeedDrain && once(process.stdout, 'drain'),
});
if (exitCode !== 0) process.exitCode = exitCode;
