import { characterOf } from '../../../engine/cast.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import type { MoraleRules, Withdrawal } from '../../../engine/morale/types.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fighter, TriStat } from '../types.ts';
import { canRoll } from './ability.ts';
import { endByLeaving } from './endings.ts';
import { holdOn } from './holds.ts';
import { meleeWith } from './melee.ts';
import { decideFight } from './round.ts';
import { hpLost, isPresent, sitOutRound } from './status.ts';
import { overruleHolds, tieOf } from './tie.ts';
import { turnOf } from './turn.ts';

/** Tied actions happen at once, so the question waits once another in view has begun theirs. */
function mayAsk(state: Campaign, who: Fighter): boolean {
  const hasBegun = (other: Fighter): boolean => {
    const turn = turnOf(state, other);
    return !turn || turn.acted || turn.moved !== null;
  };
  const tied = tieOf(state)?.members.map((member) => characterOf(state, member.who)) ?? [];
  return isPresent(state, who) && !tied.some((other) => other !== who && !other.hidden && hasBegun(other));
}

/** It holds at once, even in a tie. */
function leave(state: Campaign, who: Fighter, how: Withdrawal, io: Host): void {
  const { fight } = state.scene;
  who.status.absent = how;
  endByLeaving(state, who, io);
  overruleHolds(state, who);
  if (!fight) return;
  fight.turns = fight.turns.filter((turn) => turn.who !== who.id);
  for (const slot of fight.slots) slot.who = slot.who.filter((id) => id !== who.id);
  fight.slots = fight.slots.filter((slot) => slot.who.length > 0);
  sitOutRound(state, who);
}

export const morale: MoraleRules<TriStat> = {
  inFight: ({ scene }) => scene.fight !== null,
  standing: (state, who) => (isPresent(state, who) ? 'in' : 'lost'),
  withdrawal: ({ status }) => status.absent ?? undefined,
  mayAsk,
  isBadlyHurt: (state, who) => 2 * hpLost(who.status) >= statsOf(state, who).maxHp,
  isInMelee: (state, who) => meleeWith(state, who).some(({ hidden }) => !hidden),
  canFlee: (state, who) =>
    canRoll(state, who) &&
    !who.status.combat.subdued &&
    !holdOn(state.scene.holds, who) &&
    !forbids(state, who, 'noMove'),
  flee(state, company, io) {
    for (const who of company) leave(state, who, 'fled', io);
  },
  giveUp: (state, who, io) => leave(state, who, 'surrendered', io),
  rejoin(_state, company) {
    for (const { status } of company) status.absent = null;
  },
  decideFight,
};
