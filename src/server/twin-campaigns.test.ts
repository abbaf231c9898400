import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { smallAdventure, withAdventure } from '../../test/adventure.ts';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleOnBoard, exampleState, openTable } from '../../test/open-table.ts';
import { outfitted } from '../../test/outfit.ts';
import { pick, randomAnswers, randomCommand } from '../../test/random-play.ts';
import type { Adventure } from '../engine/adventures/types.ts';
import { fork } from '../engine/fork.ts';
import type { Game } from '../engine/game.ts';
import { type Die, seededDie } from '../engine/random.ts';
import { enlist, recruitOf } from '../engine/recruit.ts';
import { schemasOf } from '../engine/schemas.ts';
import { type Character, isHero, type State } from '../engine/state.ts';
import { TACTICS } from '../engine/terms.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Request } from '../table/request.ts';
import { GM } from '../table/seat.ts';
import type { View } from '../table/view.ts';
import { Room } from './room.ts';

const LURKER = 'lurker';
const DOOMED = { id: 'doomed', name: 'Doomed' };
const CURSE = { id: 'curse', name: 'Curse', condition: DOOMED.id };
const STEPS = 250 * FUZZ_ROUNDS;

/** Other numbers and other things in the pockets, behind the same looks. */
const OTHER_SHEETS = {
  tassar: (sheet, die) => ({
    ...sheet,
    toughness: sheet.toughness + die(2) - 1,
    knowledge: die(9),
    fur: die(2) - 1,
    skills: { ...sheet.skills, swim: { level: die(4) }, dodge: { level: die(2) - 1 } },
    weapons: [...sheet.weapons, 'crossbow'],
    money: 'A stolen ring',
  }),
  tristat: (sheet, die) => ({
    ...sheet,
    mind: sheet.mind + die(3) - 1,
    soul: sheet.soul + die(2) - 1,
    features: [{ name: 'Werewolf', modifier: die(3) }],
    armour: [...sheet.armour, { value: die(3), hidden: true }],
    weapons: [...sheet.weapons, 'grenade'],
  }),
};

/** Other notes and texts in the scenes that get played, and more in them and after them that is never shown. */
function withOtherPlot(game: Game): Adventure {
  const adventure = smallAdventure(game);
  const more = { id: 'more', name: 'A confession', picture: 'c'.repeat(64) };
  const scenes = adventure.scenes.map((scene) => ({
    ...scene,
    notes: 'It is a trap',
    people: [{ id: 'spy', name: 'A spy', emblem: 'mask', colour: 'grey' } as const, ...(scene.people ?? [])],
    handouts: [more, ...(scene.handouts ?? [])],
    cues: scene.cues?.map((cue) => ({ ...cue, text: 'Listen', failed: 'Too late' })),
  }));
  return { ...adventure, name: 'The traitor', scenes: [more, ...scenes] };
}

function withOtherSecrets(game: Game, plain: State, die: Die): State {
  const state = fork(plain);
  for (const each of state.cast) {
    each.notes = 'Knows too much';
    if (isHero(each)) continue;
    each.tactics = die(4) === 1 ? pick(die, TACTICS) : each.tactics;
    each.sheet = OTHER_SHEETS[game.id](each.sheet, die);
    each.powers = [...(each.powers ?? []), CURSE.id];
    each.items = [...(each.items ?? []), { name: 'Stolen ring', count: die(3), power: CURSE.id }];
    each.cash = (each.cash ?? 0) + die(50);
    each.status.secretConditions = [{ condition: DOOMED.id, rounds: die(4) }];
  }
  const foe = recruitOf(state.cast.at(-1)!);
  // One who came in mid-fight would have no place in the turn order.
  const at = state.board && [die(state.board.width), die(state.board.height)];
  if (game.rules.round(state) === null) enlist(game.rules, state, { ...foe, id: LURKER, hidden: true, at });
  return schemasOf(game).state.parse({
    ...state,
    notes: 'The miller did it',
    tables: {
      ...state.tables,
      powers: [...state.tables.powers, CURSE],
      conditions: [...state.tables.conditions, DOOMED],
    },
    modifiers: [{ name: 'Curse', amount: 2 }],
    bestiary: [foe],
    encounters: [{ name: 'Ambush', cast: [foe] }],
    archive: [{ ...state.cast[0]!, id: 'retired' }],
    nextId: 900,
    ...(state.adventures && { adventures: [withOtherPlot(game)] }),
    ...(state.people && { people: state.people.map((each) => ({ ...each, notes: 'A spy' })) }),
  });
}

/** What someone in the room would notice, told from the GM's view and without the code that is under test. */
function noticeable(game: Game, { state, pending, recent }: View) {
  const heroes = new Set(state.cast.filter(isHero).map(({ id }) => id));
  const told = ({ events, secret }) =>
    events
      .filter((event) => !secret && !event.secret && event.who !== LURKER)
      .map(({ key, who, target, roll, tone, values, harm, sums }) => [
        [key, who, target, roll, tone],
        (who === undefined || heroes.has(who)) && [values, harm, sums?.map(({ total }) => total)],
      ]);
  const looks = (each: Character) => {
    if (isHero(each)) return [each.sheet, each.items, each.cash, { ...each.status, failedCheck: undefined }];
    const { conditions, holding } = game.display.card(state, each);
    const { harm, limit } = game.rules.vitals(state, each);
    return [
      conditions.map(({ label }) => label).filter((label) => label.words !== DOOMED.name),
      holding,
      harm > 0,
      harm * 2 < limit,
    ];
  };
  const order = game.display.scene(state).order.flatMap(({ who, initiative, phase }) => {
    const seen = who.filter((id) => id !== LURKER);
    return seen.length > 0 ? [[seen, phase, seen.some((id) => heroes.has(id)) && initiative]] : [];
  });
  return JSON.stringify([
    Object.values(recent)
      .map(told)
      .findLast((events) => events.length > 0),
    pending && [told(pending), pending.questions.map((each) => (heroes.has(each.by!) ? each : each.key))],
    state.cast.filter(({ id }) => id !== LURKER).map(looks),
    [game.rules.round(state), order, state.clock],
  ]);
}

