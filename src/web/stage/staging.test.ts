import { describe, expect, test } from 'vitest';
import { smallAdventure, withAdventure } from '../../../test/adventure.ts';
import { FUZZ_ROUNDS } from '../../../test/fuzz.ts';
import { exampleState, openTable } from '../../../test/open-table.ts';
import { outfitted } from '../../../test/outfit.ts';
import { randomAnswers, randomCommand } from '../../../test/random-play.ts';
import { strictTranslators } from '../../../test/translators.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { Game } from '../../engine/game.ts';
import { newState } from '../../engine/new-state.ts';
import { seededDie } from '../../engine/random.ts';
import { recruitOf } from '../../engine/recruit.ts';
import type { State } from '../../engine/state.ts';
import { part, sumOf } from '../../engine/sum.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import type { Request } from '../../table/request.ts';
import { VIEWER } from '../../table/seat.ts';
import { storyOf, storyText } from '../../text/story.ts';
import { namesIn } from '../../text/translator.ts';
import { plainWords as tassarWords } from '../games/tassar/plain-words.ts';
import { plainWords as tristatWords } from '../games/tristat/plain-words.ts';
import { type Beat, isSlight, rollsOf } from './beats.ts';
import { gistOf, newsOf } from './gist.ts';
import { holdOf, isBackInStory, momentOf } from './moment.ts';
import { neededFor, needIn } from './needs.ts';
import { inPlainWords } from './plain-game.ts';
import { soundsOf } from './sounds.ts';
import { follow, openStage } from './staging.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const [tassar, tristat] = games as [Game, Game];

function party(game: Game): State {
  const [first, second] = exampleState(game).cast.map(recruitOf);
  const foe = { side: 'foes', rolls: 'hand', asked: false, sheet: game.content.templates.tough };
  const cast = Object.entries({ ada: first, bo: second, rat: foe });
  return newState(game, { cast: cast.map(([id, each]) => ({ ...each, id, name: id })) });
}

/** A table, and a stage that follows it. Its time stands still until `pass`. */
async function evening(game: Game, state = party(game)) {
  const table = await openTable(game, state);
  let staging = openStage(game, table.view(VIEWER));
  table.table.subscribe(() => void (staging = follow(game, staging, table.view(VIEWER))));
  const send = async (request: Request) => expect(await table.send(request)).toEqual({ ok: true });
  const question = () => table.view().pending?.questions[0];
  const answer = (value: number[] | string | null) =>
    send({ type: 'answer', answers: [{ key: question()!.key, value }] });
  const act = (command: object, more = {}) => send({ type: 'act', command, force: true, ...more } as Request);
  return {
    table,
    send,
    answer,
    act,
    check: (more = {}) => act({ do: 'check', by: 'ada', ...traitOf(game) }, more),
    finish: async () => {
      for (let next; (next = question());) await answer(next.kind === 'roll' ? null : next.suggested);
    },
    queue: () => staging.queue,
    moment: (hasCard = false) => momentOf(game, staging, hasCard),
    isInStory: () => isBackInStory(game, staging),
    hold: () => holdOf(game, staging),
    pass: () => void (staging = { ...staging, queue: [] }),
    reload: () => void (staging = openStage(game, table.view(VIEWER))),
  };
}

const plainWordsOf = (game: Game) => (game === tassar ? tassarWords : tristatWords);

const needsOf = (beat: Beat) => rollsOf(beat).map((event) => neededFor(event, beat.told.events));

const traitOf = (game: Game) => (game === tassar ? { attribute: 'speed' } : { stat: 'body' });

