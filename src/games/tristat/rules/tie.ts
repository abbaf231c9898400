import { copy } from '../../../engine/fork.ts';
import { ifSet } from '../../../engine/form-parts.ts';
import type { Campaign, Fight, Fighter, Guard, Hold, Tie, Tied } from '../types.ts';
import { inHand } from './weapons.ts';

// Tied actions are entered one by one, but happen at once. So each reads how things stood when the tie began, and
// what would touch another of them is noted here until `endTie`.

export const tieOf = ({ scene }: Campaign): Tie | undefined => scene.fight?.tie ?? undefined;

export const tiedOf = (state: Campaign, who: Fighter): Tied | undefined =>
  tieOf(state)?.members.find((member) => member.who === who.id);

export const guardNow = (state: Campaign, who: Fighter): Guard => ({
  hand: inHand(state, who).id,
  offHand: who.status.offHand,
  prone: ifSet(who.status.prone),
  subdued: ifSet(who.status.combat.subdued),
  fullDefence: ifSet(who.status.combat.stance === 'full-defence'),
});

/** How an attack finds someone. */
export const guardOf = (state: Campaign, who: Fighter): Guard =>
  tiedOf(state, who)?.guard ?? guardNow(state, who);

/** The holds that an attack finds. */
export const holdsInForce = (state: Campaign): readonly Hold[] => (tieOf(state) ?? state.scene).holds;

export function beginTie(state: Campaign, fight: Fight, members: readonly Fighter[]): void {
  fight.tie = {
    members: members.map((who) => ({ who: who.id, guard: guardNow(state, who) })),
    holds: copy(state.scene.holds),
    hurt: [],
  };
}

/** The lists that a tie reads are brought up to date for the holds that someone is in. */
export function overruleHolds({ scene }: Campaign, { id }: Fighter): void {
  const isTheirs = ({ holder, held }: Hold): boolean => holder === id || held === id;
  for (const earlier of [scene.fight?.tie, ...(scene.fight?.turns.map(({ footing }) => footing) ?? [])])
    if (earlier)
      earlier.holds = [
        ...earlier.holds.filter((hold) => !isTheirs(hold)),
        ...copy(scene.holds.filter(isTheirs)),
      ];
}

/** Puts someone on the ground against their will. Getting up in the same tie doesn't undo it. */
export function floor(state: Campaign, who: Fighter): void {
  const tied = tiedOf(state, who);
  if (tied) tied.floored = true;
  who.status.prone = true;
}
