import { describe, expect, test } from 'vitest';
import { afflicted, benchFor } from '../../../test/conditions.ts';
import { felling } from '../../../test/morale.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { storyOf, storyText } from '../../text/story.ts';
import { namesIn } from '../../text/translator.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));

describe.each(games)('condition/duration in $id', async (game) => {
  const bench = await benchFor(game);
  const minutes = (count: number) => ({ do: 'pass-time', hours: count / 60, resting: false });

  test.each([
    ['before their turn', 0],
    ['in their turn', 1],
    ['after their turn', 2],
    ['between rounds', 3],
  ])('two rounds cost two turns, and three hurt three times, when put on %s', (_when, turnsGone) => {
    const table = bench().round();
    const turns: string[] = [];
    for (let turn = 0; turn < turnsGone; turn++) {
      turns.push(...table.acting);
      table.pass();
    }
    table.put('Rat', 'frozen').put('Rat', 'bleeding');
    turns.push(...table.finish());
    for (const face of [1, 5, 3, 5]) turns.push(...table.round({ Ada: 6, Rat: face, Bo: 2 }).finish());
    expect([turns.filter((id) => id === 'Rat').length, table.harm('Rat'), table.left('Rat')]).toEqual([
      3,
      3,
      {},
    ]);
  });

  test('a lost turn and the end are told', () => {
    const table = bench().round().put('Rat', 'frozen', { rounds: 1 }).pass();
    expect(table.log.slice(-2)).toEqual(['Rat is Frozen and loses the turn.', 'Rat is no longer Frozen.']);
    expect(table.acting).toEqual(['Bo']);
  });

  test('the sentence tells a round’s harm apart from the blow before it', async () => {
    const table = bench().put('Ada', 'bleeding').put('Rat', 'open').round();
    const { events, state } = table.play({
      do: 'attack',
      by: 'Ada',
      target: 'Rat',
      dice: { attack: [1, 2] },
    });
    const [t] = await strictTranslators(game);
    const story = storyOf({ t: t!, names: namesIn(state.cast), retell: game.display.retell }, { events });
    expect(storyText(story)).toMatch(
      /who can’t defend \(Open\) and .*\. Ada is Bleeding and (takes 1 wound|loses 1 HP)\.$/,
    );
  });

  test('the turn in which it came is neither barred nor counted, unless it has no rounds to count', () => {
    const table = bench().round().put('Ada', 'frozen');
    expect(table.refusal({ do: 'attack', by: 'Ada', target: 'Rat' })).toBeUndefined();
    expect(table.pass().left('Ada')).toEqual({ frozen: 2 });
    expect(table.put('Rat', 'frozen', { untilRemoved: true }).acting).toEqual(['Bo']);
  });

  test('a saved turn counts once, when it is taken or when it lapses', () => {
    const table = bench().put('Ada', 'bleeding').round().play({ do: 'wait', by: 'Ada' }).pass();
    expect(table.left('Ada')).toEqual({ bleeding: 3 });
    expect(table.play({ do: 'end-turn', by: 'Ada' }).left('Ada')).toEqual({ bleeding: 2 });
    table.finish();
    table.round().play({ do: 'wait', by: 'Ada' }).finish();
    expect(table.left('Ada')).toEqual({ bleeding: 2 });
    expect([table.round().left('Ada'), table.harm('Ada')]).toEqual([{ bleeding: 1 }, 2]);
  });

  test('someone who is frozen while waiting loses the saved turn, and that counts', () => {
    const table = bench().round().play({ do: 'wait', by: 'Ada' }).put('Ada', 'frozen');
    expect(table.log).toContain('Ada is Frozen and loses the turn.');
    expect(table.left('Ada')).toEqual({ frozen: 1 });
  });

  test('equal initiatives count once each', () => {
    const table = bench().put('Ada', 'bleeding').put('Rat', 'bleeding').round({ Ada: 4, Rat: 4, Bo: 4 });
    table.finish();
    expect([table.left('Ada'), table.left('Rat')]).toEqual([{ bleeding: 2 }, { bleeding: 2 }]);
  });

  test('the unconscious and those who have fled count down when the round is over', () => {
    const table = bench(afflicted(game, { Rat: {}, Cur: {} })).play(felling(game, 'Bo'));
    table.put('Bo', 'bleeding').put('Cur', 'bleeding').round({ Ada: 6, Rat: 4, Cur: 2 });
    table.play({ do: 'run-away', who: ['Cur'] }).pass();
    expect(table.left('Bo')).toEqual({ bleeding: 3 });
    table.finish();
    table.round({ Ada: 6, Rat: 4 });
    expect([table.left('Bo'), table.left('Cur')]).toEqual([{ bleeding: 2 }, { bleeding: 2 }]);
  });

  test('a newcomer’s lasts as its row says, and counts from the round that they act in', () => {
    const cur = { id: 'Cur', name: 'Cur', side: 'foes', sheet: game.content.templates.average };
    const cast = [{ ...cur, status: { conditions: [{ condition: 'bleeding' }, { condition: 'bleeding' }] } }];
    const table = bench()
      .round()
      .play({ do: 'add', cast, dice: { initiative: [1] } });
    expect(table.finish()).toContain('Cur');
    expect([table.left('Cur'), table.harm('Cur')]).toEqual([{ bleeding: 2 }, 1]);
  });

  test('it outlasts the fight, a round can go by, and it goes on in the next', () => {
    const table = bench().put('Bo', 'bleeding', { rounds: 4 }).round();
    table.finish();
    expect(table.refusal({ do: 'pass-round' })?.reason).toBe('refusal.round-in-fight');
    expect(table.round().play({ do: 'end-fight' }).left('Bo')).toEqual({ bleeding: 3 });
    expect(game.display.sceneOffers(table.state).map(({ id }) => id)).toContain('pass-round');
    expect(table.play({ do: 'pass-round' }).left('Bo')).toEqual({ bleeding: 2 });
    table.round().finish();
    expect([table.left('Bo'), table.harm('Bo')]).toEqual([{ bleeding: 1 }, 3]);
  });

  test('time deals what the rounds had left, and ends one on the clock to the minute', () => {
    const table = bench().put('Ada', 'bleeding').put('Ada', 'odd').put('Ada', 'rooted');
    expect(table.play(minutes(0)).left('Ada')).toEqual({ bleeding: 3, odd: true, rooted: true });
    expect([table.play(minutes(29)).left('Ada'), table.harm('Ada')]).toEqual([
      { odd: true, rooted: true },
      3,
    ]);
    expect(table.put('Ada', 'healing', { rounds: 1 }).play(minutes(1)).left('Ada')).toEqual({ rooted: true });
    expect(table.harm('Ada')).toBe(1);
  });

  test('the same one twice is one, and the longer holds', () => {
    const table = bench().put('Ada', 'numb', { rounds: 5 }).put('Ada', 'numb');
    expect(table.left('Ada')).toEqual({ numb: 5 });
    table.put('Ada', 'numb', { minutes: 1 }).put('Ada', 'numb', { rounds: 99 });
    expect(table.get('Ada').status.conditions).toEqual([{ condition: 'numb', until: 1 }]);
  });

  test('one that is renewed in its bearer’s turn has all its new rounds after that turn', () => {
    const table = bench().put('Ada', 'bleeding', { rounds: 1 }).round().put('Ada', 'bleeding').pass();
    expect([table.left('Ada'), table.harm('Ada')]).toEqual([{ bleeding: 3 }, 1]);
  });

  test('the GM changes what is left, and takes one off, also one that is in no table', () => {
    const table = bench()
      .put('Ada', 'numb')
      .play({ do: 'add-condition', who: ['Ada'], madeUp: { name: 'Wet' } });
    table.play({ do: 'change-condition', who: 'Ada', name: 'wet', rounds: 4 });
    expect(table.play({ do: 'remove-condition', who: 'Ada', condition: 'numb' }).left('Ada')).toEqual({
      Wet: 4,
    });
    expect(table.state.tables).toEqual(afflicted(game).tables);
    expect(table.refusal({ do: 'remove-condition', who: 'Ada', condition: 'numb' })?.reason).toMatchObject({
      key: 'refusal.condition-not-on',
    });
    table.play({ do: 'remove-condition', who: 'Ada', name: 'Wet' });
    expect(table.get('Ada').status).not.toHaveProperty('conditions');
  });

  test('harm can kill and end the fight, and the dead have none', () => {
    const table = bench().round();
    table
      .play({ do: 'add-condition', who: ['Rat'], madeUp: { name: 'Doomed', harm: '500' } })
      .pass()
      .pass();
    expect([game.rules.round(table.state), table.left('Rat')]).toEqual([null, {}]);
    expect(table.refusal({ do: 'add-condition', who: ['Rat'], condition: 'numb' })?.reason).toMatchObject({
      key: 'refusal.condition-on-dead',
    });
  });

  test('an edit of its row holds at once but leaves the time, and with the row it goes', () => {
    const table = bench().put('Ada', 'bleeding');
    const { conditions } = table.state.tables;
    const rows = conditions.map((row) => (row.id === 'bleeding' ? { ...row, harm: '2', rounds: 9 } : row));
    table.play({ do: 'set-table', table: 'conditions', rows }).play({ do: 'pass-round' });
    expect([table.left('Ada'), table.harm('Ada')]).toEqual([{ bleeding: 2 }, 2]);
    expect(table.play({ do: 'set-table', table: 'conditions' }).get('Ada').status).not.toHaveProperty(
      'conditions',
    );
  });

  test('in the archive the rounds stand still, and the clock runs on', () => {
    const table = bench().put('Bo', 'bleeding').put('Bo', 'odd').round({ Ada: 6, Rat: 3, Bo: 1 });
    table.play({ do: 'archive', who: 'Bo' }).play({ do: 'end-fight' }).play(minutes(60));
    expect(table.play({ do: 'restore', who: 'Bo' }).left('Bo')).toEqual({ bleeding: 3 });
  });
});
