import { expect, test } from 'vitest';
import { fillForm } from '../src/engine/fill-form.ts';
import { loadGame } from '../src/games/index.ts';
import { stageFor } from './stage.ts';

test.each([
  ['tassar', 'pass-time', 'amount', 1.5, { hours: 1.5 }],
  ['tassar', 'camp', 'hours', 7.5, { hours: 7.5 }],
  ['tassar', 'fall', 'height', 2.6, { height: 2.6 }],
  ['tristat', 'pass-time', 'hours', 1.5, { hours: 1.5 }],
  ['tristat', 'fall', 'height', 4.6, { height: 4.6 }],
  ['tristat', 'collision', 'speed', 32.5, { speed: 32.5 }],
])('%s: the form of %s takes a fraction as its %s', async (id, offerId, name, figure, wanted) => {
  const game = await loadGame(id);
  const sheet = game.content.templates.average;
  const table = (await stageFor(game))({ Ada: { ...sheet }, Bo: { ...sheet } });
  const { state } = table;
  const { display } = game;
  const all = [
    ...display.campOffers(state),
    ...display.sceneOffers(state),
    ...display.offers(state, table.get('Ada')),
  ];
  const { fields, command } = fillForm(
    all.find((offer) => offer.id === offerId)!,
    { [name]: figure },
  );
  expect(fields.find((field) => field.name === name)).toMatchObject({ fractions: true, value: figure });
  expect(command).toMatchObject(wanted);
  expect(table.refusal(command)).toBeUndefined();
});