/** A table with one player and a TV, and every message that they are sent. */
async function evening(game: Game, state: State) {
  let die = seededDie(0);
  const { table, view } = await openTable(game, state, (sides) => die(sides));
  const seating = { tv: 'tv', seats: [{ name: 'Ada', token: 'seat', characters: [state.cast[0]!.id] }] };
  const room = new Room('evening', table, { passes: { seating: () => seating }, network: { urls: [] } });
  const sent: string[] = [];
  for (const kind of ['seat', 'tv']) {
    const send = (message) => sent.push(JSON.stringify(message).replace(view().campaign, ''));
    room.enter({ pass: { kind, token: kind }, send, fail: (error) => expect.fail(error) });
  }
  function send(id: string, request: Request) {
    die = seededDie(id);
    return table.handle(GM, { id, revision: view().revision, request });
  }
  return { view, send, sent };
}

function secretCommand(game: Game, { cast }: State, die: Die) {
  const trait = game.id === 'tassar' ? { skill: 'hide' } : { stat: 'mind' };
  return pick(die, [
    { command: { do: 'note', text: 'Someone is watching' }, secret: true },
    { command: { do: 'edit', who: pick(die, cast).id, profile: { notes: `Bribed ${die(99)}` } } },
    { command: { do: 'save-foe', foe: recruitOf(pick(die, cast)) } },
    {
      command: { do: 'check', by: cast[0]!.id, ...trait, modifiers: [{ name: 'Trap', amount: -1 }] },
      secret: true,
    },
  ]);
}

const SETTINGS = (await Promise.all(GAME_IDS.map(loadGame))).flatMap((game) => [
  { game, where: 'with no board', example: exampleState },
  { game, where: 'on a board', example: (each: Game) => withAdventure(each, exampleOnBoard(each)) },
]);

describe.each(SETTINGS)('in $game.id $where', ({ game, example }) => {
  test('campaigns that differ only in secrets send a seat the same bytes, until a secret has a visible effect', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const die = seededDie(game.id);
    const fresh = () => (die(2) === 1 ? outfitted(game, example(game), die) : example(game));
    let start = fresh();
    const compared = { steps: 0, inFights: 0, hiddenTurns: 0, secretActions: 0, askedOnStage: 0 };

    const isThin = () => compared.steps < STEPS / 3 || Math.min(...Object.values(compared)) < 3;
    const goesOn = (step: number) => step < (isThin() ? 10 * STEPS : STEPS);

    for (let step = 0; goesOn(step);) {
      const [plain, secretive] = [
        await evening(game, start),
        await evening(game, withOtherSecrets(game, start, die)),
      ];
      const finish = async () => {
        for (let pending; (pending = secretive.view().pending);)
          await secretive.send(`aside ${step++}`, {
            type: 'answer',
            answers: randomAnswers(pending.questions, die),
          });
      };
      while (goesOn(step) && noticeable(game, plain.view()) === noticeable(game, secretive.view())) {
        if (plain.sent.some((text) => text.includes('"asked":[{'))) compared.askedOnStage++;
        expect(secretive.sent.splice(0)).toEqual(plain.sent.splice(0));
        const { state, pending } = plain.view();
        compared.steps++;
        if (game.rules.round(state) !== null) compared.inFights++;
        vi.advanceTimersByTime(1000);

        if (!pending && die(4) === 1) {
          await secretive.send(`aside ${step++}`, { type: 'act', ...secretCommand(game, state, die) });
          await finish();
          if (die(4) === 1 && secretive.view().last?.secret)
            await secretive.send(`aside ${step++}`, { type: 'undo' });
          compared.secretActions++;
        }

        expect(secretive.sent).toEqual([]);

        // The hidden foe's turns are the rarest of what is compared.
        const wantsFight = step > STEPS && game.rules.round(state) === null;
        const request: Request = pending
          ? { type: 'answer', answers: randomAnswers(pending.questions, die) }
          : { type: 'act', command: wantsFight ? { do: 'start-fight' } : randomCommand(game, state, die) };
        const id = `step ${step++}`;
        if (/armourRevealed/.test(JSON.stringify(request))) continue;
        await plain.send(id, request);
        if (!(await secretive.send(id, request)).ok) break;
        if (!secretive.view().pending && game.rules.acting(secretive.view().state).includes(LURKER)) {
          await secretive.send(`aside ${step++}`, { type: 'act', command: { do: 'end-turn', by: LURKER } });
          compared.hiddenTurns++;
        }
      }
      step++;
      start = die(3) === 1 || step > STEPS ? fresh() : plain.view().state;
    }
    // The comparison must have got somewhere.
    expect(isThin(), JSON.stringify(compared)).toBe(false);
  });
});
