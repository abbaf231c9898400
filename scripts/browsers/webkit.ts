import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Driver, firstThere, onPath, type Pixel, type Report, type Size, type Tab } from './driver.ts';
import { until } from './until.ts';

/** A command of W3C WebDriver. One with no body is a GET. */
type Send = <T>(path: string, body?: object, method?: 'DELETE') => Promise<T>;

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];

/**
 * Runs in the page. WebDriver tells of no errors, and runs nothing before a page's own scripts, so they are heard only
 * from its `load` on.
 */
function listenForFaults(): void {
  const faults: string[] = [];
  Object.assign(window, { faults });
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = faults.push.bind(faults);
}

/** It asks for reduced motion: with no GPU, the stage's animations would starve the other windows. */
function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'rollunder-webkit-'));
  const settings = join(home, '.config', 'gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  return home;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const sendingTo =
  (base: string): Send =>
  async <T>(path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const signal = AbortSignal.timeout(120_000);
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`WebDriver refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };

const moveTo = ({ x, y }: Pixel): object => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });

function tabOf(send: Send, report: Report): Tab {
  const execute = <T>(expression: string): Promise<T> =>
    send('/execute/sync', { script: `return ${expression}`, args: [] });
  /** Before all that leaves a page or looks at it. */
  async function collectFaults(): Promise<void> {
    for (const fault of await execute<string[]>('(window.faults ?? []).splice(0).map(String)')) report(fault);
  }
  async function load(path: string, body: object): Promise<void> {
    await collectFaults();
    await send(path, body);
    await execute(`(${listenForFaults.toString()})()`);
  }
  return {
    goto: (url) => load('/url', { url }),
    reload: () => load('/refresh', {}),
    evaluate: (expression) => collectFaults().then(() => execute(expression)),
    press(from, ...through) {
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [moveTo(from), down, ...through.map(moveTo), up];
      return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async chooseFile(input, path) {
      const found = await send<Record<string, string>>('/element', { using: 'css selector', value: input });
      await send(`/element/${Object.values(found).join()}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send<string>('/screenshot'), 'base64'),
    close: () => collectFaults().then(() => send('/window', undefined, 'DELETE')),
  };
}

/** A session speaks to one window at a time, so each tab turns to its own first. */
function opener(send: Send, report: Report): (size: Size) => Promise<Tab> {
  let current: string | undefined;
  return async ({ width, height }) => {
    // The session's first window is never closed, so there is always one to open another from.
    const [first] = await send<string[]>('/window/handles');
    await send('/window', { handle: (current = first) });
    const { handle } = await send<{ handle: string }>('/window/new', { type: 'window' });
    const sendHere: Send = async (...command) => {
      if (current !== handle) await send('/window', { handle: (current = handle) });
      return send(...command);
    };
    const tab = tabOf(sendHere, report);
    const toolbar = Number(await tab.evaluate('outerHeight - innerHeight'));
    await sendHere('/window/rect', { width, height: height + toolbar });
    return tab;
  };
}

export const webkit: Driver = {
  name: 'webkit',
  missing: () =>
    PROGRAMS.every((program) => firstThere(onPath(program)))
      ? undefined
      : 'Install WebKitGTK, which needs Linux (on Debian: apt-get install webkit2gtk-driver xvfb xauth).',
  async launch(report) {
    const port = await freePort();
    const home = makeHome();
    const screen = ['--auto-servernum', '--server-args=-screen 0 2000x1300x24'];
    // In a process group of its own, so that the screen, the driver and the browser end together.
    const child = spawn('xvfb-run', [...screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      env: { PATH: process.env['PATH'], HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
    });
    // They all hold its output open, so this waits for the last of them.
    const ended = once(child, 'close');
    child.stdout.resume();
    const close = async (): Promise<void> => {
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await ended;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    };
    try {
      const base = `http://127.0.0.1:${port}`;
      const send = sendingTo(base);
      await until('WebKitWebDriver to start', () => send('/status').catch(() => false));
      type Session = { sessionId: string; capabilities: { browserVersion: string } };
      const { sessionId, capabilities } = await send<Session>('/session', { capabilities: {} });
      const open = opener(sendingTo(`${base}/session/${sessionId}`), report);
      return { version: `WebKitGTK ${capabilities.browserVersion}`, open, close };
    } catch (error) {
      await close();
      throw error;
    }
  },
};
