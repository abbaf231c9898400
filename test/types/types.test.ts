import { expect, test } from 'vitest';
import { typeErrors } from '../type-errors.ts';

test('a misspelt command, message or rule id, and a field with no audience, don’t compile', () => {
  expect(typeErrors('test/types')).toEqual({ status: 0, errors: '' });
});
