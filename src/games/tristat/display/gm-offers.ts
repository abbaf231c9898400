import { EXTRA, optionsOf } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { holdOn, isPinned } from '../rules/holds.ts';
import { shotsLeft } from '../rules/loading.ts';
import { epOf, hpOf, isDying, isIncapacitated } from '../rules/status.ts';
import { carried, inHand, weaponOf } from '../rules/weapons.ts';
import { statsOf } from '../stats.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { forTheGm, offer, targetsFor, type TriOffer, weaponOptions } from './fields.ts';

type Changes = Omit<CommandOf<'set-status'>, 'do' | 'who'>;

function askHold(form: Form, state: Campaign, who: Fighter): Changes {
  const { holds } = state.scene;
  if (!form.toggle('held', 'condition.held', { initial: true })) return { heldBy: null };
  return {
    heldBy: form.who('heldBy', 'set.heldBy', targetsFor(state, who), { initial: holdOn(holds, who)?.holder })
      .id,
    pinned: form.toggle('pinned', 'set.pinned', { initial: isPinned(holds, who) }),
  };
}

function askChanges(form: Form, state: Campaign, who: Fighter): Changes {
  const { status } = who;
  const { combat } = status;
  const { maxHp, maxEp, acv } = statsOf(state, who);
  const held = inHand(state, who);
  const fighting = state.scene.fight !== null;
  const number = (field: keyof Changes, initial: number, max: number, min = 0): number =>
    form.number(field, `set.${field}`, { initial: Math.max(min, Math.min(max, initial)), min, max });
  const toggle = (field: keyof Changes, initial: boolean): boolean =>
    form.toggle(field, `set.${field}`, { initial });
  const topics = optionsOf('topic', [
    'points',
    'shock',
    'conditions',
    'weapon',
    targetsFor(state, who).length > 0 && 'hold',
    fighting && 'round',
    fighting && 'initiative',
  ]);
  switch (form.one('topic', 'ask.topic', topics)) {
    case 'points':
      return {
        hp: number('hp', hpOf(state, who), Math.min(maxHp, LIMITS.number), -999),
        ep: number('ep', epOf(state, who), Math.min(maxEp, LIMITS.number)),
      };
    case 'shock':
      return {
        shockRounds: number('shockRounds', status.shockRounds, 999),
        incapacitated: toggle('incapacitated', isIncapacitated(who)),
        knockedOut: number('knockedOut', status.knockedOut, LIMITS.number),
      };
    case 'conditions':
      return {
        prone: toggle('prone', status.prone),
        tended: toggle('tended', status.tended),
        dead: toggle('dead', status.dead),
        armourRevealed: toggle('armourRevealed', status.armourRevealed),
      };
    case 'weapon': {
      const weapons = [...new Set([held, ...carried(state, who), weaponOf(state, UNARMED.id)])];
      const weapon = weaponOf(state, form.one('hand', 'set.hand', weaponOptions(weapons)));
      const shots =
        weapon.shots > 0 ? number('shots', shotsLeft(state, who, weapon), weapon.shots) : undefined;
      return { hand: weapon === held ? undefined : weapon.id, shots };
    }
    case 'hold':
      return askHold(form, state, who);
    case 'round': {
      const stances = optionsOf('stance', ['none', 'aim', 'total-attack', 'full-defence']);
      const stance = form.one('stance', 'set.stance', stances, { initial: combat.stance });
      return {
        stance: stance === 'none' ? null : stance,
        defences: number('defences', combat.defences, 99),
        fumbled: toggle('fumbled', combat.fumbled),
        subdued: toggle('subdued', combat.subdued),
      };
    }
    case 'initiative':
      return { initiative: number('initiative', acv + 3, 99, -99) };
  }
}

export function gmOffers(state: Campaign, character: Fighter): TriOffer[] {
  const who = character.id;
  const hides =
    statsOf(state, character).layers.some(({ hidden }) => hidden) && !character.status.armourRevealed;
  const dying = isDying(state, character);
  return [
    dying && offer('hospital', 'heal', 'tristat/hit-points', () => ({ do: 'set-status', who, tended: true })),
    dying && offer('let-die', 'down', 'tristat/hit-points', () => ({ do: 'set-status', who, dead: true })),
    offer('damage', 'bolt', 'tristat/damage', (form) => {
      const amount = form.number('amount', 'ask.amount', { initial: 5, min: 0, max: 999 });
      const multiplier = form.number('multiplier', 'ask.multiplier', {
        ...EXTRA,
        initial: 1,
        min: 1,
        max: 9,
      });
      return { do: 'damage', who, amount, multiplier: multiplier > 1 ? multiplier : undefined };
    }),
    offer('fall', 'fall', 'tristat/fall', (form) => ({
      do: 'fall',
      who,
      height: form.number('height', 'ask.height', { initial: 5, min: 0, max: 500, fractions: true }),
      acrobatics: form.toggle('acrobatics', 'ask.acrobatics', { initial: true }),
    })),
    hides &&
      offer('reveal-armour', 'defend', 'tristat/armour', () => ({
        do: 'set-status',
        who,
        armourRevealed: true,
      })),
    offer('set-status', 'edit', 'tristat/stats', (form) => ({
      do: 'set-status',
      who,
      ...askChanges(form, state, character),
    })),
  ].flatMap((each) => (each ? forTheGm(each) : []));
}
