import { EXTRA, ifAny, ifSet, optionsOf } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { hasGap } from '../rules/armour.ts';
import { measure } from '../rules/board/measure.ts';
import { found, type View, viewFrom, viewOf } from '../rules/board/view.ts';
import { canBeDisarmed } from '../rules/called-shots.ts';
import { defencesOf } from '../rules/defence.ts';
import { friendInMelee } from '../rules/into-melee.ts';
import { isDead } from '../rules/status.ts';
import { usedAs } from '../rules/strike.ts';
import { UNARMED } from '../tables.ts';
import { bestBombing } from '../tactics/bombing.ts';
import { footingOf } from '../rules/turn.ts';
import { isEnemy } from '../tactics/targets.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import { carried, copiesOf, isArmed, isRanged, weaponOf } from '../rules/weapons.ts';
import { askCover, neededMove, neededToBomb } from './board-fields.ts';
import {
  askModifiers,
  askMove,
  askSheltered,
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
  return { others: ifAny(others), sheltered: askSheltered(form, caught) };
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

function askRange(form: Form, state: Campaign, isMeasured: boolean): Fields {
  const range = { ...EXTRA, min: 0, max: 5000, step: 5, fractions: true };
  const distance = form.optionalNumber('distance', 'ask.distance', range);
  return isMeasured ? { distance, cover: askCover(form, state) } : { distance };
}

function askAttackOn(form: Form, duel: Duel, weapon: Weapon): Fields {
  const { state, who, target } = duel;
  const view = viewOf(state, who);
  const manner = weapon.area ? askArea(form, duel) : askManner(form, duel, weapon);
  const shot = isRanged(weapon) && !manner.butt;
  return {
    target: target.id,
    weapon: weapon.id,
    ...manner,
    ...(shot && !weapon.area && askIntoMelee(form, duel)),
    ...(shot && askRange(form, state, view !== undefined && found(view, target) !== undefined)),
    ...askMove(form, state, who, neededMove(state, who, target, usedAs(weapon, manner.butt))),
    ...(isArmed(weapon.id) && !weapon.area && askSecondWeapon(form, duel, weapon)),
    ...askCircumstances(form, duel, shot || weapon.area),
  };
}

/** The board finds who is caught, so the form asks for a spot and for no names. */
function askBombing(
  form: Form,
  state: Campaign,
  view: View,
  enemies: readonly Fighter[],
  weapon: Weapon,
): Fields {
  const who = view.self;
  const move = askMove(form, state, who, neededToBomb(state, view, enemies, weapon));
  const after = viewFrom(view, move.to);
  const at = form.spot('at', 'ask.at', { initial: bestBombing(after, weapon)?.at });
  const inside = measure(after, undefined, weapon, { at })?.caught ?? [];
  return {
    at,
    weapon: weapon.id,
    sheltered: askSheltered(
      form,
      state.cast.filter(({ id }) => inside.includes(id)),
    ),
    ...(isRanged(weapon) && askRange(form, state, true)),
    ...move,
    // Everyone has the same defences against an area attack.
    ...askCircumstances(form, { state, who, target: who }, true),
  };
}

function askAttack(form: Form, state: Campaign, who: Fighter, held: Weapon): Fields {
  const view = viewOf(state, who);
  const weapons = [...new Set([held, ...carried(state, who), weaponOf(state, UNARMED.id)])];
  const hasBomb = view !== undefined && weapons.some(({ area }) => area);
  const extra = (state.scene.fight !== null && !hasBomb) || weapons.length === 1;
  const askWeapon = (): Weapon =>
    weaponOf(state, form.one('weapon', 'ask.weapon', weaponOptions(weapons), { extra }));
  if (!view) return askAttackOn(form, { state, who, target: askTarget(form, state, who, held) }, askWeapon());

  // On a board the weapon comes first, since it decides who can be reached.
  const weapon = askWeapon();
  const enemies = state.cast.filter((other) => isEnemy(state, who, other));
  const initial = enemies.length > 0 && enemies.every(({ at }) => !at);
  if (weapon.area && !form.toggle('byName', 'ask.name-caught', { ...EXTRA, initial }))
    return askBombing(form, state, view, enemies, weapon);
  return askAttackOn(form, { state, who, target: askTarget(form, state, who, weapon) }, weapon);
}

export function attackOffer(state: Campaign, who: Fighter): TriOffer {
  const held = weaponOf(state, footingOf(state, who).hand);
  return offer('attack', isRanged(held) ? 'shoot' : 'attack', 'tristat/attack', (form) => ({
    do: 'attack',
    by: who.id,
    ...askAttack(form, state, who, held),
  }));
}
