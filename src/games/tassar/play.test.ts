import { expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../../test/fuzz.ts';
import { openTable } from '../../../test/open-table.ts';
import { pick, randomAnswers, randomForm } from '../../../test/random-play.ts';
import { game, meddling, nextCommand, type Read, setUp } from '../../../test/tassar-at-random.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { type Die, seededDie } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { eventLines } from '../../text/narrate.ts';
import { tassar } from './index.ts';
import { isDown, isPresent } from './rules/status.ts';
import type { State } from './types.ts';

const schemas = schemasOf(game);
const translators = await strictTranslators(game);

const STEPS = 350;
const PLAYER = { role: 'player', name: 'Player', characters: ['c1'] } as const;
const ACTION = /^(attack|tackle|draw|pick-up|reload|hide|other-action|mount|dismount|first-aid|manoeuvre)$/;
const NEW_ROUND = /^event\.(round|fight|chase|crash-fight)$/;

/** Nobody is in line twice, and the turn is with someone who can use it, or else the round is over. */
function expectSoundOrder({ scene, cast }: State) {
  const { current, upcoming, waiting, order, round } = scene;
  const queued = [...(current === null ? [] : [current]), ...upcoming, ...waiting];
  expect(queued.toSorted()).toEqual(order.filter((id) => queued.includes(id)).toSorted());
  const acting = cast.find(({ id }) => id === current);
  expect(acting ? isPresent(acting) : upcoming.length === 0).toBe(true);
  expect(round === null ? order : []).toEqual([]);
}

const expectStorable = (state: State, where: string) =>
  expect(schemas.state.safeParse(state), where).toEqual({ success: true, data: state });

function readScreen(state: State, die: Die, read: Read) {
  const { title, notes } = tassar.display.scene(state);
  const character = pick(die, state.cast);
  const { gauge, conditions, facts } = tassar.display.card(state, character);
  const lines = [
    ...conditions,
    ...tassar.display.describe(state, character.sheet).map(({ label, value }) => ({ label, detail: value })),
  ];
  [
    title,
    ...notes,
    gauge.label,
    ...facts,
    ...lines.flatMap(({ label, detail }) => [label, detail ?? label]),
  ].forEach(read);
  for (const offer of tassar.display.offers(state, character))
    schemas.command.parse(offer.build(randomForm(die, read)));
}

/** Plays one evening and takes it all back. Gives the commands and events that came up. */
async function playEvening(seed: number) {
  const die = seededDie(`tassar-${seed}`);
  const first = setUp(die);
  const { send, view } = await openTable(game, first, seed);
  const t = translators[seed % translators.length]!;
  const read: Read = (text) => void t.text(text);
  const acted = new Set<unknown>();
  const seen: string[] = [];

  for (let step = 0; step < STEPS; step++) {
    const before = view().state as State;
    const command = nextCommand(before, die, read);
    const where = `seed ${seed}, step ${step}: ${JSON.stringify(command)}`;
    const actor = before.cast.find(({ id }) => ACTION.test(command.do) && id === command['by']);
    expect(actor !== undefined && (isDown(actor) || acted.has(actor.id)), where).toBe(false);
    if (actor) acted.add(actor.id);
    if (command['acted'] === false) acted.delete(command['who']);

    expect(await send({ type: 'act', command }), where).toEqual({ ok: true });
    for (let { pending } = view(); pending; { pending } = view()) {
      for (const asked of pending.questions)
        read(asked.kind === 'roll' ? `roll.${asked.purpose}` : asked.prompt);
      expect(await send({ type: 'answer', answers: randomAnswers(pending.questions, die) }), where).toEqual({
        ok: true,
      });
    }

    const after = view().state as State;
    const { events } = Object.values(view().recent).at(-1)!;
    for (const event of events) eventLines(t, event);
    if (after.scene.round === null || events.some(({ key }) => NEW_ROUND.test(key))) acted.clear();
    if (events.some(({ key }) => key === 'event.interrupt')) acted.delete(actor?.id);
    expectSoundOrder(after);
    if (step % 10 === 0) {
      expectStorable(after, where);
      for (const state of [after, view(PLAYER).state as State]) readScreen(state, die, read);
    }
    seen.push(command.do, ...events.map(({ key }) => key));
  }

  for (let step = 0; step < STEPS; step++) expect(await send({ type: 'undo' })).toEqual({ ok: true });
  expect(view().state).toEqual(first);
  return seen;
}

test('in random play nothing throws or sticks, nobody acts twice or while down, and undo gives back the first state', async () => {
  const seen = new Set<string>();
  const landmarks = [
    'attack',
    'flee',
    'interrupt',
    'manoeuvre',
    'camp',
    'event.crash-fight',
    'event.dies',
    'event.body-part',
  ];
  const unmet = () => landmarks.filter((each) => !seen.has(each));
  for (let seed = 1; seed <= (unmet().length > 0 ? 12 : 3) * FUZZ_ROUNDS; seed++)
    for (const each of await playEvening(seed)) seen.add(each);
  expect(unmet()).toEqual([]);
}, 300_000);

test('whatever the GM forces, the turn order stays sound and the campaign can be stored', () => {
  const die = seededDie('forced');
  let state = setUp(die);
  let forced = 0;
  for (let step = 0; step < 2 * STEPS; step++) {
    // Anyone is offered what they could do if it were their turn.
    const actor = pick(die, state.cast);
    const asIfActing = { ...state, scene: { ...state.scene, current: actor.id } };
    const offers =
      die(6) === 1 ? tassar.display.sceneOffers(state) : tassar.display.offers(asIfActing, actor);
    const command = schemas.command.parse(meddling(state, die) ?? pick(die, offers).build(randomForm(die)));
    if (preview(game, state, command, { force: true }).refused) continue;
    const result = playScripted(game, state, command, { force: true }, die);
    state = result.state as State;
    if (result.events.some(({ key }) => key === 'event.forced')) forced++;
    expectSoundOrder(state);
    expectStorable(state, JSON.stringify(command));
  }
  expect(forced).toBeGreaterThan(20);
}, 300_000);
