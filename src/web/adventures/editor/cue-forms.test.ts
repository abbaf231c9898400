import { describe, expect, test } from 'vitest';
import { strictTranslators } from '../../../../test/translators.ts';
import { GAME_IDS, loadGame } from '../../../games/index.ts';
import { newState } from '../../../engine/new-state.ts';
import { cueForms } from './cue-forms.ts';
import { describeCue, orderName } from '../../../engine/adventures/describe-cue.ts';
import { type Order, orderSchema } from '../../../engine/adventures/schema.ts';

const slippery = [{ name: 'Slippery', amount: -2 }];

const ORDERS: Record<string, [Order, string][]> = {
  tassar: [
    [{ do: 'group-check', skill: 'climbing', difficulty: 1 }, 'Everyone: Climbing, harder by 1'],
    [
      { do: 'group-check', attribute: 'speed', difficulty: -2, modifiers: slippery },
      'Everyone: Speed, easier by 2, Slippery −2',
    ],
    [{ do: 'fall', height: 4.5 }, 'Everyone: Fall, 4.5 dm'],
    [{ do: 'poison', potency: 9, damage: 0 }, 'Everyone: Poison, potency 9, 0 damage'],
    [{ do: 'camp', hours: 3 }, 'Everyone: Make camp, 3 hours'],
    [{ do: 'pass-time', minutes: 20, resting: false }, 'Let time pass, 20 minutes'],
    [{ do: 'pass-time', hours: 168, resting: true }, 'Let time pass, 7 days'],
  ],
  tristat: [
    [{ do: 'group-check', stat: 'soul', difficulty: 2 }, 'Everyone: Soul, harder by 2'],
    [{ do: 'group-check', skill: 'driving' }, 'Everyone: Driving'],
    [{ do: 'damage', amount: 12, multiplier: 3 }, 'Everyone: Direct damage, 12 points'],
    [{ do: 'fall', height: 3, acrobatics: false }, 'Everyone: Fall, 3 m'],
    [{ do: 'collision', speed: 70, oncoming: 30 }, 'Everyone: Collision, 70 km/h, head-on with 30 km/h'],
    [{ do: 'pass-time', hours: 1.5 }, 'Let time pass, 1 hour 30 minutes'],
  ],
};

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('the cues of $id', async (game) => {
  const state = newState(game);
  const forms = cueForms(game, state);
  const translators = await strictTranslators(game);
  const english = (order: Order) =>
    translators
      .map(({ text }) => text(describeCue(game, state, { for: 'everyone', order })))[0]!
      .replaceAll('\u00A0', ' ');

  test('all but a condition have a form with nobody at the table, which asks for no character', () => {
    const { cued, commands } = game.schemas;
    expect(forms.map(({ offer }) => offer.id)).toEqual(cued.filter((kind) => kind !== 'add-condition'));
    for (const { fill, offer } of forms) {
      const { fields, order } = fill({});
      expect(orderSchema(commands, cued).parse(order)).toEqual(order);
      expect(fields.filter(({ name }) => /party|cook|carer|firstAid|drive|belts/.test(name))).toEqual([]);
      for (const { text } of translators) expect(text(orderName(offer.id))).not.toBe(offer.id);
    }
  });

  test.each(ORDERS[game.id]!)('%j opens in its form as it was, and is told in one line', (order, line) => {
    const { fill, picksFor } = forms.find(({ offer }) => offer.id === order.do)!;
    expect(fill(picksFor(order)).order).toEqual(order);
    expect(english(order)).toBe(line);
  });

  test('a condition is told with its time, and a deleted skill by its name', () => {
    expect(english({ do: 'add-condition', condition: 'bleeding', rounds: 2, secret: true })).toBe(
      'Everyone: Bleeding, 2 rounds, in secret',
    );
    expect(english({ do: 'group-check', skill: 'own-bell-ringing' })).toBe('Everyone: Bell ringing');
  });
});
