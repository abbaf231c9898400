import { describe, expect, test } from 'vitest';
import { endingsAt, TV } from '../../../test/endings.ts';
import { felling, skirmish } from '../../../test/morale.ts';
import type { Game } from '../../engine/game.ts';
import { isHero } from '../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const [tassar, tristat] = games as [Game, Game];

async function inFight(game: Game, foes: Parameters<typeof skirmish>[1] = { Rat: {} }) {
  const table = await endingsAt(game, skirmish(game, foes));
  await table.act({ do: 'start-fight' });
  return table;
}

describe.each(games)('a fight’s card in $id', (game) => {
  test.each([
    ['won', [{ do: 'damage', who: 'Rat', amount: 500 }]],
    ['won', [felling(game, 'Rat')]],
    ['foes-fled', [{ do: 'run-away', who: ['Rat'] }]],
    ['foes-gave-up', [{ do: 'give-up', who: ['Rat'] }]],
    ['lost', [felling(game, 'Ada'), felling(game, 'Bo')]],
    [
      'retreated',
      [
        { do: 'damage', who: 'Ada', amount: 500 },
        { do: 'run-away', who: ['Bo'] },
      ],
    ],
    ['stopped', [{ do: 'end-fight' }]],
  ])('says %s after %j, and has something for each hero', async (outcome, commands) => {
    const { act, card, ending } = await inFight(game);
    for (const command of commands) await act(command);
    expect(ending(TV)?.kind).toBe('fight');
    expect(await card(TV)).toEqual({ outcome, prides: { Ada: expect.any(String), Bo: expect.any(String) } });
  });

  test('stays through looting and secrets, goes with the next deed, and follows undo', async () => {
    const { act, send, ending } = await inFight(game, { Rat: { cash: 4 } });
    const kinds = () => [ending()?.kind, ending(TV)?.kind];
    await act(felling(game, 'Rat'));
    await send({ type: 'undo' });
    expect(kinds()).toEqual([undefined, undefined]);
    await send({ type: 'redo' });
    await act({ do: 'loot' });
    await act({ do: 'roll-dice', formula: '1d6' }, { secret: true });
    expect(kinds()).toEqual(['fight', 'fight']);
    await act({ do: 'roll-dice', formula: '1d6' });
    expect(kinds()).toEqual([undefined, undefined]);
  });

  test('is of the whole of a long fight, and the same for the GM and the TV', async () => {
    const { fightItOut, card, view } = await endingsAt(game);
    await fightItOut();
    expect(view(TV).earlier).toBeGreaterThan(0);
    const { prides } = await card(TV);
    expect(Object.keys(prides).toSorted()).toEqual(
      view()
        .state.cast.filter(isHero)
        .map(({ name }) => name)
        .toSorted(),
    );
    expect(await card()).toEqual(await card(TV));
  });

  test('a fight’s end takes the spotlight', async () => {
    const table = await endingsAt(game, { ...skirmish(game, { Rat: {} }), spotlight: { kind: 'text' } });
    await table.act({ do: 'start-fight' });
    expect(table.view(TV).state.spotlight).toBeDefined();
    await table.act({ do: 'end-fight' });
    expect(table.view(TV).state.spotlight).toBeUndefined();
  });
});

