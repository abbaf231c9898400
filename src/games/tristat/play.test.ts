import { expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../../test/fuzz.ts';
import { exampleState, openTable } from '../../../test/open-table.ts';
import { outfitted } from '../../../test/outfit.ts';
import { pick, randomAnswers, randomCommand, randomForm } from '../../../test/random-play.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { GameEvent } from '../../engine/event.ts';
import { isAffected } from '../../engine/conditions/borne.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import type { Command } from '../../engine/perform.ts';
import { type Die, seededDie } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { State } from '../../engine/state.ts';
import type { Text } from '../../engine/text.ts';
import { eventLines } from '../../text/narrate.ts';
import { tristat } from './index.ts';
import { forecast, PLAIN_REST } from './rules/mending.ts';
import { commands } from './schemas/commands.ts';
import type { Campaign } from './types.ts';

const { rules, display, content } = tristat;
const translators = await strictTranslators(tristat);
const COMMANDS = 200 * FUZZ_ROUNDS;
const PLAYER = { role: 'player', name: 'Player', characters: ['c1'] } as const;
const ACTIONS =
  /^(attack|aim|full-defence|reload|draw|other-action|grab|tackle|choke|throw|pin|first-aid|tend)$/;

function medic(die: Die) {
  const { sheet } = pick(die, content.foes);
  const medical = { level: 1, specialisations: ['emergency-response', 'surgery'] };
  return { ...sheet, skills: { ...sheet.skills, medical } };
}

/** Keeps both sides in the game, and now and then changes the cast or the rules under a fight. */
function upheaval(state: Campaign, die: Die): Command | undefined {
  const isUp = (side: string) =>
    state.cast.some((who) => who.side === side && !rules.vitals(state, who).down);
  const short = ['heroes', 'foes'].find((side) => !isUp(side));
  if (state.cast.length > 7 || (state.cast.length > 2 && die(60) === 1))
    return {
      do: 'remove',
      who: [(state.cast.find((who) => rules.vitals(state, who).dead) ?? pick(die, state.cast)).id],
    };
  if (short && die(8) === 1) return { do: 'add', cast: [{ name: 'New', side: short, sheet: medic(die) }] };
  if (die(50) === 1)
    return { do: 'add', cast: [{ name: 'Late', side: 'foes', sheet: pick(die, content.foes).sheet }] };
  if (die(50) === 1) {
    const { id, choices } = pick(die, tristat.options);
    return { do: 'set-option', option: id, value: pick(die, choices) };
  }
  if (die(150) > 1) return undefined;
  const table = pick(die, ['weapons', 'armour', 'skills', 'traits'] as const);
  return { do: 'set-table', table, rows: tristat.tables[table].filter(() => die(3) > 1) };
}

/** Some commands, such as surgery, are seldom on offer. The first chance to play each one is taken. */
function novelty(state: Campaign, unplayed: ReadonlySet<string>, die: Die): Command | undefined {
  if (unplayed.size === 0) return undefined;
  return [...state.cast.flatMap((who) => display.offers(state, who)), ...display.sceneOffers(state)]
    .filter(({ id }) => unplayed.has(id))
    .map((offer) => offer.build(randomForm(die)))
    .find((command) => !preview(tristat, state, command).refused);
}

function expectSound(state: Campaign, read: (text: Text) => void) {
  for (const who of state.cast) {
    const { hp, maxHp } = display.report(state, who);
    const { wounds } = who.status;
    expect(wounds.reduce((sum, { points }) => sum + points, 0)).toBe(maxHp! - hp!);
    expect(wounds.filter(({ multiplier }) => multiplier === 1).length).toBeLessThan(2);
    const { conditions, facts, gauge } = display.card(state, who);
    for (const text of [
      gauge.label,
      ...facts,
      ...conditions.flatMap(({ label, detail }) => [label, detail ?? label]),
    ])
      read(text);
  }
  for (const id of rules.acting(state)) {
    const command = rules.decide(state, findCharacter(state, id)!);
    expect(preview(tristat, state, command).refused, JSON.stringify(command)).toBeUndefined();
  }
}

function expectTimeToAddUp(found: Campaign, die: Die) {
  // What conditions have left to deal is rolled, and the first minute deals it.
  const isRolled = found.cast.some(isAffected);
  const minute = { do: 'pass-time', hours: 1 / 60 };
  const state = isRolled ? playScripted(tristat, found, minute, { force: true }, die).state : found;
  const care = { do: 'pass-time', nursed: die(2) === 1, resting: die(3) > 1 };
  const pass = (from: State, minutes: number) =>
    playScripted(tristat, from, { ...care, hours: minutes / 60 }, { force: true }).state;
  const steps = Array.from({ length: 5 }, () => die(200));
  expect(steps.reduce(pass, state)).toEqual(
    pass(
      state,
      steps.reduce((sum, step) => sum + step),
    ),
  );
  for (const who of state.cast) {
    const hours = rules.hoursToRecover(state, who);
    const { minutes, hp } = forecast(state, who, PLAIN_REST).at(-1)!;
    expect(hours).toBe(hp < 0 || who.status.dead ? null : minutes / 60);
  }
}

/** The log's harm and healing must account for all the HP that anyone lost or regained. */
function expectLogToAddUp(before: Campaign, after: Campaign, events: readonly GameEvent[]) {
  for (const who of after.cast) {
    const was = findCharacter(before, who.id) ?? who;
    const logged = events.reduce((sum, event) => sum + (event.who === who.id ? (event.harm ?? 0) : 0), 0);
    expect(rules.vitals(after, who).harm).toBe(rules.vitals(before, was).harm + logged);
  }
}

/** Everyone begins on a board, on either side of a door. Those who come later are not on it. */
function byADoor(bare: State): State {
  const wall = (from: number, to: number) => [from, to].map((y) => [6, y]);
  const board = { width: 14, height: 14, walls: [wall(0, 4), wall(7, 11)], doors: [{ line: wall(4, 7) }] };
  return [
    { do: 'set-board', board },
    ...bare.cast.map(({ id, side }) => ({
      do: 'place',
      who: id,
      at: [side === 'heroes' ? 5 : 8, 5],
      near: true,
    })),
  ].reduce(
    (state, step) => playScripted(tristat, state, schemasOf(tristat).command.parse(step), {}).state,
    bare,
  );
}

async function playAtRandom(seed: number, unplayed: Set<string>) {
  const die = seededDie('tristat', seed);
  const translator = translators[seed % translators.length]!;
  const read = (text: Text) => void translator.text(text);
  const first = seed === 4 ? byADoor(exampleState(tristat)) : exampleState(tristat);
  if (seed === 3) Object.assign(first, outfitted(tristat, first, die));
  if (seed === 3) first.cast[0]!.powers = ['venom', 'wail'];
  first.settings = { ...first.settings, gentle: seed % 2 === 0 };
  const { send, view } = await openTable(tristat, first, seed);

  let acted: unknown[] = [];

  for (let step = 0; step < COMMANDS; step++) {
    const before = view().state as Campaign;
    const command =
      novelty(before, unplayed, die) ?? upheaval(before, die) ?? randomCommand(tristat, before, die, read);
    unplayed.delete(command.do);
    expect(await send({ type: 'act', command }), JSON.stringify(command)).toEqual({ ok: true });
    for (let { pending } = view(); pending; { pending } = view()) {
      for (const question of pending.questions)
        read(question.kind === 'roll' ? `roll.${question.purpose}` : question.prompt);
      expect(await send({ type: 'answer', answers: randomAnswers(pending.questions, die) })).toEqual({
        ok: true,
      });
    }

    const state = view().state as Campaign;
    const { events } = Object.values(view().recent).at(-1)!;
    for (const event of events) eventLines(translator, event);
    expectSound(state, read);
    if (command.do !== 'set-status') expectLogToAddUp(before, state, events);
    if (before.scene.fight && ACTIONS.test(command.do)) acted.push(command.by);
    expect(new Set(acted).size, 'a second action in one round').toBe(acted.length);
    if (rules.round(state) !== rules.round(before)) acted = [];

    if (step % 25 > 0) continue;
    expectTimeToAddUp(state, die);
    expect(schemasOf(tristat).state.parse(state)).toEqual(state);
    const seen = view(PLAYER).state as Campaign;
    for (const who of seen.cast)
      for (const offer of display.offers(seen, who)) offer.build(randomForm(die, read));
  }

  for (let step = 0; step < COMMANDS; step++) await send({ type: 'undo' });
  expect(view().state).toEqual(first);
}

test('random play of every command keeps every invariant, and undoes back to the start', async () => {
  const unplayed = new Set<string>(commands.map(({ shape }) => shape.do.value));
  for (const seed of [1, 2, 3, 4]) await playAtRandom(seed, unplayed);
  expect([...unplayed]).toEqual([]);
});
