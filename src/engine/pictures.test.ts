import { expect, test } from 'vitest';
import { z } from 'zod';
import { fields, open, secret } from './audience.ts';
import { pictureRef, picturesIn } from './pictures.ts';

const id = (digit: number) => String(digit).repeat(64);

test('pictures are found wherever a schema marks them, and nowhere else', () => {
  const schema = fields({
    name: open(z.string()),
    portrait: open(pictureRef),
    banner: open(pictureRef.nullable()),
    absent: open(z.object({ picture: pictureRef }).optional()),
    handouts: secret(z.array(z.object({ picture: pictureRef.optional() })).readonly()),
    scenes: open(z.record(z.string(), pictureRef)),
    pages: open(z.array(z.union([z.strictObject({ text: z.string() }), z.strictObject({ of: pictureRef })]))),
  });
  const value = {
    name: id(0),
    portrait: id(1),
    banner: null,
    handouts: [{}, { picture: id(2) }, { picture: id(1) }],
    scenes: { [id(9)]: id(3) },
    pages: [{ text: id(8) }, { of: id(4) }],
  };
  expect([...picturesIn(schema, schema.parse(value))]).toEqual([1, 2, 3, 4].map(id));
});
