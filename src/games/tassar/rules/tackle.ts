import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { best, chanceOf, check, tell } from './check.ts';
import { INTERRUPTED, isInterrupted } from './delay.ts';
import { engage } from './melee.ts';
import { NOT_IN_CHASE } from './pursuit.ts';
import { reachObstacle } from './reach.ts';
import { oppose } from './skill-checks.ts';
import { flyerOf, goneObstacle, isDown } from './status.ts';
import type { Approach } from './turn.ts';

const RULE = 'tassar/tackle';

function tackling(state: State, { sheet }: Character): Rating {
  const derived = derivedOf(state, sheet);
  return best(derived.checks.speed, derived.skill('brawling'), derived.skill('boxing'));
}

/** tassar/tackle */
export function tackle(
  state: State,
  tackler: Character,
  command: CommandOf<'tackle'>,
  io: Host,
  approach: Approach,
): boolean | typeof INTERRUPTED {
  const target = characterOf(state, command.target);
  if (target === tackler) refuse('refusal.not-oneself');
  barIf(io, !!state.scene.chase && NOT_IN_CHASE);
  barIf(io, tackler.status.posture === 'prone' && obstacle(RULE, 'bar.prone', tackler));
  barIf(
    io,
    (isDown(target) || target.status.posture === 'prone') && obstacle(RULE, 'bar.already-down', target),
  );
  barIf(io, goneObstacle(state, target));
  const flyer = flyerOf(state, target) ?? flyerOf(state, tackler);
  barIf(io, flyer && obstacle(RULE, 'bar.out-of-reach', flyer));
  barIf(io, reachObstacle(state, tackler, target, approach.end));

  const line = { key: 'event.tackle', rule: RULE, who: tackler.id, target: target.id } as const;
  io.record?.(line);
  tackler.status.lastTarget = target.id;
  tackler.status.lastDistance = null;
  if (isInterrupted(state, tackler, io)) return INTERRUPTED;
  if (!approach.make()) return false;
  const own = chanceOf(state, tackler, tackling(state, tackler), 'attacks').plus(
    namedParts(command.modifiers),
  );
  const outcome = check(
    io,
    'tackle',
    tackler,
    oppose(state, tackler, own, target, tackling(state, target), io, 'defences'),
  );
  tell(io, outcome, line);
  tackler.status.hiding = false;
  for (const { status } of outcome.success ? [tackler, target] : [tackler]) {
    status.posture = 'prone';
    status.carrier = null;
  }
  engage(state, tackler, target);
  return outcome.success;
}