describe.each(games)('in $id', (game) => {
  test('a find is held as long as any result', async () => {
    const { act, queue } = await evening(game, withAdventure(game, party(game), smallAdventure(game)));
    await act({ do: 'open-adventure', adventure: 'mill' });
    await act({ do: 'start-scene', scene: 'village' });
    await act({ do: 'hand-out-loot' });
    expect(queue().map(isSlight)).toEqual([false]);
  });

  test('after a scene’s fight its picture comes back, until the board is used again', async () => {
    const { act, finish, isInStory, pass } = await evening(
      game,
      withAdventure(game, party(game), smallAdventure(game)),
    );
    await act({ do: 'open-adventure', adventure: 'mill' });
    await act({ do: 'start-scene', scene: 'ford' });
    await act({ do: 'begin-encounter' });
    await finish();
    pass();
    expect(isInStory()).toBe(false);
    await act({ do: 'end-fight' });
    expect(isInStory(), 'while the end is told').toBe(false);
    pass();
    expect(isInStory()).toBe(true);
    await act({ do: 'pass-time', ...(game === tassar ? { minutes: 5 } : { hours: 1 }) });
    expect(isInStory()).toBe(true);
    await act({ do: 'place', who: 'ada', at: [1, 1] });
    expect(isInStory()).toBe(false);
  });

  test('a check is a question with its number, then the dice, and then calm', async () => {
    const { table, check, answer, moment, pass, queue } = await evening(game);
    await check();
    const { total } = table.view().pending!.questions[0]!.need;
    expect(moment()).toMatchObject({ kind: 'question', rollers: [{ id: 'ada', asked: { need: total } }] });
    await answer([1, 2]);
    expect(moment()).toMatchObject({ kind: 'result', beat: { cheers: [] } });
    expect(rollsOf(queue()[0]!)).toMatchObject([{ who: 'ada', roll: { faces: [1, 2] } }]);
    expect(needsOf(queue()[0]!)).toEqual([total]);
    expect(soundsOf(queue()[0]!)).toEqual(['dice', 'success']);
    pass();
    expect([moment(), moment(true)]).toEqual([{ kind: 'calm' }, { kind: 'card' }]);
  });

  test('a special success is cheered once: not again after an undo, a redo or a reload', async () => {
    const { check, answer, send, queue, reload, act } = await evening(game);
    await check();
    await answer([1, 1]);
    const name = game === tassar ? 'special' : 'critical';
    expect(queue()).toMatchObject([{ cheers: [{ who: { id: 'ada' }, name }] }]);
    expect(soundsOf(queue()[0]!)).toEqual(['dice', 'fanfare']);
    await send({ type: 'undo' });
    expect(queue()).toEqual([]);
    await send({ type: 'redo' });
    expect(queue()).toEqual([]);
    reload();
    await act({ do: 'note', text: 'Later' });
    await send({ type: 'undo' });
    expect(queue()).toEqual([]);
  });

  test('two sixes, a foe’s two ones and a secret roll are not cheered', async () => {
    const { check, act, answer, queue, moment } = await evening(game);
    await check({ secret: true });
    expect(moment()).toEqual({ kind: 'calm' });
    await answer([1, 1]);
    await check();
    await answer([6, 6]);
    await act({ do: 'check', by: 'rat', ...traitOf(game) });
    await answer([1, 1]);
    expect(queue().map(({ cheers }) => cheers)).toEqual([[], []]);
    expect(needsOf(queue()[1]!)).toEqual([undefined]);
    expect(queue().map(soundsOf)).toEqual([['dice'], ['dice']]);
  });

  test('a group’s check shows who has rolled, and its results come together at the end', async () => {
    const { act, answer, moment, queue } = await evening(game);
    await act({ do: 'group-check', ...traitOf(game) });
    await answer([1, 1]);
    expect(moment()).toMatchObject({
      kind: 'question',
      rollers: [
        { id: 'ada', rolled: { roll: { total: 2 } } },
        { id: 'bo', asked: { kind: 'roll' } },
      ],
    });
    await answer([5, 6]);
    expect(queue()).toMatchObject([{ cheers: [{ who: { id: 'ada' } }] }]);
    expect(rollsOf(queue()[0]!).map(({ who }) => who)).toEqual(['ada', 'bo']);
  });

  test('initiative is asked of the heroes together, and then it is someone’s turn', async () => {
    const { table, act, answer, finish, moment, pass, queue } = await evening(game);
    await act({ do: 'start-fight' });
    await answer([6]);
    expect(moment()).toMatchObject({ rollers: [{ rolled: { who: 'ada' } }, { asked: { by: 'bo' } }] });
    await finish();
    expect(
      new Set(
        queue()
          .flatMap(rollsOf)
          .map(({ who }) => who),
      ),
    ).toEqual(new Set(['ada', 'bo']));
    pass();
    const who = game.rules.acting(table.view().state);
    expect(moment()).toEqual({ kind: 'turn', who });
    await act({ do: 'end-turn', by: who[0] });
    await act({ do: 'edit', who: 'ada', profile: { name: 'Adalie' } });
    expect(queue()).toEqual([]);
  });

  test('a result keeps its time to be read when a question follows at once', async () => {
    const { check, answer, moment, hold, pass } = await evening(game);
    await check();
    await answer([2, 3]);
    const atLeisure = hold();
    await check();
    expect(moment().kind).toBe('result');
    expect(hold()).toBeGreaterThan(2500);
    expect(hold()).toBeLessThan(atLeisure);
    pass();
    expect(moment().kind).toBe('question');
  });

  test('a flood of results skips ahead, but keeps the one on screen, the last and every cheer', async () => {
    const { check, answer, queue } = await evening(game);
    for (const faces of [
      [1, 2],
      [1, 3],
      [1, 1],
      [1, 4],
      [1, 5],
      [1, 6],
      [2, 6],
    ]) {
      await check();
      await answer(faces);
    }
    expect(queue().map((beat) => rollsOf(beat)[0]!.roll!.total)).toEqual([3, 2, 7, 8]);
  });

  test('what the GM shows takes the stage, until a fight goes on or a new scene starts', async () => {
    const { act, check, answer, finish, moment, pass } = await evening(game);
    const people = [{ id: 'gran', name: 'Gran', emblem: 'paw', colour: 'pink' }];
    const scenes = [
      { id: 'one', name: 'One', text: 'Once', people },
      { id: 'two', name: 'Two' },
    ];
    await act({ do: 'save-adventure', adventure: { id: 'tale', name: 'Tale', scenes } });
    await act({ do: 'open-adventure', adventure: 'tale' });
    await act({ do: 'start-scene', scene: 'one' });
    expect(moment()).toEqual({ kind: 'calm' });
    await act({ do: 'show-text' });
    expect(moment()).toEqual({ kind: 'text', text: 'Once' });
    await act({ do: 'start-fight' });
    await finish();
    pass();
    expect(moment().kind).toBe('turn');
    await act({ do: 'show-person', person: 'gran' });
    expect(moment()).toMatchObject({ kind: 'person', person: { name: 'Gran' } });
    await check();
    await answer([2, 3]);
    await act({ do: 'start-scene', scene: 'two' });
    expect(moment()).toEqual({ kind: 'calm' });
  });

  test('each plain wording replaces a message that the game has', async () => {
    expect(Object.keys(await game.messages.en())).toEqual(
      expect.arrayContaining(Object.keys(plainWordsOf(game))),
    );
  });

  test('no sentence of random play has an abbreviation or a formula, in any language', async () => {
    const translators = await strictTranslators(inPlainWords(game, plainWordsOf(game)));
    const die = seededDie(game.id);
    const { table, queue, pass } = await evening(game, outfitted(game, party(game), die));
    const said: string[] = [];
    for (let step = 0; step < 80 * FUZZ_ROUNDS; step++) {
      const { state, pending } = table.view();
      await table.send(
        pending
          ? { type: 'answer', answers: randomAnswers(pending.questions, die) }
          : { type: 'act', command: randomCommand(game, state, die) },
      );
      for (const { told } of queue())
        for (const t of translators)
          said.push(storyText(storyOf({ t, names: namesIn(told.cast), retell: game.display.retell }, told)));
      pass();
    }
    expect(said.length).toBeGreaterThan(30);
    expect(
      said.filter((text) =>
        /\b([HKEV]P|SV|[AD]CV)\b|\d[dTn]\d|\d (d?m|km)\b|\b(margin|marginal|alitus|def)\b|×\d|[=+]/.test(
          text,
        ),
      ),
    ).toEqual([]);
  });
});

