import { isOnBoard } from '../../../engine/board/geometry/ways.ts';
import { endOf, straightWay } from '../../../engine/board/moves.ts';
import type { Aim, BoardDisplay, Plan } from '../../../engine/board/plan.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { isInCurrent } from '../../../engine/board/water.ts';
import { findCharacter } from '../../../engine/cast.ts';
import { planPower } from '../../../engine/powers/plan.ts';
import { findRow } from '../../../engine/rows.ts';
import { say } from '../../../engine/text.ts';
import { rules } from '../rules.ts';
import { weaponIdOf } from '../rules/attack.ts';
import { isOnTheBoard, type Placed, type Survey, surveyFor } from '../rules/board.ts';
import { mayStrike } from '../rules/free-attacks.ts';
import { measured } from '../rules/measure.ts';
import { armsLength } from '../rules/reach.ts';
import { courseOf, isRun, limitOf, pacesOf, reachesLeft } from '../rules/stride.ts';
import { isMelee } from '../rules/weapons.ts';
import type { Command, State, Tassar } from '../types.ts';

function moveOf(survey: Survey, mover: Placed, to: Point, command: Command): Plan['move'] {
  const { state, board } = survey;
  const straight = straightWay(mover.at, to);
  if (straight.length === 0) return undefined;
  const course = isOnBoard(board, to) ? courseOf(survey, mover, to) : undefined;
  const way = course ?? straight;
  const isAllOfIt = command.do === 'move' || command.do === 'flee';
  const run = isAllOfIt && (command.run ?? isRun(state, mover, way));
  // Getting up or off comes before its move.
  const isFreed = (command.do === 'stand' || command.do === 'dismount') && !mover.status.moved;
  const limit = isFreed ? limitOf(state, mover, false) : pacesOf(state, mover)[run ? 'run' : 'walk'];
  const flees = command.do === 'flee';
  const left = reachesLeft(survey, mover, flees && command.leave ? undefined : endOf(way), flees || run);
  return {
    points: way.points,
    length: way.length,
    pace: !course || way.length > limit ? 'too-far' : run ? 'run' : 'walk',
    provokes: left.flatMap(({ opponent }) => (mayStrike(state, opponent) ? opponent.id : [])),
    endsInCurrent: !mover.status.flying && isInCurrent(board, endOf(way)),
  };
}

function aimsOf(survey: Survey, actor: Placed, command: Command, from: Point | undefined): Aim[] {
  const { state } = survey;
  if (command.do !== 'attack' && command.do !== 'tackle' && command.do !== 'swoop') return [];
  const target = findCharacter(state, command.target);
  if (!isPlaced(target) || target === actor) return [];
  if (command.do !== 'attack') {
    const distance = armsLength(survey, actor, target, from);
    return [{ target: target.id, kind: 'blow', distance, covered: false, endangered: [] }];
  }
  const weapon = findRow(state.tables.weapons, weaponIdOf(actor, command));
  if (!weapon) return [];
  const {
    distance = 0,
    cover = 'none',
    lineOfFire = [],
  } = measured(state, actor, target, weapon, command, from);
  const isShot = !isMelee(weapon);
  return [
    {
      target: target.id,
      kind: isShot ? 'shot' : 'blow',
      distance,
      covered: isShot && cover !== 'none',
      endangered: isShot ? lineOfFire : [],
    },
  ];
}

function plan(state: State, command: Command): Plan | undefined {
  const survey = surveyFor(state);
  const actor = 'by' in command ? findCharacter(state, command.by) : undefined;
  if (!survey || !isPlaced(actor)) return undefined;
  const move = 'to' in command && command.to ? moveOf(survey, actor, command.to, command) : undefined;
  const from = move && endOf(move);
  const blows: Pick<Plan, 'aims' | 'area'> =
    command.do === 'use-power'
      ? planPower(rules, state, actor, command, from)
      : { aims: aimsOf(survey, actor, command, from) };
  return move || blows.area || blows.aims.length > 0 ? { by: actor.id, move, ...blows } : undefined;
}

export const boardDisplay: BoardDisplay<Tassar> = {
  length: (value) => say('sheet.decimetres', { value }),
  paces(state, character) {
    const { round, current, waiting } = state.scene;
    const mayAct = round === null || current === character.id || waiting.includes(character.id);
    return mayAct && isOnTheBoard(state, character) ? pacesOf(state, character) : { walk: 0, run: 0 };
  },
  plan,
};
