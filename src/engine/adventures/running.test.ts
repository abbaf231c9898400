import { describe, expect, test } from 'vitest';
import { smallAdventure } from '../../../test/adventure.ts';
import { stageFor } from '../../../test/stage.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { blankBoard } from '../board/shapes.ts';
import type { Command } from '../perform.ts';
import { schemasOf } from '../schemas.ts';
import { forFighting } from '../simulation/fight.ts';
import { nextScene, playedIn, successesOf, whereNow } from './bookmark.ts';
import { coverOf } from './scenes.ts';
import { spotlightOf } from './spotlight.ts';

const [PASS, FAIL] = [
  [1, 2],
  [6, 5],
];

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', async (game) => {
  const stage = await stageFor(game);
  const adventure = smallAdventure(game);
  const sheet = game.content.templates.average;
  const isTassar = game.id === 'tassar';
  const initiative = (count: number) => ({ initiative: [1, 2, 3, 4, 5, 6].slice(0, count) });

  function at(scene: string, heroes = ['Ada', 'Bo']) {
    const table = stage(Object.fromEntries(heroes.map((name) => [name, { ...sheet }])))
      .play({ do: 'save-adventure', adventure })
      .play({ do: 'open-adventure', adventure: 'mill' })
      .play({ do: 'start-scene', scene });
    return Object.assign(table, {
      why: (command: Command) => table.refusal(command)?.reason,
      names: () => table.state.cast.map(({ name }) => name),
      look: (Ada: number[], Bo: number[]) =>
        table.play({ do: 'play-cue', cue: 'look', again: true, dice: { check: { Ada, Bo } } }),
    });
  }

  describe('adventure/scenes', () => {
    test('starting one shows its name and picture and nothing else, once', () => {
      const table = at('village');
      expect(table.log).toEqual([expect.stringContaining('Scene: The village')]);
      expect(table.state.shown).toEqual({ name: 'The village', scenery: 'village' });
      expect([table.state.spotlight, table.state.people, table.state.handouts]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
      expect(table.why({ do: 'start-scene', scene: 'village' })).toBe('refusal.scene.here');
      expect(table.why({ do: 'open-adventure', adventure: 'mill' })).toBe('refusal.adventure.open');
    });

    test.each([
      [
        { do: 'start-scene', scene: 'village' },
        { name: 'The village', scenery: 'village' },
      ],
      [{ do: 'close-adventure' }, undefined],
    ] as const)('a cover gives way to %o', (command, shown) => {
      const table = stage({ Ada: sheet })
        .play({ do: 'save-adventure', adventure })
        .play({ do: 'open-adventure', adventure: 'mill' });
      table.state.shown = coverOf('Fridays', { ...adventure, picture: undefined, scenery: 'mill' });
      expect(table.state.shown).toEqual({ name: 'Fridays', scenery: 'mill' });
      expect(table.play(command).state.shown).toEqual(shown);
    });

    test('leaving ends the fight, and clears its own foes and board but nobody else', () => {
      const table = at('ford')
        .play({ do: 'save-person', person: { name: 'Pedlar', emblem: 'cat', colour: 'red' } })
        .play({ do: 'begin-encounter', opening: 'none' })
        .play({ do: 'edit', who: 'second', profile: { side: 'heroes' } })
        .play({ do: 'add', cast: [{ name: 'Wolf', side: 'foes', sheet }] })
        .play({ do: 'start-fight', dice: initiative(5) })
        .play({ do: 'start-scene', scene: 'village' });
      expect(table.names()).toEqual(['Ada', 'Bo', 'Bandit 2', 'Wolf']);
      expect([game.rules.round(table.state), table.state.board, table.get('Ada').at]).toEqual([
        null,
        undefined,
        undefined,
      ]);
      expect(table.state.people).toMatchObject([{ name: 'Pedlar' }]);
      expect(schemasOf(game).state.safeParse(table.state).error).toBeUndefined();
    });

    test('a board that the GM lays, and a foe whom the GM brings back, are the GM’s', () => {
      const table = at('ford')
        .play({ do: 'begin-encounter', opening: 'none' })
        .play({ do: 'set-board', board: blankBoard(30, 30) })
        .play({ do: 'archive', who: 'first' })
        .play({ do: 'restore', who: 'first' })
        .play({ do: 'close-adventure' });
      expect([table.state.board?.width, table.names()]).toEqual([30, ['Ada', 'Bo', 'Bandit']]);
    });

    test('the GM is told of the fallen who are left unsearched', () => {
      const table = at('road')
        .play({ do: 'begin-encounter', opening: 'none' })
        .play({ do: 'set-status', who: 'third', dead: true })
        .play({ do: 'start-scene', scene: 'village' });
      expect(table.events.at(-1)).toMatchObject({ key: 'event.scene.unsearched', secret: true });
    });

    test('loot is handed out once, also after leaving, closing and returning, until the adventure starts afresh', () => {
      const table = at('village').play({
        do: 'set-status',
        who: 'Ada',
        ...(isTassar ? { unconscious: true } : { knockedOut: 5 }),
      });
      table.play({ do: 'hand-out-loot' });
      expect([table.get('Ada').cash, table.get('Bo').cash, table.state.purse]).toEqual([3, 3, 1]);
      expect([table.get('Ada').items, table.get('Bo').items]).toEqual([
        undefined,
        [{ name: 'Key', count: 1 }],
      ]);
      table.play({ do: 'start-scene', scene: 'road' }).play({ do: 'close-adventure' });
      expect([table.state.bookmark, table.state.shown]).toEqual([undefined, undefined]);
      table.play({ do: 'open-adventure', adventure: 'mill' }).play({ do: 'start-scene', scene: 'village' });
      expect(table.why({ do: 'hand-out-loot' })).toBe('refusal.scene.looted');
      expect(nextScene(adventure, table.state.bookmark!)?.id).toBe('ford');
      table
        .play({ do: 'open-adventure', adventure: 'mill', afresh: true })
        .play({ do: 'start-scene', scene: 'village' });
      expect(table.why({ do: 'hand-out-loot' })).toBeUndefined();
    });

    test('players keep their handouts when it is taken up again, but not when it starts afresh', () => {
      const table = at('village')
        .play({ do: 'show-handout', handout: 'Secret-handout-id' })
        .play({ do: 'close-adventure' })
        .play({ do: 'open-adventure', adventure: 'mill' })
        .play({ do: 'spotlight', handout: 'handout-1' })
        .play({ do: 'open-adventure', adventure: 'mill', afresh: true });
      expect([table.state.handouts, table.state.spotlight]).toEqual([undefined, undefined]);
    });

    test('with no heroes a scene starts, and what needs them says so', () => {
      const table = at('village', []);
      expect(table.why({ do: 'hand-out-loot' })).toBe('refusal.no-looter');
      table.play({ do: 'start-scene', scene: 'ford' });
      expect(table.why({ do: 'play-cue', cue: 'look' })).toBe('refusal.cue.no-heroes');
      expect(table.why({ do: 'begin-encounter' })).toBe('refusal.encounter.no-heroes');
    });

    test('an edit reaches players only when it is shown, and leaves the scene going', () => {
      const changes = { name: 'The ruin', text: 'Ashes.', scenery: null };
      const table = at('village')
        .play({ do: 'show-text' })
        .play({ do: 'edit-scene', adventure: 'mill', scene: 'village', changes });
      expect(table.state.shown).toEqual({ name: 'The village', scenery: 'village', text: 'Smoke rises.' });
      table.play({ do: 'start-scene', scene: 'village' });
      expect(table.state.shown).toEqual({ name: 'The ruin', text: 'Smoke rises.' });
      expect(spotlightOf(table.play({ do: 'show-text' }).state)).toEqual({ kind: 'text', text: 'Ashes.' });
    });

    test('a deleted scene’s foes go with the next, and a deleted adventure leaves its fight to the GM', () => {
      const fighting = () => at('ford').play({ do: 'begin-encounter', dice: initiative(4) });
      const table = fighting().play({ do: 'forget-scene', adventure: 'mill', scene: 'ford' });
      expect([game.rules.round(table.state), table.why({ do: 'play-cue', cue: 'look' })]).toEqual([
        1,
        'refusal.scene.none',
      ]);
      expect(table.play({ do: 'start-scene', scene: 'road' }).names()).toEqual(['Ada', 'Bo']);

      const { state } = fighting().play({ do: 'forget-adventure', adventure: 'mill' });
      expect([state.bookmark, state.shown, state.cast.length, game.rules.round(state)]).toEqual([
        undefined,
        undefined,
        4,
        1,
      ]);
    });

    test('the simulator is sent no adventure', () => {
      const { state } = at('village')
        .play({ do: 'show-text' })
        .play({ do: 'show-handout', handout: 'Secret-handout-id' });
      expect(JSON.stringify(forFighting(state))).not.toMatch(/Smoke|dusk|Bandit/);
    });
  });

  describe('adventure/showing', () => {
    test('one thing at a time is in the spotlight, and only handouts outlast the scene', () => {
      const table = at('village').play({ do: 'show-person', person: 'Secret-person-id' });
      expect([table.log, table.names()]).toEqual([['The heroes meet Granny.'], ['Ada', 'Bo']]);
      expect(table.why({ do: 'show-person', person: 'Secret-person-id' })).toBe('refusal.already-shown');
      table.play({ do: 'show-handout', handout: 'Secret-handout-id' });
      expect(spotlightOf(table.state)).toMatchObject({ kind: 'handout', handout: { text: 'Come at dusk.' } });
      table.play({ do: 'show-person', person: 'Secret-person-id' }).play({ do: 'put-away' });
      expect([table.state.people?.length, table.why({ do: 'put-away' })]).toEqual([
        1,
        'refusal.nothing-shown',
      ]);

      table.play({ do: 'start-scene', scene: 'road' }).play({ do: 'spotlight', handout: 'handout-1' });
      expect([table.state.people, spotlightOf(table.state)?.kind]).toEqual([undefined, 'handout']);
      table
        .play({ do: 'start-scene', scene: 'village' })
        .play({ do: 'show-handout', handout: 'Secret-handout-id' });
      expect(table.state.handouts).toHaveLength(1);
      table.play({ do: 'take-handout', handout: 'handout-1' });
      expect([table.state.handouts, table.state.spotlight]).toEqual([undefined, undefined]);
    });

    test('a person needs no adventure, stays out of a fight, and can be edited and sent away', () => {
      const person = { name: 'Granny', emblem: 'cat', colour: 'pink' } as const;
      const table = stage({ Ada: { ...sheet }, Rat: { ...sheet, side: 'foes' } })
        .play({ do: 'save-person', person })
        .play({ do: 'start-fight', dice: initiative(2) })
        .play({ do: 'save-person', person: { ...person, id: 'person-1', name: 'Gran' } })
        .play({ do: 'spotlight', person: 'person-1' });
      expect(table.state.people).toEqual([{ ...person, id: 'person-1', name: 'Gran' }]);
      table.play({ do: 'send-away', person: 'person-1' });
      expect([table.log, table.state.people, table.state.spotlight]).toEqual([
        ['Gran leaves.'],
        undefined,
        undefined,
      ]);
      expect(table.refusal({ do: 'send-away', person: 'person-1' })?.reason).toBe('refusal.no-such-person');
    });
  });

  describe('adventure/cues', () => {
    const harm = (table: ReturnType<typeof at>) =>
      table.state.cast.map((each) => game.rules.vitals(table.state, each).harm);

    test('a hazard is for those who failed the latest check, and each is played once unless the GM says again', () => {
      const table = at('ford');
      expect(table.why({ do: 'play-cue', cue: 'thorns' })).toBe('refusal.cue.no-check');
      table.look(PASS, PASS);
      expect(table.why({ do: 'play-cue', cue: 'thorns' })).toBe('refusal.cue.nobody-failed');
      expect(table.why({ do: 'play-cue', cue: 'look' })).toBe('refusal.scene.used');
      table.look(PASS, FAIL);
      expect(playedIn(whereNow(table.state)!.visit, 'look')).toEqual({
        id: 'look',
        passed: ['Ada'],
        failed: ['Bo'],
        earlier: 2,
      });
      expect(table.why({ do: 'play-cue', cue: 'scare' })).toBe('refusal.cue.for-whom');
      table.play({ do: 'play-cue', cue: 'scare', who: ['Ada'] }).play({ do: 'play-cue', cue: 'thorns' });
      expect(harm(table)).toEqual([0, 1]);
      expect(table.get('Ada').status.conditions).toMatchObject([{ condition: 'frightened' }]);
    });

    test('a check’s successes add up over its tries', () => {
      const table = at('ford');
      for (const roll of [FAIL, PASS, FAIL]) table.look(PASS, roll);
      expect(successesOf(playedIn(whereNow(table.state)!.visit, 'look'))).toBe(4);
    });

    test('a hazard goes by the check before it, whatever has been played since', () => {
      const cues = adventure.scenes[1]!.cues!;
      const changes = { cues: [...cues, { ...cues[0]!, id: 'later' }] };
      const table = at('ford');
      table.play({ do: 'edit-scene', adventure: 'mill', scene: 'ford', changes });
      table
        .look(PASS, FAIL)
        .play({ do: 'play-cue', cue: 'later', dice: { check: { Ada: FAIL, Bo: PASS } } })
        .play({ do: 'play-cue', cue: 'thorns' });
      expect(harm(table)).toEqual([0, 1]);
    });

    test('the unconscious fail no check but meet hazards, and the hidden and the dead are left out', () => {
      const table = at('ford', ['Ada', 'Bo', 'Cy', 'Di'])
        .play({ do: 'set-status', who: 'Bo', ...(isTassar ? { unconscious: true } : { knockedOut: 5 }) })
        .play({ do: 'edit', who: 'Cy', profile: { hidden: true } })
        .play({ do: 'set-status', who: 'Di', dead: true })
        .play({ do: 'play-cue', cue: 'look', dice: { check: FAIL } });
      expect(playedIn(whereNow(table.state)!.visit, 'look')).toEqual({
        id: 'look',
        passed: [],
        failed: ['Ada'],
      });
      table.play({ do: 'play-cue', cue: 'curse' });
      expect(table.state.cast.map(({ status }) => status.secretConditions?.length)).toEqual([
        1,
        1,
        undefined,
        undefined,
      ]);
      expect(table.events.filter(({ secret }) => !secret)).toEqual([]);
    });

    test('one that is only for the hidden tells players nothing', () => {
      const table = at('ford')
        .play({ do: 'edit', who: 'Bo', profile: { hidden: true } })
        .play({ do: 'play-cue', cue: 'thorns', who: ['Bo'] });
      expect(table.events[0]).toMatchObject({ key: 'event.cue', secret: true });
    });

    test('one whose row has been deleted is refused, and stays unused', () => {
      const table = at('ford').play({ do: 'set-table', table: 'conditions', rows: [] });
      expect(table.why({ do: 'play-cue', cue: 'scare', who: ['Ada'] })).toBe('refusal.no-such-condition');
      expect(whereNow(table.state)?.visit.cues).toBeUndefined();
    });

    test.runIf(isTassar)('whoever is left in the water is out of it in the next scene', () => {
      const table = at('ford').play({
        do: 'play-cue',
        cue: 'swim',
        dice: { swim: { Ada: [1, 1], Bo: [6, 6] } },
      });
      expect(playedIn(whereNow(table.state)!.visit, 'swim')).toMatchObject({
        passed: ['Ada'],
        failed: ['Bo'],
      });
      expect(table.get('Bo').status).toMatchObject({ water: 'drowning' });
      expect(table.play({ do: 'start-scene', scene: 'road' }).get('Bo').status).toMatchObject({
        water: null,
      });
    });
  });

  describe('adventure/encounters', () => {
    const surprised = ({ state }: ReturnType<typeof at>) =>
      state.cast
        .filter(({ status }) =>
          'surprised' in status
            ? status.surprised
            : status.conditions?.some(({ condition }) => condition === 'surprised'),
        )
        .map(({ name }) => name);

    test('it lays the board, places everyone and springs the ambush, once', () => {
      const table = at('ford').play({ do: 'begin-encounter', dice: initiative(4) });
      expect(table.log[0]).toBe('An ambush!');
      expect(['Ada', 'first', 'second'].map((id) => table.get(id).at)).toEqual([
        [3, 5],
        [15, 5],
        [17, 5],
      ]);
      expect([game.rules.round(table.state), surprised(table)]).toEqual([1, ['Ada', 'Bo']]);
      expect(table.why({ do: 'begin-encounter' })).toBe('refusal.scene.used');
      expect(table.why({ do: 'begin-encounter', again: true })).toBe('refusal.encounter.fight-on');
      table.play({ do: 'end-fight' }).play({
        do: 'begin-encounter',
        again: true,
        counts: [0, 3],
        opening: 'surprise',
        dice: initiative(5),
      });
      expect(table.names()).toEqual(['Ada', 'Bo', 'Bandit 1', 'Bandit 2', 'Bandit 3']);
      expect(surprised(table)).toEqual(expect.arrayContaining(['Bandit 1', 'Bandit 2', 'Bandit 3']));
    });

    test.each([
      [FAIL, ['Bo'], 'event.encounter.ambush'],
      [PASS, [], 'event.encounter.fight'],
    ])('those who passed its check are not ambushed', (roll, names, key) => {
      const table = at('ford');
      table.look(PASS, roll).play({ do: 'begin-encounter', dice: initiative(4) });
      expect([surprised(table), table.events[0]?.key]).toEqual([names, key]);
    });

    test.runIf(isTassar)('one hero who is stuck doesn’t keep the others from running', () => {
      const table = at('road').play({ do: 'add-condition', who: ['Ada'], condition: 'stuck' });
      table.play({ do: 'begin-encounter', dice: initiative(3) });
      expect(table.events.find(({ key }) => key === 'event.chase')?.who).toBe('Bo');
    });

    test('a flight is a chase where the rules have one, and else a fight', () => {
      const { state } = at('road').play({ do: 'begin-encounter', dice: initiative(3) });
      expect([game.rules.round(state), game.rules.morale.inFight(state)]).toEqual([1, !isTassar]);
      const { chase } = state.scene as { chase?: { runners: { role: string }[] } };
      expect(chase?.runners.map(({ role }) => role)).toEqual(
        isTassar ? ['fleeing', 'fleeing', 'pursuing'] : undefined,
      );
    });
  });
});
