import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './run.js';

type Manifest = {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
};

const RULE = `\n\n${'-'.repeat(80)}\n\n`;

const read = (...path: string[]): string => readFileSync(resolve(ROOT, ...path), 'utf8').trim();

const packageOf = (file: string): string | undefined =>
  /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];

/** A package that ships no text of its licence is credited by the licence's name and its author. */
function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json')) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => read(folder, file.name));
  if (texts.length === 0 && license === undefined) throw new Error(`${name} is bundled, but has no licence`);
  const by = typeof author === 'object' ? author.name : author;
  const credit = `${by ? `By ${by}. ` : ''}Its licence is at https://spdx.org/licenses/${license}.html`;
  const heading = `${name} ${version}${license ? ` (${license})` : ''}`;
  return [heading, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}

/** Rollunder's licence, these credits, and the notice of each package that one of these files is in. */
function noticesOf(files: Iterable<string>, credits: readonly string[]): string {
  const folders = new Set([...files].flatMap((file) => packageOf(file) ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(resolve(ROOT, folder))));
  return `${[`Rollunder\n\n${read('LICENSE')}`, ...credits, ...[...notices].toSorted()].join(RULE)}\n`;
}

type Extras = {
  /** Packages that get into the build past the bundler. */
  readonly packages?: readonly string[];
  /** Files of notices that no package has. */
  readonly credits?: readonly string[];
};

/** Writes `licences.txt` beside a bundle. Vite's own `build.license` leaves out fonts and workers. */
export function licences({ packages = [], credits = [] }: Extras = {}): Plugin {
  const files = new Set(packages.map((name) => join('node_modules', name)));
  const collect: Plugin = {
    name: 'licences:workers',
    renderChunk: (_code, { moduleIds }) => moduleIds.forEach((id) => files.add(id)),
  };
  return {
    ...collect,
    name: 'licences',
    config: () => ({ worker: { plugins: () => [collect] } }),
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle))
        if (output.type === 'asset')
          for (const file of output.originalFileNames) files.add(resolve(this.environment.config.root, file));
      const notices = noticesOf(
        files,
        credits.map((file) => read(file)),
      );
      // The mark makes a browser read it as UTF-8, whatever a static host says.
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `\uFEFF${notices}` });
    },
  };
}

/** Workbox bundles the service worker by itself, and the portraits' package has no text of its licence. */
export const webLicences = (): Plugin =>
  licences({
    packages: ['core', 'precaching', 'routing', 'strategies'].map((part) => `workbox-${part}`),
    credits: ['scripts/portraits/credit.txt'],
  });
