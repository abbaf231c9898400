import { expect, test } from 'vitest';
import { moraleFaults } from '../../../test/morale.ts';
import { pick } from '../../../test/random-play.ts';
import { game, nextCommand, setUp } from '../../../test/tassar-at-random.ts';
import { isCampaignCommand, runCampaignCommand } from '../../engine/campaign-commands.ts';
import type { Dice } from '../../engine/dice.ts';
import { isAffected } from '../../engine/conditions/borne.ts';
import { fork } from '../../engine/fork.ts';
import type { Choice } from '../../engine/host.ts';
import { RecordingHost } from '../../engine/hosts/recording-host.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { oddsOfStep } from '../../engine/odds/step.ts';
import type { Command } from '../../engine/perform.ts';
import { type Die, rollWith, seededDie } from '../../engine/random.ts';
import type { Character, State } from './types.ts';

// These say what must hold from the stored fields alone, without the rules' own answers.

const SEEDS = 12;
const STEPS = 400;

/** What happens to a living body, whatever its owner is up to. */
const BODILY = ['faint', 'injury', 'toughness', 'weeks', 'body-part'];
const WHILE_FROZEN = [...BODILY, 'initiative', 'tie', 'surprise'];

/** Plays at random, and writes down all that it answers as a script. */
class Witness extends RecordingHost {
  readonly dice: Record<string, number[]> = {};
  readonly choices: Record<string, string[]> = {};
  readonly wronglyAsked: string[] = [];
  private readonly die: Die;

  constructor(die: Die) {
    super();
    this.die = die;
  }

  roll(purpose: string, by: Character | undefined, dice: Dice) {
    this.notice(purpose, by);
    const roll = rollWith(this.die, dice);
    (this.dice[purpose] ??= []).push(...roll.faces);
    return roll;
  }

  choose<Id extends string>({ purpose, by, options }: Choice<Id>) {
    this.notice(purpose, by as Character | undefined);
    const { id } = pick(this.die, options());
    (this.choices[purpose] ??= []).push(id);
    return id;
  }

  private notice(purpose: string, by: Character | undefined) {
    const { dead, unconscious, surprised } = by?.status ?? {};
    const allowed = dead ? [] : unconscious ? BODILY : surprised ? WHILE_FROZEN : [purpose];
    if (!allowed.includes(purpose)) this.wronglyAsked.push(`${by?.name}: ${purpose}`);
  }
}

/** The links that have outlived their reasons. */
function lapsedLinks({ cast, scene }: State) {
  const named = (id: string | null) => cast.find((each) => each.id === id);
  const isDown = ({ status }: Character) => status.dead || status.unconscious;
  const fighting = scene.round !== null && scene.chase === null;
  const isOnFoot = (each: Character) =>
    !isDown(each) && !each.status.absent && !each.status.flying && !named(each.status.carrier)?.status.flying;

  return cast.flatMap((character) => {
    const { id, name, status } = character;
    const carrier = named(status.carrier);
    const runner = scene.chase?.runners.find(({ who }) => who === id);
    const isOpponent = (other?: Character) => other?.status.engaged.includes(id) && isOnFoot(other);
    const faults = {
      melee: status.engaged.some((other) => !fighting || !isOnFoot(character) || !isOpponent(named(other))),
      carrier: status.carrier !== null && (!carrier || isDown(carrier) || carrier.status.carrier !== null),
      leftBehind:
        scene.round !== null && carrier && (carrier.status.absent === 'fled') !== (status.absent === 'fled'),
      flying: status.flying && (isDown(character) || carrier),
      prey: status.prey !== null && !(fighting && status.flying && !status.absent && named(status.prey)),
      waiting: scene.waiting.includes(id) && (isDown(character) || status.surprised || status.absent),
      upright: isDown(character) && status.posture !== 'prone',
      afloat: (status.dead && status.water) || (status.unconscious && status.water === 'struggling'),
      unchecked: runner?.mode === 'swimming' && !status.dead && status.injuries.length > 0 && !status.water,
      unready: scene.round === null && status.unready.length > 0,
      spent: scene.round === null && (status.acted || status.moved || status.initiative !== null),
      helpers: status.failedCheck?.helpers?.some((helper) => !named(helper)),
      crashed: scene.chase?.crashed.includes(id),
      stranded: scene.chase && !isDown(character) && !status.absent && !carrier && !runner,
    };
    return Object.entries(faults).flatMap(([link, lapsed]) => (lapsed ? `${name}: ${link}` : []));
  });
}

