import type { Campaign, Fighter } from '../types.ts';
import type { Action } from './action.ts';
import { type Blow, injuryFrom, rollMultiplier } from './damage.ts';
import type { Injury } from './harm.ts';
import type { Check } from './roll.ts';

/** The hits of one attack. Anything but a burst has just one. */
export type Hits = { readonly critical: number; readonly ordinary: number };

export function hitsScored({ options }: Campaign, margin: number, rounds: number, critical: boolean): Hits {
  const hits = Math.max(1, Math.min(margin, rounds));
  const criticals = !critical ? 0 : options.burstCriticals === 'all-hits' ? hits : 1;
  return { critical: criticals, ordinary: hits - criticals };
}

/** A defence removes as many hits as its margin. The critical ones go first, if it can touch them at all. */
export function hitsLeft(hits: Hits, defence: Check | undefined, needsCritical: boolean): Hits {
  if (!defence?.success) return hits;
  const removed = Math.max(1, defence.margin);
  const criticals = defence.critical || !needsCritical ? Math.min(hits.critical, removed) : 0;
  return {
    critical: hits.critical - criticals,
    ordinary: Math.max(0, hits.ordinary - (removed - criticals)),
  };
}

export const countOf = ({ critical, ordinary }: Hits): number => critical + ordinary;

/** One injury for each multiplier. A fumbled defence raises that of the first hit. */
export function injuriesFrom(
  { state, io, actor }: Action,
  victim: Fighter,
  blow: Blow,
  { critical, ordinary }: Hits,
  fumbled: boolean,
): Injury[] {
  const multiplier = critical > 0 ? rollMultiplier(actor, io) : 1;
  const injuries: Injury[] = [];
  if (fumbled) {
    injuries.push(injuryFrom(state, victim, blow, { multiplier: multiplier + 1, hits: 1 }, io));
    if (critical > 0) critical--;
    else ordinary--;
  }
  if (critical > 0) injuries.push(injuryFrom(state, victim, blow, { multiplier, hits: critical }, io));
  if (ordinary > 0) injuries.push(injuryFrom(state, victim, blow, { multiplier: 1, hits: ordinary }, io));
  return injuries;
}
