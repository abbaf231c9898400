import { forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import type { MoraleRules } from '../../../engine/morale/types.ts';
import type { Character, State, Tassar } from '../types.ts';
import { allLeftBy } from './fleeing.ts';
import { runGauntlet } from './free-attacks.ts';
import { endLapsedLinks, runOff } from './links.ts';
import { opponentsOf } from './melee.ts';
import { endFight } from './round.ts';
import { carrierOf, inFight, isAble, isBadlyHurt, isDown, isPresent } from './status.ts';
import { regroup } from './tidy.ts';

/** A passenger goes with a carrier who flees, and can jump off any other that is on the ground. */
function canFlee(state: State, character: Character, company: readonly Character[]): boolean {
  const carrier = carrierOf(state, character);
  if (carrier && company.includes(carrier) && canFlee(state, carrier, [])) return true;
  if (forbids(state, character, 'noMove')) return false;
  const { water } = character.status;
  return isAble(character) && water !== 'held-under' && water !== 'drowning' && !carrier?.status.flying;
}

/** tassar/flee: each runs the gauntlet of those whom they are in melee with. */
function flee(state: State, company: readonly Character[], io: Host): void {
  const isCarried = (each: Character): boolean => company.some(({ id }) => id === each.status.carrier);
  const carried = company.filter(isCarried);
  for (const each of [...company.filter((other) => !carried.includes(other)), ...carried]) {
    if (!isPresent(each)) continue;
    // Whoever's carrier was struck down has already been struck at.
    if (!carried.includes(each)) {
      each.status.carrier = null;
      if (inFight(state)) runGauntlet(state, each, allLeftBy(state, each), io);
    }
    if (!isDown(each)) runOff(state, each);
  }
}

export const morale: MoraleRules<Tassar> = {
  inFight,
  standing(_state, character) {
    const { absent } = character.status;
    if (absent === 'aside') return isDown(character) ? 'lost' : 'aside';
    return absent !== null || isDown(character) ? 'lost' : 'in';
  },
  withdrawal: ({ status: { absent } }) => (absent === null || absent === 'aside' ? undefined : absent),
  mayAsk: () => true,
  isBadlyHurt,
  isInMelee: (state, character) => opponentsOf(state, character).some(({ hidden }) => !hidden),
  canFlee,
  flee,
  giveUp(state, character) {
    if (!isPresent(character)) return;
    character.status.absent = 'surrendered';
    endLapsedLinks(state);
  },
  rejoin(state, company, io) {
    for (const { status } of company) status.absent = null;
    endLapsedLinks(state);
    regroup(state, io);
  },
  decideFight: (state, io) => endFight(state, undefined, io),
};
