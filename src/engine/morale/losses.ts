import type { Rules } from '../rules.ts';
import { type Character, isHero, type Shapes, type State } from '../state.ts';
import type { Cause, MoraleRecord, MoraleRules } from './types.ts';

// morale/losing-heart: counting what a side has lost in this fight. The hidden are never counted, or the moment when
// their side breaks would tell of them.

type SideRecord = MoraleRecord['sides'][number];

const sceneOf = <G extends Shapes>({ scene }: State<G>): { morale?: MoraleRecord } => scene;

const sideIn = ({ sides }: MoraleRecord, side: string): SideRecord | undefined =>
  sides.find((each) => each.side === side);

function openSide(record: MoraleRecord, side: string): SideRecord {
  const known = sideIn(record, side);
  if (known) return known;
  const fresh = { side, cleared: 0, leaderCleared: false, answered: [] };
  record.sides.push(fresh);
  return fresh;
}

/** Down, fled or given up. */
export const isOut = <G extends Shapes>(rules: Rules<G>, state: State<G>, character: Character<G>): boolean =>
  rules.morale.standing(state, character) === 'lost';

const idsOfLost = <G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  some: readonly Character<G>[],
): string[] => some.filter((each) => morale.standing(state, each) === 'lost').map(({ id }) => id);

/** Follows every command. The count begins with a fight, or when the switch is turned on, and ends with either. */
export function keepCount<G extends Shapes>(morale: MoraleRules<G>, state: State<G>): void {
  const scene = sceneOf(state);
  const record = scene.morale;
  if (state.options['morale'] !== 'on' || !morale.inFight(state)) {
    if (record) delete scene.morale;
  } else if (!record) {
    scene.morale = { uncounted: idsOfLost(morale, state, state.cast), sides: [] };
  } else if (record.uncounted.length > 0) {
    record.uncounted = idsOfLost(morale, state, state.cast).filter((id) => record.uncounted.includes(id));
  }
}

/** A loss stays one when it is cleared away. Whoever is removed while up was never there. */
export function followCast(morale: MoraleRules, state: State, before: readonly Character[]): void {
  const record = sceneOf(state).morale;
  if (!record || state.cast === before) return;
  for (const gone of before) {
    if (state.cast.includes(gone) || gone.hidden || record.uncounted.includes(gone.id)) continue;
    if (isHero(gone) || morale.standing(state, gone) !== 'lost') continue;
    const side = openSide(record, gone.side);
    side.cleared++;
    side.leaderCleared ||= gone.leader === true;
  }
  const newcomers = state.cast.filter((each) => !before.includes(each));
  record.uncounted.push(...idsOfLost(morale, state, newcomers));
}

const NO_CAUSES: readonly Cause[] = [];

/** What a side has lost that the GM hasn't been asked about. */
export function causesFor<G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  side: string,
): readonly Cause[] {
  const record = sceneOf(state).morale;
  if (!record) return NO_CAUSES;
  const past = sideIn(record, side);
  let left = 0;
  let lost = past?.cleared ?? 0;
  let hasLeader = false;
  let lostLeader = past?.leaderCleared ?? false;
  for (const each of state.cast) {
    if (each.side !== side || each.hidden) continue;
    const standing = morale.standing(state, each);
    if (standing === 'in') {
      left++;
      hasLeader ||= each.leader === true;
    } else if (standing === 'lost' && !record.uncounted.includes(each.id)) {
      lost++;
      lostLeader ||= each.leader === true;
    }
  }
  if (lost === 0 || left === 0) return NO_CAUSES;
  const causes: Cause[] = [];
  if (lostLeader && !hasLeader && !past?.answered.includes('leader')) causes.push('leader');
  if (lost >= left && !past?.answered.includes('half')) causes.push('half');
  return causes;
}

/** Why the GM is to be asked before this character acts, if at all. */
export function causesAtTurn<G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  character: Character<G>,
): readonly Cause[] {
  if (!sceneOf(state).morale || isHero(character) || character.hidden) return NO_CAUSES;
  const causes = causesFor(morale, state, character.side);
  return causes.length > 0 && morale.mayAsk(state, character) ? causes : NO_CAUSES;
}

export function markAnswered<G extends Shapes>(
  state: State<G>,
  side: string,
  causes: readonly Cause[],
): void {
  const record = sceneOf(state).morale;
  if (record && causes.length > 0) openSide(record, side).answered.push(...causes);
}
