import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';
import { build, type Plugin } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { STAGE_BROWSERS } from '../scripts/oldest-browsers.ts';
import { LANGUAGES } from '../src/engine/text.ts';
import { compat, isTooNew } from './old-browsers.ts';

describe('the stage’s styles', () => {
  const staticImportsOnly: Plugin = {
    name: 'static imports only',
    setup: (bundler) =>
      bundler.onResolve({ filter: /./ }, ({ kind }) =>
        kind === 'dynamic-import' ? { external: true } : null,
      ),
  };

  async function sheetsOf(entry: string) {
    const { metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      write: false,
      metafile: true,
      outdir: 'unwritten',
      logLevel: 'silent',
      packages: 'external',
      loader: { '.css': 'empty', '.svg': 'empty' },
      plugins: [staticImportsOnly],
    });
    return Object.keys(metafile.inputs).filter((path) => path.endsWith('.css'));
  }

  function tooNewIn(sheet: string) {
    const { properties, selectors, types, 'at-rules': atRules } = compat.css;
    const css = sheet.replaceAll(/\/\*.*?\*\//gs, '');
    const named = (pattern: RegExp) => [...css.matchAll(pattern)].map(([, name]) => name!);
    return [
      ...named(/^\s*([a-z-]+):\s/gm).filter((name) => isTooNew(properties![name])),
      ...named(/:([a-z-]+)/g).filter((name) => isTooNew(selectors![name])),
      ...named(/@([a-z-]+)/g).filter((name) => isTooNew(atRules![name])),
      ...named(/([a-z-]+)\(/g).filter((name) => isTooNew(types![name] ?? types!['color']![name])),
      ...named(/\d([dsl]v[hw]|cq[a-z]+|r?lh)\b/g),
      ...named(/\b(subgrid)\b/g),
      // The build rewrites this one.
    ].filter((name) => name !== 'light-dark');
  }

  /** They style other screens, or the stage looks right without them. */
  const HARMLESS: Record<string, string[]> = {
    'styles/base.css': ['dvh'],
    'endings/endings.css': ['has', 'dvh'],
    'ui/controls.css': ['translate', 'has'],
    'ui/notice.css': ['has', 'color-mix'],
    'stage/centre.css': ['orphans', 'widows'],
    'board/board-panel.css': ['scrollbar-width'],
    'board/canvas.css': ['-webkit-touch-callout'],
  };

  test('use nothing that its oldest browsers lack', async () => {
    const shared = ['src/web/styles/base.css', 'src/web/styles/themes.css'];
    const sheets = [...shared, ...(await sheetsOf('src/web/stage/stage.tsx'))];
    expect(sheets).toContain('src/web/board/token.css');
    const found = sheets.flatMap((path) => {
      const name = path.replace('src/web/', '');
      const features = new Set(tooNewIn(readFileSync(path, 'utf8')));
      return [...features]
        .filter((each) => !HARMLESS[name]?.includes(each))
        .map((each) => `${name}: ${each}`);
    });
    expect(found).toEqual([]);
  });

  test('would be told of each kind of novelty', () => {
    const sheet = `@container (width > 0) { a:has(b):hover {
      translate: 1cqw;
      color: color-mix(in srgb, rgb(0 0 0), red);
    } }`;
    expect(tooNewIn(sheet)).toEqual(['translate', 'has', 'container', 'color-mix', 'cqw']);
  });
});

describe('the notice for a browser that is too old', () => {
  const script = readFileSync('src/web/public/too-old.js', 'utf8');

  class Element {
    children: Element[] = [];
    style = {};
    hidden = false;
    lang = '';
    text = '';
    onclick?: () => void;

    set textContent(text: string) {
      Object.assign(this, { text, children: [] });
    }

    appendChild(child: Element) {
      this.children.push(child);
      return child;
    }

    all(): Element[] {
      return [this, ...this.children.flatMap((each) => each.all())];
    }
  }

  const AGES = {
    today: '',
    'Chromium 94': 'CSS.supports = () => false',
    'Chromium 87': 'delete Array.prototype.at',
    'Safari 15.4': 'RegExp = function () { throw new SyntaxError() }',
    'Firefox 115': 'delete Intl.Segmenter',
    'Safari 9': 'delete Array.prototype.at; Intl = CSS = localStorage = undefined',
  };

  function visit(age: keyof typeof AGES, hash: string, stored = new Map<string, string>()) {
    const [app, body, location] = [new Element(), new Element(), { hash }];
    let onHashChange = () => {};
    runInNewContext(`${AGES[age]};\n${script}`, {
      document: { body, getElementById: () => app, createElement: () => new Element() },
      location,
      CSS: { supports: () => true },
      localStorage: { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) },
      addEventListener: (_: string, listener: () => void) => (onHashChange = listener),
    });
    const goTo = (next: string) => {
      location.hash = next;
      onHashChange();
    };
    const text = () => body.all().reduce((all, each) => all + each.text, '');
    return { app, body, goTo, text };
  }

  test('is in a syntax that a browser with no modules can read', () => {
    expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
  });

  test.for([
    ['today', true, true],
    ['Chromium 94', false, true],
    ['Safari 15.4', false, true],
    ['Chromium 87', false, false],
    ['Firefox 115', false, false],
    ['Safari 9', false, false],
  ] as const)('%s gets the app: %s, and the stage: %s', ([age, ...expected]) => {
    const [app, stage] = expected;
    const letIn = ['#/', '#/join/seat/x', '#/join/tv/x', '#/stage/browser/x'].map((hash) => {
      const page = visit(age, hash);
      expect(page.text().includes('too old')).toBe(page.app.hidden);
      return !page.app.hidden;
    });
    expect(letIn).toEqual([app, app, stage, stage]);
  });

  test('names the stage’s oldest browsers in every language', () => {
    const sections = visit('Chromium 87', '#/join/tv/x').body.children[0]!.children;
    expect(sections.map(({ lang }) => lang).toSorted()).toEqual(LANGUAGES.toSorted());
    for (const { children } of sections)
      expect(children[1]!.text.match(/\d+(\.\d)?/g)?.map(Number)).toEqual(Object.values(STAGE_BROWSERS));
  });

  test('goes when a TV that was on the home screen is given its link', () => {
    const tv = visit('Chromium 94', '#/');
    expect(tv.text()).toContain('It can still show the stage');
    tv.goTo('#/join/tv/x');
    expect([tv.app.hidden, tv.text()]).toEqual([false, '']);
  });

  test('can be put away for good, so that nobody is locked out of their campaigns', () => {
    const stored = new Map<string, string>();
    const { app, body } = visit('Firefox 115', '#/', stored);
    body.all().find(({ text }) => text === 'Try anyway')!.onclick!();
    expect([app.hidden, visit('Firefox 115', '#/', stored).app.hidden]).toEqual([false, false]);
  });
});
