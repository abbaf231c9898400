// How long the command line takes to play a file of one step, beside a Node that does nothing.
import { execFileSync } from 'node:child_process';
import { figure, heading, line, median } from './measure.ts';

const ROUNDS = 41;
const TARGET = 3;
const RUN = ['dist/cli/main.js', 'run', 'bench/one-step.yaml', '--seed', '1'];
const BARE = ['-e', '0'];

function millisecondsOf(args: string[], env: NodeJS.ProcessEnv): number {
  const started = performance.now();
  execFileSync(process.execPath, args, { env, stdio: 'ignore' });
  return performance.now() - started;
}

function compare(label: string, env: NodeJS.ProcessEnv): void {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    bare: millisecondsOf(BARE, env),
    run: millisecondsOf(RUN, env),
  }));
  const bare = median(rounds.map((round) => round.bare));
  const run = median(rounds.map((round) => round.run));
  line(label, `${figure(run)} ms, ${figure(run / bare, 2)}× a bare start of ${figure(bare)} ms`, {
    text: `${TARGET}×`,
    met: run / bare <= TARGET,
  });
}

heading('A file of one step');
const { NODE_EXTRA_CA_CERTS: certificates, ...plain } = process.env;
// Node reads these at every start, which makes the yardstick several times as long.
if (certificates) compare('With NODE_EXTRA_CA_CERTS', process.env);
compare('Plain Node', plain);
