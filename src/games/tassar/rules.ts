import { runConditionCommand } from '../../engine/conditions/commands.ts';
import type { ConditionCommand } from '../../engine/conditions/types.ts';
import type { Host } from '../../engine/host.ts';
import { dueCommand, runMorale } from '../../engine/morale/commands.ts';
import { keepCount } from '../../engine/morale/losses.ts';
import type { MoraleCommand } from '../../engine/morale/types.ts';
import { setUses } from '../../engine/powers/stock.ts';
import { powerOr } from '../../engine/power-tactics/choose.ts';
import type { Rules } from '../../engine/rules.ts';
import { derivedOf } from './derived.ts';
import { portraitOf } from './portraits.ts';
import { asAction } from './rules/action.ts';
import { hide, otherAction } from './rules/actions.ts';
import { attack } from './rules/attack.ts';
import { boardRules } from './rules/board.ts';
import { clearOfWater, followBoard } from './rules/board-upkeep.ts';
import { callInjuryRisk, damage, setStatus } from './rules/by-hand.ts';
import { camp, meal } from './rules/camp.ts';
import { callCrashCheck, setTravel, startChase } from './rules/chase.ts';
import { hoursToRecover, passTime } from './rules/clock.ts';
import { conditions } from './rules/conditions.ts';
import { settleWithConditions } from './rules/countdown.ts';
import { interrupt, wait } from './rules/delay.ts';
import { door } from './rules/door.ts';
import { awardExperience, improve } from './rules/experience.ts';
import { flee } from './rules/fleeing.ts';
import { land, swoop, takeOff } from './rules/flyers.ts';
import { groupCheck } from './rules/group-check.ts';
import { fall, holdUnder, poison, rescue, swim } from './rules/hazards.ts';
import { firstAid } from './rules/first-aid.ts';
import { applyItem } from './rules/items.ts';
import { manoeuvre } from './rules/manoeuvres.ts';
import { health } from './rules/health.ts';
import { morale } from './rules/morale.ts';
import { crouch, dropProne, move, stand } from './rules/movement.ts';
import { powers, invokePower } from './rules/powers.ts';
import { dismount, mount } from './rules/riding.ts';
import { endFight, freshScene, nextRound, startFight } from './rules/round.ts';
import { makeCheck } from './rules/skill-checks.ts';
import { freshStatus, isDown } from './rules/status.ts';
import { snapOut } from './rules/surprise.ts';
import { tackle } from './rules/tackle.ts';
import { regroup, tidy } from './rules/tidy.ts';
import { finishTurn } from './rules/turn.ts';
import { draw, dropWeapon, pickUp, reload } from './rules/weapon-actions.ts';
import { decide } from './tactics/decide.ts';
import { judgement } from './tactics/powers.ts';
import type { Command, CommandOf, State, Tassar } from './types.ts';

type Handler<C> = (state: State, command: C, io: Host) => boolean | undefined | void;

const byMorale: Handler<MoraleCommand> = (state, command, io) => runMorale(rules, state, command, io);
const byConditions: Handler<ConditionCommand> = (state, command, io) =>
  runConditionCommand(rules, state, command, io);

const handlers: { readonly [Name in Command['do']]: Handler<CommandOf<Name>> } = {
  check: makeCheck,
  'group-check': (...args) => void groupCheck(...args),

  'start-fight': startFight,
  'next-round': nextRound,
  'end-fight': endFight,
  'end-turn': finishTurn,
  wait,
  interrupt,
  'snap-out': snapOut,
  morale: byMorale,
  'run-away': byMorale,
  'give-up': byMorale,
  rejoin: byMorale,

  attack: asAction(attack),
  tackle: asAction(tackle),
  draw: asAction(draw),
  'pick-up': asAction(pickUp),
  reload: asAction(reload),
  hide: asAction(hide),
  'other-action': asAction(otherAction),
  mount: asAction(mount),
  'first-aid': asAction(firstAid),
  manoeuvre: asAction(manoeuvre),
  'use-item': asAction((...args) => applyItem(rules, ...args)),
  'use-power': asAction((...args) => invokePower(rules, ...args)),

  move,
  flee,
  door,
  stand,
  dismount,
  crouch,
  'drop-prone': dropProne,
  'drop-weapon': dropWeapon,
  swoop,
  'take-off': takeOff,
  land,

  'start-chase': startChase,
  'set-travel': setTravel,
  'crash-check': callCrashCheck,

  damage,
  'injury-risk': callInjuryRisk,
  fall,
  poison,
  swim,
  'hold-under': holdUnder,
  rescue,
  'set-status': setStatus,
  'set-uses': setUses,
  'add-condition': byConditions,
  'change-condition': byConditions,
  'remove-condition': byConditions,
  'pass-round': byConditions,

  meal,
  'pass-time': passTime,
  camp,
  'award-experience': awardExperience,
  improve,
};

// A map is quicker than a key that differs from call to call. Its type forgets which command goes with which handler.
const handlerFor = new Map(Object.entries(handlers)) as ReadonlyMap<string, Handler<Command>>;

function run(state: State, command: Command, io: Host): boolean | undefined {
  const clear = clearOfWater(state);
  const success = (handlerFor.get(command.do) as Handler<Command>)(state, command, io) ?? undefined;
  if (state.scene.chase) regroup(state, io);
  if (state.board) followBoard(state, clear, io);
  return success;
}

export const rules: Rules<Tassar> = {
  id: 'tassar',
  board: boardRules,
  run,
  morale,
  health,
  powers,
  conditions,
  settle(state, io) {
    settleWithConditions(state, io);
    keepCount(morale, state);
  },
  tidy,
  portraitOf,
  freshStatus,
  freshScene,
  vitals: (state, character) => ({
    harm: character.status.wounds,
    limit: derivedOf(state, character.sheet).faintLimit,
    down: isDown(character),
    dead: character.status.dead,
    maimed: character.status.injuries.some(({ healsAt }) => healsAt === null),
  }),
  hoursToRecover,
  round: ({ scene }) => scene.round,
  acting: ({ scene }) => (scene.current === null ? [] : [scene.current]),
  decide: (state, character) =>
    dueCommand(morale, state, character) ??
    powerOr(rules, judgement, state, character, decide(state, character)),
};
