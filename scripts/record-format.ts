// Records the shape of today's stored format, and makes its fixtures, unless that format is released.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { FORMAT_VERSION } from '../src/table/record.ts';
import { requireOpenFormat } from '../test/contracts/formats.ts';
import { shapePath, storedShape } from '../test/contracts/stored-shape.ts';

requireOpenFormat();
const path = shapePath(FORMAT_VERSION);
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, await storedShape());
console.log(path);

await import('./campaign-fixtures.ts');
await import('./make-sqlite-fixture.ts');
await import('./make-browser-fixture.ts');
