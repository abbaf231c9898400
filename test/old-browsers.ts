import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import { STAGE_BROWSERS } from '../scripts/oldest-browsers.ts';

export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** Whether one of the stage's oldest browsers lacks it, by MDN's tables. The build adds prefixes. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(STAGE_BROWSERS).some(
    ([browser, oldest]) =>
      ![support[browser as keyof typeof STAGE_BROWSERS] ?? []]
        .flat()
        .some(
          ({ version_added: added, flags }) => added && !flags && Number(added.replace('≤', '')) <= oldest,
        ),
  );
}

/** The globals and their members that are too new, such as `structuredClone` and `Array.toSorted`. */
export const tooNewForTheStage = (): string[] =>
  Object.entries({ ...compat.api, ...compat.javascript.builtins })
    .filter(([name]) => name !== '__compat')
    .flatMap(([name, owner]) =>
      isTooNew(owner as Identifier)
        ? [name]
        : Object.entries(owner as Identifier)
            .filter(([member, feature]) => member !== '__compat' && isTooNew(feature as Identifier))
            .map(([member]) => `${name}.${member.replace(/_static$/, '')}`),
    );

/** Runs before a page's scripts. On the stage, it takes these away, and Safari 15's missing look-behind too. */
export function ageTheStage(tooNew: string[]): void {
  if (!/^#\/(stage|join\/tv)\//.test(location.hash)) return;
  for (const path of tooNew) {
    const [name = '', member] = path.split('.');
    const owner = Reflect.get(window, name === 'Window' ? 'window' : name) as
      | { prototype?: object }
      | undefined;
    if (member === undefined) Reflect.deleteProperty(window, name);
    else for (const each of [owner, owner?.prototype]) Reflect.deleteProperty(Object(each), member);
  }
  // The build turns each literal that looks behind into such a call.
  window.RegExp = new Proxy(RegExp, {
    apply(real, _, [source, flags]) {
      if (/\(\?<[=!]/.test(source)) throw new SyntaxError(`Safari 15 can't read ${source}`);
      return real(source, flags);
    },
  });
}
