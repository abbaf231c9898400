import { expect, test } from 'vitest';
import { z } from 'zod';
import { redact } from './redact.ts';
import { fields, open, secret, subject, veiled } from '../engine/audience.ts';
import { characterRef } from '../engine/schema-parts.ts';

const eyes = {
  idFor: (id: string) => (id === 'lurker' ? undefined : id),
  isVeiled: (id: string) => id !== 'hero',
};

test('a new field reaches a seat by its mark alone', () => {
  const token = fields({
    who: subject(characterRef),
    x: open(z.number()),
    speed: veiled(z.number(), 0),
    trap: secret(z.string().optional()),
  });
  const tokens = ['hero', 'foe', 'lurker'].map((who) => ({ who, x: 3, speed: 7, trap: 'Pit' }));
  expect(redact(z.array(token), tokens, eyes)).toEqual([
    { who: 'hero', x: 3, speed: 7 },
    { who: 'foe', x: 3, speed: 0 },
  ]);
});

test('a field that has got past the compiler without a mark is secret', () => {
  const schema = z.object({ name: open(z.string()), plan: z.string() });
  expect(redact(schema, { name: 'Mill', plan: 'Ambush' }, eyes)).toEqual({ name: 'Mill' });
});
