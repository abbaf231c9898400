import { describe, expect, test } from 'vitest';
import { exampleState, openTable } from '../../test/open-table.ts';
import { randomAnswers } from '../../test/random-play.ts';
import { characterOf } from '../engine/cast.ts';
import type { Command } from '../engine/perform.ts';
import { seededDie } from '../engine/random.ts';
import { isHero } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Seat } from './seat.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));

describe.each(games)('a player’s view of $id', (game) => {
  const { cast } = exampleState(game);
  const hero = cast.find(isHero)!.id;
  const foe = cast.find((each) => !isHero(each))!.id;
  const ada: Seat = { role: 'player', name: 'Ada', characters: [hero] };

  async function seated() {
    const { send, view } = await openTable(game);
    const die = seededDie(1);
    async function play(command: Command, secret = false) {
      expect(await send({ type: 'act', command, secret })).toEqual({ ok: true });
      while (view().pending)
        await send({ type: 'answer', answers: randomAnswers(view().pending!.questions, die) });
    }
    const log = () => Object.values(view(ada).recent).flatMap(({ events }) => events);
    return { send, view, play, log };
  }

  test('has a foe’s health as numbers, as words or not at all, on the card and in the log', async () => {
    const { view, play, log } = await seated();
    await play({ do: 'damage', who: foe, amount: 1 });
    const { limit } = game.rules.vitals(view().state, characterOf(view().state, foe));
    const seen = async (foeHealth: string) => {
      await play({ do: 'configure', settings: { foeHealth } });
      return [characterOf(view(ada).state, foe).veil, log().flatMap(({ harm }) => harm ?? [])];
    };
    expect(await seen('numbers')).toEqual([{ health: 'hurt', left: limit - 1, of: limit }, [1]]);
    expect(await seen('words')).toEqual([{ health: 'hurt' }, []]);
    expect(await seen('nothing')).toEqual([{}, []]);
  });

  test('has a foe’s dice but not what they had to roll under', async () => {
    const { play, log } = await seated();
    await play({ do: 'attack', by: foe, target: hero, defence: 'none' });
    const rolls = log().filter(({ who, roll }) => who === foe && roll);
    expect(rolls).not.toEqual([]);
    expect(rolls.flatMap(({ sums = [] }) => sums)).toEqual([]);
  });

  test('has nothing of a secret action, even while it waits for their own dice', async () => {
    const { send, view } = await seated();
    await send({ type: 'act', command: { do: 'attack', by: hero, target: foe }, secret: true });
    expect(view(ada).pending).toBeNull();
    const answers = [{ key: view().pending!.questions[0]!.key, value: null }];
    expect(await send({ type: 'answer', answers }, ada)).toEqual({ ok: false, reason: 'refusal.not-asked' });
  });

  test('has an attack from hiding as something unseen, also after the foe is revealed', async () => {
    const { view, play, log } = await seated();
    await play({ do: 'edit', who: foe, profile: { hidden: true } });
    await play({ do: 'attack', by: foe, target: hero });
    const unseen = log();
    expect(unseen[0]).toEqual({ key: 'event.unseen', target: hero });
    expect(JSON.stringify(view(ada))).not.toContain(JSON.stringify(foe));
    await play({ do: 'edit', who: foe, profile: { hidden: false } });
    expect(log()).toMatchObject([...unseen, { key: 'event.revealed', who: foe }]);
  });

  test('can’t tell a hidden foe from nobody by attacking them', async () => {
    const { send, play } = await seated();
    await play({ do: 'edit', who: foe, profile: { hidden: true } });
    const attack = (target: string) =>
      send({ type: 'act', command: { do: 'attack', by: hero, target } }, ada);
    expect(await attack(foe)).toEqual(await attack('nobody'));
  });

  test('has the attack they defend against, for odds, without the GM’s modifiers', async () => {
    const actionSeen = async (modifiers: object[]) => {
      const { send, view } = await seated();
      await send({ type: 'act', command: { do: 'set-rolls', who: [foe], rolls: 'hand' } });
      await send({ type: 'act', command: { do: 'attack', by: foe, target: hero, modifiers } });
      // One game asks for the defence only after a hit.
      const { kind, key } = view().pending!.questions[0]!;
      if (kind === 'roll') await send({ type: 'answer', answers: [{ key, value: [1, 2] }] });
      expect(view(ada).pending?.questions).toMatchObject([{ purpose: 'defence' }]);
      return view(ada).pending?.action;
    };
    expect(await actionSeen([])).toMatchObject({ command: { by: foe } });
    expect((await actionSeen([{ name: 'Cursed blade', amount: 1 }]))!.command).not.toHaveProperty(
      'modifiers',
    );
  });

  test('names no action to undo or redo', async () => {
    const { send, view, play } = await seated();
    for (const text of ['kept', 'taken back']) await play({ do: 'note', text });
    await send({ type: 'undo' });
    expect(view(ada)).toMatchObject({ last: null, undone: null });
    expect(JSON.stringify(view(ada))).not.toContain('taken back');
  });
});
