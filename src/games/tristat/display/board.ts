import { isOnBoard, wayBetween } from '../../../engine/board/geometry/ways.ts';
import { endOf, straightWay } from '../../../engine/board/moves.ts';
import type { Aim, BoardDisplay, Plan } from '../../../engine/board/plan.ts';
import type { Point } from '../../../engine/board/types.ts';
import { isInCurrent } from '../../../engine/board/water.ts';
import { characterOf, findCharacter } from '../../../engine/cast.ts';
import { fork } from '../../../engine/fork.ts';
import { planPower } from '../../../engine/powers/plan.ts';
import { seededDie } from '../../../engine/random.ts';
import { unlessRefused } from '../../../engine/refusal.ts';
import { SimulatingHost } from '../../../engine/simulation/simulating-host.ts';
import { say } from '../../../engine/text.ts';
import { rules } from '../rules.ts';
import { caughtByBlast } from '../rules/area.ts';
import { firstStrike, secondStrike } from '../rules/attack.ts';
import { areaOf, measure, NO_COVER } from '../rules/board/measure.ts';
import { type MoveOrders, strideAlong } from '../rules/board/stride.ts';
import { type View, viewFrom, viewOf } from '../rules/board/view.ts';
import { pacesOf } from '../rules/movement.ts';
import type { Strike } from '../rules/strike.ts';
import { footingOf } from '../rules/turn.ts';
import { isRanged, weaponOf } from '../rules/weapons.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, Command, CommandOf, TriStat } from '../types.ts';

type Blows = Pick<Plan, 'aims' | 'area'>;

const NO_BLOWS: Blows = { aims: [] };

/** A plan is shown whether or not a rule bars it. Nothing is rolled for one. */
class LenientHost extends SimulatingHost {
  override bar(): void {}
}

const LENIENT = new LenientHost(seededDie(0));

function planMove(state: Campaign, view: View, to: Point, orders: MoveOrders): Plan['move'] {
  const { board, self } = view;
  const whole = isOnBoard(board, to) ? wayBetween(board, self.at, to) : undefined;
  const { way, move } = strideAlong(view, whole ?? straightWay(self.at, to), orders);
  const isAllowed = whole && move !== 'stand' && way.length <= pacesOf(state, self)[move];
  return {
    ...way,
    pace: isAllowed ? move : 'too-far',
    provokes: [],
    endsInCurrent: isInCurrent(board, endOf(way)),
  };
}

function aimOf({ target, figures, weapon, friend }: Strike): Aim[] {
  if (!target || !figures) return [];
  const { distance, cover } = figures;
  const kind = isRanged(weapon) ? 'shot' : 'blow';
  const covered = kind === 'shot' && cover !== NO_COVER;
  return [{ target: target.id, kind, distance, covered, endangered: friend ? [friend.id] : [] }];
}

/** The rules prepare the attack on a copy, from where the move ends. */
function planAttack(before: Campaign, from: Point, orders: CommandOf<'attack'>): Blows {
  const state = fork(before);
  const actor = Object.assign(characterOf(state, orders.by), { at: from });
  const action = { state, io: LENIENT, actor, footing: footingOf(state, actor), moved: null, spent: true };
  const first = firstStrike(action, orders);
  const second = secondStrike(action, first, orders);
  const aims = [...aimOf(first), ...(second ? aimOf(second) : [])];
  const { figures, weapon, target } = first;
  if (!figures?.caught) return { aims };
  const caught = [...new Set([...(target ? [target.id] : []), ...figures.caught])];
  return { aims, area: { ...areaOf(weapon, figures.at), caught } };
}

function planBlows(state: Campaign, view: View, end: Point | undefined, command: Command): Blows {
  if (command.do === 'attack') return planAttack(state, end ?? view.self.at, command);
  if (command.do === 'use-power') return planPower(rules, state, view.self, command, end);
  const target =
    'target' in command && command.do !== 'release' && findCharacter(state, command.target ?? null);
  const figures = target && target !== view.self && measure(viewFrom(view, end), target, UNARMED, {});
  if (!figures) return NO_BLOWS;
  const kind = command.do === 'aim' ? 'shot' : 'blow';
  return { aims: [{ target: target.id, kind, distance: figures.distance, covered: false, endangered: [] }] };
}

function planBlast(state: Campaign, command: CommandOf<'blast'>): Plan | undefined {
  if (!command.at || !state.board) return undefined;
  const weapon = weaponOf(state, command.weapon);
  const caught = caughtByBlast(state, weapon, command).map(({ id }) => id);
  return { by: undefined, aims: [], area: { ...areaOf(weapon, command.at), caught } };
}

function plan(state: Campaign, command: Command): Plan | undefined {
  if (command.do === 'blast') return unlessRefused(() => planBlast(state, command));
  const who = 'by' in command && findCharacter(state, command.by);
  const view = who && viewOf(state, who);
  if (!view) return undefined;
  const move = 'to' in command && command.to ? planMove(state, view, command.to, command) : undefined;
  const blows = unlessRefused(() => planBlows(state, view, move && endOf(move), command)) ?? NO_BLOWS;
  return move || blows.area || blows.aims.length > 0 ? { by: who.id, move, ...blows } : undefined;
}

export const board: BoardDisplay<TriStat> = {
  length: (length) => say('board.length', { length }),
  paces: pacesOf,
  plan,
};