describe('what heroes are proud of', () => {
  const BY_HAND = { side: 'heroes', rolls: 'hand' } as const;
  const frail = (game: Game) =>
    game === tassar
      ? { status: { wounds: 9 } }
      : { sheet: { ...game.content.templates.weak, overrides: { maxHp: 1 } } };
  const blow = (by: string, target: string) => ({ do: 'attack', by, target });
  const SURE = { force: true, answers: [[1, 1]] };

  test.each(games)('in $id, whoever strikes the last blow has felled the foe', async (game) => {
    const { act, card } = await inFight(game, { Ada: BY_HAND, Rat: frail(game) });
    await act(blow('Ada', 'Rat'), SURE);
    expect(await card(TV)).toEqual({
      outcome: 'won',
      prides: { Ada: 'brought down Rat', Bo: 'came through without a scratch' },
    });
  });

  test('a hidden foe is not named, to the GM either', async () => {
    const { act, card, view } = await inFight(tassar, {
      Ada: BY_HAND,
      Rat: {},
      Lurker: { ...frail(tassar), hidden: true },
    });
    await act(blow('Ada', 'Lurker'), SURE);
    expect(tassar.rules.vitals(view().state, view().state.cast.at(-1)!).down).toBe(true);
    await act({ do: 'give-up', who: ['Rat'] });
    expect((await card()).prides['Ada']).toBe('pulled off something amazing');
  });

  test('first aid counts, and so does standing firm', async () => {
    const { act, card } = await inFight(tassar, { Ada: BY_HAND, Rat: {} });
    await act({ do: 'damage', who: 'Bo', amount: 2 });
    await act({ do: 'first-aid', by: 'Ada', target: 'Bo' }, { force: true, answers: [[1, 2]] });
    await act({ do: 'end-fight' });
    expect((await card(TV)).prides).toEqual({ Ada: 'patched up Bo', Bo: 'took a knock and stood firm' });
  });

  test('one who fell is not said to have stood firm', async () => {
    const { act, card } = await inFight(tristat);
    await act({ do: 'damage', who: 'Bo', amount: 500 });
    await act({ do: 'end-fight' });
    expect((await card(TV)).prides['Bo']).toBe('was brave to the last');
  });
});

describe('a chase’s card', () => {
  async function chase(fleeing: string, pursuing: string) {
    const table = await endingsAt(
      tassar,
      skirmish(tassar, { Ada: { side: 'heroes', rolls: 'hand' }, Rat: { rolls: 'hand' } }),
    );
    await table.act({ do: 'start-chase', by: fleeing, fleeing: [fleeing], pursuers: [pursuing] });
    return table;
  }

  test.each([
    ['Ada', 'Rat', 'got-away'],
    ['Rat', 'Ada', 'slipped-away'],
  ])('%s shakes off %s: %s', async (by, target, outcome) => {
    const { act, card } = await chase(by, target);
    await act(
      { do: 'manoeuvre', manoeuvre: 'escape', by, target },
      {
        force: true,
        answers: [
          [1, 1],
          [1, 1],
        ],
      },
    );
    expect((await card(TV)).outcome).toBe(outcome);
  });

  test.each([
    ['Ada', 'Rat', 'were-caught'],
    ['Rat', 'Ada', 'caught'],
  ])('%s is brought down by %s: %s', async (quarry, hunter, outcome) => {
    const { act, card } = await chase(quarry, hunter);
    await act(felling(tassar, quarry));
    expect((await card(TV)).outcome).toBe(outcome);
  });

  test('one who got away is on the card of the fight that the chase turned into, however long ago', async () => {
    const hands = { Ada: { side: 'heroes', rolls: 'hand' }, Rat: { rolls: 'hand' } } as const;
    const { act, card } = await endingsAt(tassar, skirmish(tassar, hands));
    await act({ do: 'start-chase', by: 'Ada', fleeing: ['Ada', 'Bo'], pursuers: ['Rat'] });
    const answers = [
      [5, 6],
      [1, 1],
    ];
    await act({ do: 'manoeuvre', manoeuvre: 'escape', by: 'Ada', target: 'Rat' }, { force: true, answers });
    for (let count = 0; count < 60; count++) await act({ do: 'note', text: 'Filler' });
    await act({ do: 'start-fight' });
    await act(felling(tassar, 'Rat'));
    expect(await card(TV)).toEqual({
      outcome: 'won',
      prides: { Ada: 'pulled off something amazing', Bo: 'came through without a scratch' },
    });
  });

  test('a passenger is on it', async () => {
    const { act, card } = await endingsAt(tassar, skirmish(tassar, { Rat: {} }));
    const passengers = [{ who: 'Bo', carrier: 'Ada' }];
    await act(
      { do: 'start-chase', by: 'Ada', fleeing: ['Ada'], pursuers: ['Rat'], passengers },
      { force: true },
    );
    await act({ do: 'end-fight' });
    expect((await card(TV)).prides).toEqual({ Ada: 'gave it everything', Bo: 'cheered the others on' });
  });

  test('the GM may end it', async () => {
    const { act, card } = await chase('Ada', 'Rat');
    await act({ do: 'end-fight' });
    expect(await card(TV)).toEqual({
      outcome: 'chase-stopped',
      prides: { Ada: 'gave it everything', Bo: expect.any(String) },
    });
  });
});
