import { EXTRA, ifAny, ifSet, optionsOf } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { hasGap } from '../rules/armour.ts';
import { canBeDisarmed } from '../rules/called-shots.ts';
import { defencesOf } from '../rules/defence.ts';
import { friendInMelee } from '../rules/into-melee.ts';
import { isDead } from '../rules/status.ts';
import { UNARMED } from '../tables.ts';

import { footingOf } from '../rules/turn.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import { carried, copiesOf, isArmed, isRanged, weaponOf } from '../rules/weapons.ts';
import {
  askModifiers,
  askMove,
  askTarget,
  offer,
  targetsFor,
  type TriOffer,
  weaponOptions,
} from './fields.ts';

type Fields = Partial<CommandOf<'attack'>>;
type Duel = { readonly state: Campaign; readonly who: Fighter; readonly target: Fighter };

/** What any defended attack may have, wrestling too. */
export function askCircumstances(
  form: Form,
  { state, who, target }: Duel,
  ranged: boolean,
): Pick<Fields, 'total' | 'unseen' | 'defence' | 'defenceModifiers' | 'modifiers' | 'features'> {
  const total = form.toggle('total', 'ask.total', EXTRA);
  const unseen = form.toggle('unseen', 'ask.unseen', {
    extra: !who.hidden,
    initial: who.hidden,
  });
  const allowed = defencesOf(state, target, ranged).toSorted(
    (a, b) => Number(b.id === 'none') - Number(a.id === 'none'),
  );
  const defence = unseen ? form.one('defence', 'ask.defence', allowed) : 'none';
  return {
    total: ifSet(total),
    unseen: ifSet(unseen),
    defence: defence === 'none' ? undefined : defence,
    ...askModifiers(form, who),
    defenceModifiers: ifAny(form.modifiers('defenceModifiers', 'ask.defence-modifiers')),
  };
}

function askManner(form: Form, { state, target }: Duel, weapon: Weapon): Fields {
  const manners = optionsOf('manner', [
    'plain',
    weapon.burst > 0 && 'burst',
    'aimed',
    hasGap(state, target) && 'armour-gap',
  ]);

  const manner = form.one('manner', 'ask.manner', manners, { compare: true });
  if (manner === 'burst') return { burst: true };
  const butt = weapon.rifle && form.toggle('butt', 'ask.butt', EXTRA);
  if (manner !== 'plain') return { butt: ifSet(butt), called: manner };
  const tricks = optionsOf('trick', [
    'none',
    canBeDisarmed(state, target) && 'disarm',
    (butt || weapon.canKnockOut) && 'knock-out',
  ]);
  const trick = tricks.length > 1 ? form.one('trick', 'ask.trick', tricks, EXTRA) : 'none';
  return { butt: ifSet(butt), called: trick === 'none' ? undefined : trick };
}

function askArea(form: Form, { state, target }: Duel): Fields {
  const bystanders = state.cast.filter((other) => other !== target && !isDead(state, other));
  const others = form.several('others', 'ask.others', bystanders);
  const caught = state.cast.filter((other) => other === target || others.includes(other.id));
  return {
    others: ifAny(others),
    sheltered: ifAny(form.several('sheltered', 'ask.sheltered', caught, EXTRA)),
  };
}

function askSecondWeapon(form: Form, { state, who, target }: Duel, first: Weapon): Fields {
  const { hand, offHand } = footingOf(state, who);
  const isReady = ({ id, quickDraw }: Weapon): boolean =>
    !state.scene.fight || quickDraw || id === hand || id === offHand;
  const seconds = carried(state, who).filter(
    (each) => isReady(each) && !each.area && (each !== first || copiesOf(who, each.id) > 1),
  );
  if (seconds.length === 0 || !form.toggle('two', 'ask.two-weapons', { extra: !isArmed(offHand) })) return {};
  return {
    secondWeapon: form.one('secondWeapon', 'ask.second-weapon', weaponOptions(seconds), { initial: offHand }),
    secondTarget: form.who('secondTarget', 'ask.second-target', targetsFor(state, who), {
      initial: target.id,
    }).id,
  };
}

/** The fight knows who is in melee. The GM can say otherwise. */
function askIntoMelee(form: Form, { state, who, target }: Duel): Fields {
  const known = friendInMelee(state, who, target);
  const friends = targetsFor(state, who).filter((other) => other !== target && other.side === who.side);
  if (friends.length === 0) return {};
  if (!form.toggle('intoMelee', 'ask.into-melee', { ...EXTRA, sets: 'friend', initial: known !== undefined }))
    return known ? { friend: null } : {};
  const friend = form.who('friend', 'ask.friend', friends, {
    initial: known?.id,
    extra: known !== undefined,
  });
  const targetSize = form.one(
    'targetSize',
    'ask.target-size',
    optionsOf('size', ['same', 'bigger', 'smaller']),
    EXTRA,
  );
  return {
    friend: friend === known ? undefined : friend.id,
    targetSize: targetSize === 'same' ? undefined : targetSize,
    careful: ifSet(form.toggle('careful', 'ask.careful')),
  };
}

export function attackOffer(state: Campaign, who: Fighter): TriOffer {
  const held = weaponOf(state, footingOf(state, who).hand);
  return offer('attack', isRanged(held) ? 'shoot' : 'attack', 'tristat/attack', (form) => {
    const target = askTarget(form, state, who);
    const duel = { state, who, target };
    const weapons = [...new Set([held, ...carried(state, who), weaponOf(state, UNARMED.id)])];
    const extra = state.scene.fight !== null || weapons.length === 1;
    const weapon = weaponOf(state, form.one('weapon', 'ask.weapon', weaponOptions(weapons), { extra }));
    const manner = weapon.area ? askArea(form, duel) : askManner(form, duel, weapon);
    const shot = isRanged(weapon) && !manner.butt;
    const range = { ...EXTRA, min: 0, max: 5000, step: 5, fractions: true };
    return {
      do: 'attack',
      by: who.id,
      target: target.id,
      weapon: weapon.id,
      ...manner,
      ...(shot && !weapon.area && askIntoMelee(form, duel)),
      distance: shot ? form.optionalNumber('distance', 'ask.distance', range) : undefined,
      ...askMove(form, state, who),
      ...(isArmed(weapon.id) && !weapon.area && askSecondWeapon(form, duel, weapon)),
      ...askCircumstances(form, duel, shot || weapon.area),
    };
  });
}