test('a roll in the middle of an action is shown at once, and not again when the action ends', async () => {
  const { act, answer, finish, queue, moment, pass, send } = await evening(tristat);
  const attack = async () => {
    await act({ do: 'attack', by: 'ada', target: 'rat' });
    await answer([1, 1]);
  };
  await attack();
  expect(moment()).toMatchObject({ kind: 'result', beat: { cheers: [{ name: 'critical' }] } });
  await send({ type: 'cancel' });
  expect(queue()).toEqual([]);
  await attack();
  pass();
  await finish();
  expect(queue().length).toBeGreaterThan(0);
  expect(queue().flatMap(({ cheers }) => cheers)).toEqual([]);
});

test('against a critical attack a hero is told to roll two ones, before and after', async () => {
  const { table, act, answer, queue, pass } = await evening(tristat);
  await act({ do: 'attack', by: 'rat', target: 'ada' });
  await answer([1, 1]);
  const [choice] = table.view().pending!.questions;
  if (choice?.kind === 'choice') await answer(choice.suggested);
  const { asked, events } = table.view(VIEWER).pending!;
  expect(asked![0]).toMatchObject({ purpose: 'defence', need: expect.toSatisfy((need) => need > 3) });
  expect(needIn(asked![0], events)).toBe(2);
  pass();
  await answer([1, 2]);
  expect(needsOf(queue()[0]!)[0]).toBe(2);
});

