import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCENERIES } from '../../engine/adventures/terms.ts';
import { addressOf } from './address.ts';

const FOLDER = 'src/web/sceneries/art';

test('each scenery has a picture, and each picture a scenery', () => {
  expect(readdirSync(FOLDER).toSorted()).toEqual(SCENERIES.map((id) => `${id}.svg`).toSorted());
  expect(SCENERIES.filter((id) => addressOf(id) === undefined)).toEqual([]);
});

test('they are 16:9, small, and refer only to their own parts', () => {
  for (const id of SCENERIES) {
    const svg = readFileSync(`${FOLDER}/${id}.svg`, 'utf8');
    expect(svg).toContain('viewBox="0 0 1600 900"');
    expect(svg.length).toBeLessThan(15_000);
    const parts = [...svg.matchAll(/ id="(.+?)"/g)].map(([, part]) => `#${part}`);
    const named = [...svg.matchAll(/(?:href="|url\()([^")]+)/g)].map(([, part]) => part);
    expect(parts).toEqual(expect.arrayContaining(named));
  }
});
