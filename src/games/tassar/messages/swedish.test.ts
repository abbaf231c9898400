import { expect, test } from 'vitest';
import { vocabularyOf } from '../../../files/reading/vocabulary.ts';
import { tassar } from '../index.ts';

const swedish = await tassar.messages.sv();

test.each([
  ['offer.interrupt', 'Bryt in nu'],
  ['defence.none', 'Inget försvar'],
  ['offer.swoop', 'Dyk'],
  ['offer.move', 'Förflytta dig {{distance}} dm'],
  ['event.in-time.success', '{{who}} hinner anfalla besten.'],
  ['event.giant.success', '{{who}} slipper dubbel skada.'],
])('%s reads “%s”', (key, text) => {
  expect(swedish[key]).toBe(text);
});

test('the Swedish has the players’ own terms, and nobody “cancels” or “strikes down” by waiting or diving', async () => {
  const all = JSON.stringify([Object.values(swedish), await tassar.reference.sv()]);
  expect(all.match(/marginal|flygare|avbryta|\} avbryter|sl(år|og|agit) ner|fri(a)? parad/gi)).toBeNull();
});

test.each([
  ['interrupt', 'Avbryt nu'],
  ['none', 'Ta emot'],
  ['swoop', 'Slå ner'],
  ['take-off', 'Lyft'],
])('files still take the old word for %s', (id, word) => {
  expect(vocabularyOf(tassar).wordsIn('sv', id)).toContain(word);
});
