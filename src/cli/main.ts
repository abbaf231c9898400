#!/usr/bin/env node
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { requireSupportedNode } from './node-version.js';
import { programIn, startsQuickly } from './quick-start.ts';

// What is imported above needs only Node's own modules, so that an old Node gets so far.
requireSupportedNode();

// A reader such as `head` may stop listening, which is no error of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const args = process.argv.slice(2);
const isQuick = import.meta.url.endsWith('.js') && startsQuickly(args);
const runProgram = isQuick
  ? programIn(fileURLToPath(new URL('../file-commands/program.cjs', import.meta.url)))
  : (await import('./program.ts')).runProgram;

const exitCode = await runProgram(args, process.env, {
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
  bytes: process.stdout.isTTY ? undefined : (bytes) => void process.stdout.write(bytes),
  drained: async () => process.stdout.writableNeedDrain && once(process.stdout, 'drain'),
});
if (exitCode !== 0) process.exitCode = exitCode;
// Once all is written, there is no need to wait for Node to take its heap apart.
if (isQuick) process.stderr.write('', () => process.stdout.write('', () => process.exit()));
