import { describe, expect, test } from 'vitest';
import { afflicted, benchFor } from '../../../../test/conditions.ts';
import type { Game } from '../../../engine/game.ts';
import { tassar } from '../index.ts';

const game = tassar as unknown as Game;
const bench = await benchFor(game);
const odd = () => bench().put('Ada', 'odd').put('Rat', 'odd');
const BARRED = { rule: 'condition/effects', forcible: true };
const OWL = { sheet: { ...game.content.templates.average, flies: true } };

describe('condition/effects', () => {
  test('a blow has the defence, the attack and the protection', () => {
    const table = odd().play({
      do: 'attack',
      by: 'Ada',
      target: 'Rat',
      defence: 'dodge',
      dice: { attack: [1, 1] },
    });
    expect(table.partsOf('Odd').slice(0, 3)).toEqual(['Rat chance 2', 'Ada chance 1', 'Rat wounds -5']);
  });

  test('a tackle is an attack that meets a defence, and a manoeuvre is two checks', () => {
    expect(odd().play({ do: 'tackle', by: 'Ada', target: 'Rat' }).partsOf('Odd')).toEqual([
      'Rat chance 2',
      'Ada chance 1',
    ]);
    const chase = odd().play({ do: 'start-chase', by: 'Ada' });
    chase.play({ do: 'manoeuvre', by: 'Ada', manoeuvre: 'position', force: true });
    expect(chase.partsOf('Odd').slice(0, 2)).toEqual(['Rat chance 3', 'Ada chance 3']);
  });

  test.each([
    { do: 'check', by: 'Ada', attribute: 'speed' },
    { do: 'group-check', attribute: 'speed' },
    { do: 'first-aid', by: 'Ada', target: 'Bo', force: true },
    { do: 'poison', who: 'Ada', potency: 5, damage: 1 },
    { do: 'injury-risk', who: 'Ada' },
    { do: 'swim', who: 'Ada' },
  ])('$do is a check', (command) => {
    expect(odd().play(command).partsOf('Odd')).toContain('Ada chance 3');
  });

  test('with no action there is no free attack', () => {
    const table = bench()
      .round()
      .play({ do: 'set-status', who: 'Ada', engaged: ['Rat'] });
    const attacks = (from: typeof table) =>
      bench(from.state)
        .play({ do: 'flee', by: 'Ada' })
        .events.filter(({ key }) => key === 'event.free-attack').length;
    expect([attacks(table), attacks(table.put('Rat', 'numb'))]).toEqual([1, 0]);
  });

  test('with no move a flyer stays up but can’t swoop, a passenger stays on, and a swimmer goes under', () => {
    const table = bench(afflicted(game, { Rat: OWL })).play({ do: 'set-status', who: 'Ada', carrier: 'Bo' });
    table.play({ do: 'add-condition', who: ['Ada', 'Rat'], condition: 'rooted' });
    expect(table.get('Rat').status).toMatchObject({ flying: true });
    for (const command of [
      { do: 'swoop', by: 'Rat', target: 'Bo' },
      { do: 'attack', by: 'Rat', target: 'Bo' },
      { do: 'dismount', by: 'Ada' },
    ])
      expect(table.refusal(command)).toMatchObject(BARRED);
    expect(table.refusal({ do: 'start-chase', by: 'Ada' })).toBeUndefined();
    expect(table.put('Bo', 'rooted').refusal({ do: 'start-chase', by: 'Bo' })).toMatchObject(BARRED);
    expect(table.play({ do: 'swim', who: 'Bo' }).harm('Bo')).toBe(1);
  });

  test('a runner who faints from it crashes, and the chase is a fight', () => {
    const table = bench(afflicted(game, { Rat: {}, Cur: {} }));
    table.play({ do: 'add-condition', who: ['Rat'], madeUp: { name: 'Doomed', harm: '99' } });
    table
      .play({ do: 'start-chase', by: 'Ada', dice: { initiative: { Rat: [6], Ada: [4], Bo: [3], Cur: [1] } } })
      .pass();
    expect(table.events.map(({ key }) => key)).toContain('event.crash-fight');
  });
});

describe('condition/duration', () => {
  test('the surprised count down in their turn', () => {
    const table = bench().put('Ada', 'frozen');
    table.play({ do: 'start-fight', surprised: ['Ada'] }).finish();
    expect(table.left('Ada')).toEqual({ frozen: 1 });
  });

  test('in camp the rounds run out before anyone is tended', () => {
    const table = bench()
      .put('Ada', 'bleeding')
      .put('Bo', 'numb')
      .play({ do: 'camp', hours: 1, firstAid: 'Bo' });
    const keys = table.events.map(({ key }) => key);
    expect(keys.indexOf('event.first-aid')).toBeGreaterThan(keys.lastIndexOf('event.condition.off'));
    expect([table.left('Ada'), table.left('Bo')]).toEqual([{}, {}]);
  });
});
