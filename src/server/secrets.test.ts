import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { randomStoryCommand, smallAdventure } from '../../test/adventure.ts';
import { call, caughtUp, randomRequest, viewOf } from '../../test/live/client.ts';
import { evening, guest } from '../../test/live/evening.ts';
import { exampleState } from '../../test/open-table.ts';
import { pick, randomAnswers, randomForm } from '../../test/random-play.ts';
import type { Adventure, AdventureScene } from '../engine/adventures/types.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import type { Command } from '../engine/perform.ts';
import { type Die, seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { schemasOf } from '../engine/schemas.ts';
import { isHero, type State } from '../engine/state.ts';
import { GAME_IDS, type GameId, loadGame } from '../games/index.ts';
import type { Request } from '../table/request.ts';
import type { View } from '../table/view.ts';
import { Allowance } from './allowance.ts';

/** What goes on the foes' sheets and the hidden one's. No play reaches these numbers by chance. */
const PLANTED: Record<GameId, { sheet: object; numbers: number[] }> = {
  tassar: {
    sheet: {
      money: 'SECRET-money',
      experience: 7717,
      overrides: { faintLimit: 911, deathLimit: 937, injuryThreshold: 953, movement: 967 },
    },
    numbers: [7717, 911, 937, 953, 967],
  },
  tristat: {
    sheet: {
      features: [{ name: 'SECRET-feature', modifier: 1 }],
      armour: [{ value: 937, hidden: true, partial: true }],
      overrides: { maxHp: 7717, maxEp: 7333, sv: 6151 },
    },
    numbers: [937, 7717, 7333, 6151],
  },
};

const WORDS = [
  'notes',
  'hero-notes',
  'lurker',
  'lurker-id',
  'bestiary',
  'encounter',
  'archived',
  'modifier',
  'note',
  'roll',
  ...'adventure plot recap scene-notes person-id person-notes handout-id cue cue-text passed failed foe-notes'.split(
    ' ',
  ),
  ...'scene text person handout handout-text check foe power item'
    .split(' ')
    .map((word) => `unshown-${word}`),
];

const UNSHOWN_PICTURE = 'c'.repeat(64);

/** Its first three scenes get played. The last never does, and its foe has a power of the group's own. */
function plantedAdventure(game: Game): Adventure {
  const adventure = smallAdventure(game, 'SECRET');
  const [village, ford] = adventure.scenes as [AdventureScene, AdventureScene];
  const foe = { ...ford.encounter!.cast[0]!, name: 'SECRET-unshown-foe', powers: ['own-howl'] };
  const unshown: AdventureScene = {
    id: 'lair',
    name: 'SECRET-unshown-scene',
    text: 'SECRET-unshown-text',
    picture: UNSHOWN_PICTURE,
    people: [{ ...village.people![0]!, name: 'SECRET-unshown-person' }],
    handouts: [{ id: 'map', name: 'SECRET-unshown-handout', text: 'SECRET-unshown-handout-text' }],
    cues: [{ ...ford.cues![0]!, name: 'SECRET-unshown-check' }],
    encounter: { ...ford.encounter!, cast: [foe] },
    loot: { items: [{ name: 'SECRET-unshown-item', count: 1 }] },
  };
  return { ...adventure, scenes: [...adventure.scenes, unshown] };
}

function plantedState(game: Game): State {
  const { cast } = exampleState(game);
  const foes = cast
    .filter((each) => !isHero(each))
    .map((foe) =>
      schemasOf(game).recruit.parse({
        ...recruitOf(foe),
        sheet: { ...foe.sheet, ...PLANTED[game.id as GameId].sheet },
      }),
    );
  const heroes = cast.filter(isHero).map((hero) => ({ ...recruitOf(hero), notes: 'SECRET-hero-notes' }));
  const lurker = { ...foes[0]!, id: 'SECRET-lurker-id', name: 'SECRET-lurker', hidden: true };
  const state = newState(game, { name: 'Tonight', cast: [...heroes, ...foes, lurker] });
  return {
    ...state,
    notes: 'SECRET-notes',
    adventures: [plantedAdventure(game)],
    tables: {
      ...state.tables,
      powers: [
        ...state.tables.powers,
        { ...state.tables.powers[0]!, id: 'own-howl', name: 'SECRET-unshown-power' },
      ],
    },
    modifiers: [{ name: 'SECRET-modifier', amount: 1 }],
    bestiary: [{ ...foes[0]!, name: 'SECRET-bestiary' }],
    encounters: [{ name: 'SECRET-encounter', cast: foes }],
    archive: [{ ...state.cast[0]!, id: 'gone', name: 'SECRET-archived' }],
  };
}

function gmMove(game: Game, view: View, die: Die): Request {
  const { cast } = view.state;
  const roll = {
    do: 'attack',
    by: cast[0]!.id,
    target: cast[1]!.id,
    modifiers: [{ name: 'SECRET-roll', amount: 1 }],
  };
  const special: Request[] = [
    { type: 'undo' },
    { type: 'redo' },
    { type: 'act', command: { do: 'note', text: 'SECRET-note' }, secret: true },
    { type: 'act', command: roll, secret: true, force: true },
    {
      type: 'act',
      command: { do: 'attack', by: 'SECRET-lurker-id', target: pick(die, cast).id },
      force: true,
    },
    {
      type: 'act',
      command: { do: 'attack', by: pick(die, cast).id, target: 'SECRET-lurker-id' },
      force: true,
    },
    { type: 'act', command: { do: 'edit', who: 'SECRET-lurker-id', profile: { notes: 'SECRET-notes' } } },
    { type: 'act', command: { do: 'start-fight' } },
    { type: 'act', command: randomStoryCommand(view.state, die) },
  ];
  const move = die(3) === 1 ? pick(die, special) : randomRequest(game, view, die);
  // What the GM reveals is no longer a secret.
  return /armourRevealed|SECRET-modifier/.test(JSON.stringify(move)) ? gmMove(game, view, die) : move;
}

/** Whatever the player's own screen offers, barred or not, so that refusals are heard too. */
function playerMove(game: Game, { state, pending, seat }: View, die: Die): Request {
  if (pending?.questions.length) return { type: 'answer', answers: randomAnswers(pending.questions, die) };
  const own = state.cast.filter(({ id }) => seat.role === 'player' && seat.characters.includes(id));
  const offers = game.display.offers(state, pick(die, own));
  if (offers.length === 0 || die(10) === 1) return { type: 'undo' };
  return { type: 'act', command: pick(die, offers).build(randomForm(die)) as Command };
}

describe.each(GAME_IDS)('in %s', (id) => {
  test('no planted secret is in any byte that a player, a TV or a second window receives in random play', async () => {
    const game = await loadGame(id);
    // This player is quicker than the rate limit lets anyone be.
    const allowed = vi.spyOn(Allowance.prototype, 'take').mockReturnValue(true);
    onTestFinished(() => allowed.mockRestore());
    const { server, campaign, gm, seating, sit, heroes } = await evening(game, plantedState(game));
    const heard = { players: [] as string[], gm: [] as string[] };
    const hear = (text: string) => void heard.players.push(text);
    const tablet = await guest(server.url, { campaign }, (text) => heard.gm.push(text));
    const { line, token } = await sit('Ada', heroes.slice(1), hear);
    const other = await sit('Bo', heroes.slice(0, 1));
    const { tokens } = seating();
    await guest(server.lan, { token: tokens.tv }, hear);
    await guest(server.url, { campaign, watches: true }, hear);

    const shown: Command[] = [
      { do: 'open-adventure', adventure: 'mill' },
      { do: 'start-scene', scene: 'village' },
      { do: 'show-person', person: 'SECRET-person-id' },
      { do: 'show-handout', handout: 'SECRET-handout-id' },
      { do: 'start-scene', scene: 'ford' },
      { do: 'play-cue', cue: 'curse' },
    ];
    for (const command of shown) expect(await gm.send({ type: 'act', command })).toEqual({ ok: true });

    const die = seededDie(id);
    const replies = new Set<boolean>();
    for (let step = 0; step < 300; step++) {
      const mover = die(3) === 1 ? line : gm;
      const reply = await mover.send((mover === gm ? gmMove : playerMove)(game, viewOf(mover), die));
      if (mover === line) replies.add(reply.ok);
      await Promise.all([gm, line, tablet].map(caughtUp));
    }
    for (let upTo = 300; upTo > 0;) upTo = (await line.page(upTo)).earlier;
    const returning = await guest(server.lan, { token }, hear);
    hear(await (await call(server.lan, 'invitation', tokens.invitation)).text());

    const { sheet, numbers } = PLANTED[id];
    const secrets = [
      ...WORDS.map((word) => `SECRET-${word}"`),
      ...(JSON.stringify(sheet).match(/SECRET-\w+/g) ?? []),
      ...numbers.map((number) => String.raw`[:,[]-?${number}[,}\]]`),
      UNSHOWN_PICTURE,
      tokens.gm,
      tokens.tv,
    ];
    const foundIn = (texts: string[]) => {
      const all = texts.join('\n');
      return [...secrets, other.token].flatMap((secret) => (new RegExp(secret).test(all) ? secret : []));
    };
    expect(foundIn(heard.gm), 'the search finds them where they are').toEqual(secrets);
    expect(
      foundIn(heard.players),
      heard.players.find((text) => foundIn([text]).length > 0),
    ).toEqual([]);
    expect(heard.players.join(), 'what was shown got there').toMatch(/Granny.*Come at dusk/s);
    expect(heard.players.join(), 'the stage was told of questions').toMatch(/"kind":"roll"[^\]]*"need":\d/);
    expect(replies, 'the player both acted and was refused').toEqual(new Set([true, false]));
    expect(viewOf(line), 'patches add up to the whole view').toEqual(viewOf(returning));
  });
});
