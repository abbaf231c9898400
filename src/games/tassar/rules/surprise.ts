import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { part, Parts } from '../../../engine/sum.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { MELEE_SKILLS } from '../terms.ts';
import type { CommandOf, State } from '../types.ts';
import { best, chanceOf, check, tell } from './check.ts';
import { inability, isDown } from './status.ts';
import { endTurn } from './turn.ts';

const RULE = 'tassar/surprise';
const FIGHTING_SKILLS = [...MELEE_SKILLS, 'ranged', 'throwing'];
const LEAST: Rating = { label: 'part.nerve', parts: Parts.from(part(RULE, 'part.nerve', 6)), total: 6 };

/** tassar/surprise: a success leaves the whole turn to use, and a failure ends it. */
export function snapOut(state: State, { by }: CommandOf<'snap-out'>, io: Host): boolean {
  const { scene } = state;
  const actor = characterOf(state, by);
  if (!actor.status.surprised) refuse('refusal.not-surprised', RULE);
  barIf(io, isDown(actor) && inability(actor));
  barIf(io, scene.round !== null && scene.current !== by && obstacle(RULE, 'bar.not-their-turn', actor));
  const derived = derivedOf(state, actor.sheet);
  const rating = best(LEAST, ...FIGHTING_SKILLS.map((skill) => derived.skill(skill)));

  io.record?.({ key: 'event.snap-out', rule: RULE, who: by });
  const outcome = check(io, 'surprise', actor, chanceOf(state, actor, rating));
  tell(io, outcome, { key: 'event.snap-out', rule: RULE, who: by });
  if (outcome.success) actor.status.surprised = false;
  else endTurn(state, actor);
  return outcome.success;
}
