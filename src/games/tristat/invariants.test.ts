import { expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../../test/fuzz.ts';
import { moraleFaults } from '../../../test/morale.ts';
import { outfitted } from '../../../test/outfit.ts';
import { pick, randomCommand, randomForm } from '../../../test/random-play.ts';
import { duel } from '../../../test/tristat-stage.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { Dice } from '../../engine/dice.ts';
import { isCampaignCommand, runCampaignCommand } from '../../engine/campaign-commands.ts';
import { isAffected } from '../../engine/conditions/borne.ts';
import { fork } from '../../engine/fork.ts';
import { playScripted, ScriptHost } from '../../engine/hosts/script-host.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { oddsOf } from '../../engine/odds/odds.ts';
import type { Command } from '../../engine/perform.ts';
import { type Die, seededDie } from '../../engine/random.ts';
import { canWaive, partKey } from '../../engine/sum.ts';
import { tristat } from './index.ts';
import { meleeWith, pair } from './rules/melee.ts';
import { droppedBy, inHand } from './rules/weapons.ts';
import type { Campaign, Fighter } from './types.ts';

const { rules, display } = tristat;
const SKILLS = { 'gun-combat': 4, 'melee-attack': 4, 'unarmed-attack': 4, medical: 1 };
const KITS = [
  [],
  [],
  ['knife', 'medium-pistol'],
  ['light-pistol', 'light-pistol'],
  ['club', 'shotgun'],
  ['submachine-gun'],
];
const NAMES = ['Aino', 'Boris', 'Carl', 'Dina'];

/** Skilled, frail and half of them bare-handed, so that blows land, holds are taken and people fall. */
function brawlers(die: Die, options = {}): Campaign {
  const member = (at: number) => ({
    side: at % 3 === 0 ? 'heroes' : 'foes',
    skills: SKILLS,
    weapons: pick(die, KITS),
    armour: [{ value: die(12) - 1 }],
    overrides: { sv: 2 + die(10) },
    status: { wounds: [{ points: die(55) }], shockRounds: Math.max(0, die(6) - 4), prone: die(5) === 1 },
  });
  const { state } = duel(Object.fromEntries(NAMES.map((name, at) => [name, member(at)])), options);
  return die(3) === 1 ? outfitted(tristat, state, die) : state;
}

class Witness extends ScriptHost {
  readonly dice: Record<string, number[]> = {};
  readonly rollers: { purpose: string; who: Fighter }[] = [];

  override roll(purpose: string, by: Fighter | undefined, dice: Dice) {
    const roll = super.roll(purpose, by, dice);
    (this.dice[purpose] ??= []).push(...roll.faces);
    if (by) this.rollers.push({ purpose, who: structuredClone(by) });
    return roll;
  }
}

function witness(before: Campaign, command: Command, seed: number, waive: string[] = []) {
  const [state, host] = [fork(before), new Witness({ waive }, seededDie(seed))];
  if (isCampaignCommand(command)) runCampaignCommand(tristat, state, command, host);
  else rules.run(state, command, host);
  // Odds are the action's own, without what conditions do when the turn is over.
  const afterAction = state.cast.some(isAffected) ? fork(state) : state;
  const dice = structuredClone(host.dice);
  rules.settle(state, host);
  return { state, afterAction, dice, host };
}

const isDown = (state: Campaign, who: Fighter) => rules.vitals(state, who).down;
const isOut = (state: Campaign, who: Fighter) => isDown(state, who) || who.status.incapacitated;

/** Some random play, in which the GM leaves out a modifier now and then. */
function* steps() {
  for (let seed = 0; seed < 40 * FUZZ_ROUNDS; seed++) {
    const die = seededDie('invariants', seed);
    let before = brawlers(die, { morale: seed % 2 ? 'on' : 'off' });
    for (let step = 0; step < 50; step++) {
      const command = randomCommand(tristat, before, die);
      const dice = die(1e6);
      const waive = witness(before, command, dice)
        .host.events.flatMap(({ sums = [] }) => sums)
        .flatMap((sum) =>
          sum.parts.flatMap((part, at) => (canWaive(part, at) && die(4) === 1 ? partKey(sum, part) : [])),
        );
      const played = witness(before, command, dice, waive);
      yield { ...played, before, command, waive };
      before = played.state;
    }
  }
}

const STEPS = [...steps()];

test('nobody down or incapacitated rolls for themselves', () => {
  const excused = new Set<string>();
  for (const { before, command, host } of STEPS) {
    const isTied = before.scene.fight?.turns.some(({ who, footing }) => who === command.by && footing);
    for (const { purpose, who } of host.rollers.filter((each) => isOut(before, each.who))) {
      const isShocks = ['shock', 'initiative'].includes(purpose) && !isDown(before, who);
      const excuse = isShocks ? purpose : isTied && who.id === command.by && 'tied action';
      expect(excuse, `${who.id} rolls ${purpose} in ${JSON.stringify(command)}`).toBeTruthy();
      excused.add(String(excuse));
    }
  }
  expect(excused).toEqual(new Set(['shock', 'initiative', 'tied action']));
});

function handsInUse(state: Campaign, who: Fighter) {
  const weapons = [inHand(state, who).id, who.status.offHand].filter((id) => id !== null && id !== 'unarmed');
  return state.scene.holds.reduce(
    (sum, { holder, hands }) => sum + (holder === who.id ? hands : 0),
    weapons.length,
  );
}

/** Names each link that is still there after a step, though its reason is gone. */
function staleLinks(before: Campaign, command: Command, state: Campaign) {
  const { fight, holds } = state.scene;
  if (fight?.tie) return rules.acting(state).length === 0 ? ['a tie with nobody in it'] : [];
  const timePassed = state.clock > before.clock;
  const moves = /move|tackle/.test(command.do) || /walk|run/.test(command.move);
  const mover = moves && !before.scene.fight?.tie && command.by;
  const inHold = (...ids: string[]) =>
    holds.some(({ holder, held }) => ids.includes(holder) && ids.includes(held));

  const ofHolds = holds.flatMap(({ holder, held }) => [
    isOut(state, findCharacter(state, holder)!) && 'a hold by someone who is out',
    rules.vitals(state, findCharacter(state, held)!).dead && 'a hold on the dead',
    timePassed && 'a hold through time',
    fight && findCharacter(state, holder)!.status.absent && 'a hold by someone who has left the fight',
    fight && findCharacter(state, held)!.status.absent === 'fled' && 'a hold on someone who has fled',
  ]);
  const ofCast = state.cast.flatMap((who, at) => {
    const { combat, prone } = who.status;
    // The GM can give a hold to someone whose hands are full.
    const hands = command.heldBy ? Infinity : Math.max(2, handsInUse(before, before.cast[at]!));
    return [
      isOut(state, who) && (combat.stance ?? combat.aimAt) !== null && 'a stance of someone who is out',
      isDown(state, who) && (!prone || combat.inMeleeWith !== null) && 'someone down on their feet',
      timePassed && !isDown(state, who) && droppedBy(who).length > 0 && 'a weapon left lying',
      who.status.absent && combat.inMeleeWith !== null && 'a melee with someone who has left the fight',
      handsInUse(state, who) > hands && 'a third hand',
      ...meleeWith(state, who).flatMap((other) => [
        !meleeWith(state, other).includes(who) && 'a one-sided melee',
        !fight && !inHold(who.id, other.id) && 'a melee after the fight',
        who.id === mover &&
          ![command.target, command.secondTarget, ...(command.targets ?? [])].includes(other.id) &&
          'a melee left behind',
      ]),
    ];
  });
  return [...ofHolds, ...ofCast].filter(Boolean);
}

test('no link outlives its reason', () => {
  const seen = { holds: 0, melees: 0, withdrawn: 0 };
  for (const { before, command, state } of STEPS) {
    expect(staleLinks(before, command, state), JSON.stringify(command)).toEqual([]);
    expect(moraleFaults(tristat, state), JSON.stringify(command)).toEqual([]);
    if (state.scene.fight) seen.withdrawn += state.cast.filter(({ status }) => status.absent).length;
    seen.holds += state.scene.holds.length;
    seen.melees += state.cast.filter(({ status }) => status.combat.inMeleeWith !== null).length;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

test('with every die given, the odds are what play deals', () => {
  let waived = 0;
  for (const { before, command, afterAction: state, dice, waive } of STEPS) {
    const odds = oddsOf(rules, before, command, { dice, waive });
    const dealt = state.cast.map((who, at) => {
      const { harm, down, dead } = rules.vitals(state, who);
      const amount = harm - rules.vitals(before, before.cast[at]!).harm;
      return { harm: [{ amount, chance: '1' }], down: String(Number(down)), dead: String(Number(dead)) };
    });
    expect(odds.cast, JSON.stringify([command, waive])).toMatchObject(dealt);
    waived += waive.length;
  }
  expect(waived).toBeGreaterThan(200);
});

type Turn = { by: string; steps: { command: Command; seed: number }[]; touched: Set<string> };

/** A whole turn, as it goes when it is entered first. */
function anyTurn(start: Campaign, by: string, die: Die): Turn {
  const turn: Turn = { by, steps: [], touched: new Set() };
  let state = start;
  while (rules.acting(state).includes(by)) {
    const offers = display.offers(state, findCharacter(state, by)!).filter(({ rank }) => rank !== 'gm');
    const likely = offers.filter(({ id }) => /attack|grab|tackle|pin|throw|escape|draw/.test(id));
    const command = pick(die, die(2) === 1 && likely.length > 0 ? likely : offers).build(randomForm(die));
    // A check and energy are no part of a turn, and letting go before the first action is before the tie.
    if (/check|energy|release/.test(command.do) || preview(tristat, state, command).refused) continue;
    const seed = die(1e6);
    const played = playScripted(tristat, state, command, {}, seededDie(seed));
    for (const { target } of played.events) if (target) turn.touched.add(target);
    turn.steps.push({ command, seed });
    state = played.state;
  }
  return turn;
}

/** Attacks on one target are taken one by one, and whoever is attacked chooses between a defence and a stance. */
function areIndependent(turns: Turn[]) {
  const touched = turns.flatMap((turn) => [...turn.touched]);
  const givesUpDefence = ({ steps }: Turn) =>
    steps.some(({ command }) => command.do === 'aim' || command.total);
  return (
    new Set(touched).size === touched.length &&
    !turns.some((turn) => givesUpDefence(turn) && touched.includes(turn.by))
  );
}

/** Three are tied, some are in holds or melees, and two more keep the fight from ending. */
function tieAboutToBegin(die: Die): Campaign {
  let state = brawlers(die);
  // Harm each round is rolled by whichever action comes last, with that one's dice.
  const conditions = state.tables.conditions.map((row) => ({ ...row, harm: row.harm && '3' }));
  state.tables = { ...state.tables, conditions };
  const play = (command: Command, dice = {}) =>
    void ({ state } = playScripted(tristat, state, command, { dice, force: true }, die));
  const extras = ['heroes', 'foes'].map((side) => ({
    id: side,
    name: side,
    side,
    sheet: state.cast[0]!.sheet,
  }));
  play({ do: 'add', cast: extras });
  play({ do: 'start-fight' }, { initiative: [6, 6, 6, 3, 2, 1] });
  for (const who of NAMES) {
    const other = findCharacter(
      state,
      pick(
        die,
        NAMES.filter((name) => name !== who),
      ),
    )!;
    if (die(4) === 1) play({ do: 'set-status', who, heldBy: other.id, pinned: die(3) === 1 });
    if (die(3) === 1) pair(findCharacter(state, who)!, other);
  }
  return state;
}

test('tied actions give the same result in any order', () => {
  let compared = 0;
  for (let seed = 0; seed < 300 * FUZZ_ROUNDS; seed++) {
    const die = seededDie('ties', seed);
    const start = tieAboutToBegin(die);
    const turns = rules.acting(start).map((by) => anyTurn(start, by, die));
    if (!areIndependent(turns)) continue;
    const about = `${seed}: ${JSON.stringify(turns)}`;
    const outcome = (order: Turn[]) => {
      let state = start;
      for (const { command, seed: dice } of order.flatMap(({ steps }) => steps)) {
        expect(preview(tristat, state, command).refused, about).toBeUndefined();
        ({ state } = playScripted(tristat, state, command, {}, seededDie(dice)));
      }
      const holds = new Set(state.scene.holds);
      return { ...state.scene, holds, statuses: state.cast.map(({ status }) => status) };
    };
    const rotations = turns.map((_, at) => [...turns.slice(at), ...turns.slice(0, at)]);
    const [first, ...others] = [...rotations, ...rotations.map((order) => order.toReversed())].map(outcome);
    for (const other of others) expect(other, about).toEqual(first);
    compared++;
  }
  expect(compared).toBeGreaterThan(100);
});
