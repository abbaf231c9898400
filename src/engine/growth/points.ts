import { charactersOf } from '../cast.ts';
import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { type Character, type CharacterId, isHero, type RuleId, type Shapes, type State } from '../state.ts';
import { listOf, nameOf, say } from '../text.ts';

/** Where a game keeps the points that the GM awards. What they buy is its own affair. */
export type Growth<G extends Shapes> = {
  readonly rule: RuleId;
  pointsOf(sheet: G['sheet']): number;
  withPoints(sheet: G['sheet'], points: number): G['sheet'];
  isDead(state: State<G>, character: Character<G>): boolean;
};

export type Award = {
  readonly do: 'award-experience';
  readonly party?: CharacterId[];
  readonly points?: number;
};

export const livingHeroes = <G extends Shapes>(growth: Growth<G>, state: State<G>): Character<G>[] =>
  state.cast.filter((each) => isHero(each) && !growth.isDead(state, each));

export function award<G extends Shapes>(growth: Growth<G>, state: State<G>, command: Award, io: Host): void {
  const { points = 1, party: ids } = command;
  const party = ids ? charactersOf(state, ids) : livingHeroes(growth, state);
  if (party.length === 0) refuse('refusal.nobody');
  for (const each of party)
    each.sheet = growth.withPoints(each.sheet, Math.min(LIMITS.number, growth.pointsOf(each.sheet) + points));
  io.record?.({
    key: 'event.experience',
    rule: growth.rule,
    values: { names: listOf(party.map(nameOf)), count: points },
  });
}

/** The learner's sheet, less the cost. If the GM allows what they can't afford, it takes all that they have. */
export function paid<G extends Shapes>(
  growth: Growth<G>,
  learner: Character<G>,
  cost: number,
  io: Host,
): G['sheet'] {
  const points = growth.pointsOf(learner.sheet);
  if (points < cost) io.bar(growth.rule, say('bar.no-experience', { who: nameOf(learner) }));
  return growth.withPoints(learner.sheet, Math.max(0, points - cost));
}