/** Makes rules meet more often than they would by chance. */
function mischief(state: State, die: Die): Command | undefined {
  const [who, other] = [pick(die, state.cast).id, pick(die, state.cast).id];
  const by = state.scene.current ?? who;
  const command = pick<Command>(die, [
    { do: 'set-status', who, carrier: other },
    { do: 'set-status', who, carrier: other },
    { do: 'set-status', who, surprised: true },
    { do: 'set-status', who, wounds: 0 },
    { do: 'damage', who, amount: 9 },
    { do: 'set-travel', who, mode: 'swimming' },
    { do: 'crash-check', who },
    { do: 'start-chase', by },
    { do: 'flee', by, leave: true },
    { do: 'run-away', who: [who] },
    { do: 'wait', by },
    { do: 'archive', who },
    { do: 'restore', who: state.archive[0]?.id ?? who },
    { do: 'restore', who: state.archive[0]?.id ?? who },
  ]);
  return die(3) === 1 && state.cast.length > 3 && !preview(game, state, command).refused
    ? command
    : undefined;
}

function* steps() {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const die = seededDie(`invariants-${seed}`);
    let before = setUp(die);
    before.settings = { ...before.settings, gentle: false };
    for (let step = 0; step < STEPS; step++) {
      const command = mischief(before, die) ?? nextCommand(before, die);
      const after = fork(before);
      const host = new Witness(die);
      let success;
      if (isCampaignCommand(command)) runCampaignCommand(game, after, command, host);
      else success = game.rules.run(after, command, host);
      const unsettled = fork(after);
      const given = structuredClone({ dice: host.dice, choose: host.choices });
      game.rules.settle(after, host);
      // Odds are the action's own, without what conditions do when the turn is over.
      const dealt = unsettled.cast.some(isAffected) ? unsettled : after;
      yield {
        before,
        command,
        after,
        dealt,
        given,
        host,
        success,
        where: `${seed}/${step}: ${JSON.stringify(command)}`,
      };
      before = after;
    }
  }
}

const played = [...steps()];

test('the random play reaches the places where rules meet', () => {
  const told = new Set<string>(played.flatMap(({ host }) => host.events.map(({ key }) => key)));
  const asked = new Set(played.flatMap(({ host }) => Object.keys(host.choices)));
  const events = ['crash.down', 'hold-on.failure', 'free-attack', 'fled', 'swim.failure', 'wakes', 'camp'];
  expect(events.filter((each) => !told.has(`event.${each}`))).toEqual([]);
  expect([...asked].toSorted()).toEqual(['defence', 'height', 'interrupt', 'morale']);
});

test('tassar/wounds: nobody who is down or frozen rolls or chooses for themselves', () => {
  for (const { host, where } of played) expect(host.wronglyAsked, where).toEqual([]);
});

test('no link outlives its reason', () => {
  for (const { after, where } of played) expect(lapsedLinks(after), where).toEqual([]);
});

test('morale/withdrawal: those who are out stay out', () => {
  for (const { after, where } of played) expect(moraleFaults(game, after), where).toEqual([]);
});

test('with every roll and choice given, the odds are certain of what play does', () => {
  const certain = (happens: boolean) => (happens ? '1' : '0');
  for (const { before, command, dealt, given, success, where } of played) {
    const odds = oddsOfStep(game, before, command, given);
    const expected = before.cast.map((earlier) => {
      const { id, status } = dealt.cast.find((each) => each.id === earlier.id) ?? earlier;
      const harm = [{ amount: status.wounds - earlier.status.wounds, chance: '1' }];
      return { id, harm, down: certain(status.unconscious || status.dead), dead: certain(status.dead) };
    });
    expect(odds, where).toMatchObject({
      success: success === undefined ? null : certain(success),
      cast: expected,
      samples: null,
    });
  }
}, 120_000);