test('what a roll needed is left out where a secret has turned the result', () => {
  const roll = { faces: [2, 3], total: 5 } as GameEvent['roll'];
  const sums = [sumOf('chance', 'ada', [part('tassar/check', 'part.retry', 7)])];
  const events = (['success', 'failure'] as const).map((tone): GameEvent => ({
    key: `event.check.${tone}`,
    tone,
    roll,
    sums,
  }));
  expect(events.map((event) => neededFor(event, [event]))).toEqual([7, undefined]);
});

describe('in a scene', () => {
  async function atTheStream(state = party(tassar)) {
    const stage = await evening(tassar, state);
    const cues = [
      { id: 'sting', name: 'Nettles', for: 'everyone', order: { do: 'poison', potency: 6, damage: 1 } },
      { id: 'jump', name: 'Jump', for: 'everyone', order: { do: 'group-check', attribute: 'speed' } },
    ];
    const scenes = [{ id: 'one', name: 'One', text: 'Once', cues }];
    await stage.act({ do: 'save-adventure', adventure: { id: 'tale', name: 'Tale', scenes } });
    await stage.act({ do: 'open-adventure', adventure: 'tale' });
    await stage.act({ do: 'start-scene', scene: 'one' });
    return stage;
  }
  const dice = (beat: Beat) => rollsOf(beat).map(({ who, roll }) => `${who} ${roll!.total}`);

  test('a poison’s dice are not shown as its victim’s, and each result is about whoever rolled', async () => {
    const { act, answer, moment, queue } = await atTheStream();
    await act({ do: 'play-cue', cue: 'sting' });
    expect(moment().kind).toBe('question');
    await answer([1, 2]);
    await answer([5, 6]);
    expect(queue().map(dice)).toEqual([['ada 3'], ['bo 11']]);
    const named = (beat: Beat) => new Set(gistOf(beat.told.events, newsOf(beat)).map(({ who }) => who));
    expect(queue().map(named)).toEqual([new Set(['ada']), new Set(['bo'])]);
  });

  test('heroes who roll in turn are never more than one result ahead of the stage', async () => {
    const state = party(tassar);
    state.cast.push({ ...structuredClone(state.cast[0]!), id: 'cy', name: 'cy' });
    const { act, answer, queue } = await atTheStream(state);
    await act({ do: 'play-cue', cue: 'sting' });
    for (const second of [3, 4, 5]) await answer([6, second]);
    expect(queue().map(dice)).toEqual([['ada 9'], ['bo 10', 'cy 11']]);
  });

  test.each([
    [{ do: 'show-text' }, 'text'],
    [{ do: 'play-cue', cue: 'jump' }, 'question'],
    [{ do: 'end-evening' }, 'calm'],
  ])('results give way at once to %j', async (command, kind) => {
    const { act, finish, moment } = await atTheStream();
    await act({ do: 'play-cue', cue: 'sting' });
    await finish();
    expect(moment().kind).toBe('result');
    await act(command);
    expect(moment().kind).toBe(kind);
  });
});

test('at camp, failed first aid is told, and then gets no credit for what the food heals', async () => {
  const { act, answer, finish, queue } = await evening(tassar);
  await act({ do: 'damage', who: 'bo', amount: 2 });
  await finish();
  await act({ do: 'camp', hours: 1, party: ['ada', 'bo'], firstAid: 'ada', cook: 'ada' });
  const told = () => gistOf(queue().at(-1)!.told.events, ['ada', 'bo']).map(({ key }) => key);
  await answer([6, 5]);
  expect(told()).toContain('event.first-aid.failure');
  await answer([1, 2]);
  expect(told()).toContain('event.fed');
  expect(told().filter((key) => key.startsWith('event.first-aid'))).toEqual([]);
});

test('an undo that uncovers an old entry shows nothing of it', async () => {
  const { check, answer, act, send, reload, queue } = await evening(tassar);
  await check();
  await answer([1, 1]);
  for (let count = 0; count < 20; count++) await act({ do: 'note', text: 'Filler' });
  reload();
  await send({ type: 'undo' });
  expect(queue()).toEqual([]);
});
