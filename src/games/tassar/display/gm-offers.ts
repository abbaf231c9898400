import { idsOf } from '../../../engine/cast.ts';
import type { Form } from '../../../engine/form.ts';
import { EXTRA, optionsOf } from '../../../engine/form-parts.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { rowName } from '../../../engine/text.ts';
import { WEEK } from '../../../engine/time.ts';
import { canMelee, opponentsOf } from '../rules/melee.ts';
import { canCarry } from '../rules/riding.ts';
import { weaponName, weaponsOf } from '../rules/weapons.ts';
import { ABSENCES, POSTURES, SEATS, WATER } from '../terms.ts';
import type { Character, CommandOf, State, Status } from '../types.ts';
import { injuryText } from './card.ts';
import { offer, othersThan, type TassarOffer, when } from './fields.ts';

const NONE = { id: '', label: 'pick.nothing' } as const;

function askStatus(form: Form, state: State, character: Character): Partial<Status> {
  const { status } = character;
  const flag = (
    name: 'unconscious' | 'dead' | 'surprised' | 'hiding' | 'flying' | 'aided' | 'acted' | 'moved',
  ): Partial<Status> => ({
    [name]: form.toggle(name, `field.${name}`, { initial: status[name] }),
  });
  const weapons = weaponsOf(state, character).map((weapon) => ({ id: weapon.id, label: weaponName(weapon) }));
  const carriers = othersThan(state, character).filter((other) => canCarry(state, other, character));
  const riders = carriers.map(({ id }) => ({ id, label: { who: id } }));
  const posture = form.one('posture', 'field.posture', optionsOf('posture', POSTURES), {
    initial: status.posture,
  });
  const wounds = form.number('wounds', 'field.wounds', {
    min: 0,
    max: LIMITS.number,
    initial: status.wounds,
  });
  const carrier =
    form.one('carrier', 'field.carrier', [NONE, ...riders], { ...EXTRA, initial: status.carrier }) || null;
  return {
    wounds,
    posture,
    ...flag('unconscious'),
    ...flag('dead'),
    ...flag('surprised'),
    ...flag('hiding'),
    ...flag('flying'),
    ...flag('aided'),
    ...(state.scene.round === null ? {} : { ...flag('acted'), ...flag('moved') }),
    inHand:
      form.one('inHand', 'field.inHand', [NONE, ...weapons], { ...EXTRA, initial: status.inHand }) || null,
    water:
      form.one('water', 'field.water', [NONE, ...optionsOf('condition', WATER)], {
        ...EXTRA,
        initial: status.water,
      }) || null,
    absent:
      form.one('absent', 'field.absent', [NONE, ...optionsOf('condition', ABSENCES)], {
        ...EXTRA,
        initial: status.absent,
      }) || null,
    carrier,
    seat: carrier
      ? form.one('seat', 'field.seat', optionsOf('seat', SEATS), { initial: status.seat })
      : status.seat,
  };
}

function setStatus(form: Form, state: State, character: Character): CommandOf<'set-status'> {
  const asked = Object.entries(askStatus(form, state, character));
  const changed = asked.filter(([field, value]) => character.status[field as keyof Status] !== value);
  return { do: 'set-status', who: character.id, ...Object.fromEntries(changed) };
}

function injuryTools(state: State, { id: who, status }: Character): TassarOffer[] {
  const rule = 'tassar/serious-injury';
  const { injuries } = status;
  const parts = state.tables.injuries.map((row) => ({ id: row.id, label: rowName('injuries', row) }));
  const add = offer('add-injury', 'edit', rule, 'gm', (form) => {
    const part = parts.length > 0 ? form.one('part', 'ask.body-part', parts) : null;
    const permanent = form.toggle('permanent', 'ask.permanent');
    const healsAt = permanent
      ? null
      : state.clock + WEEK * form.number('weeks', 'ask.weeks', { min: 1, max: 52, initial: 2 });
    return { do: 'set-status', who, injuries: [...injuries, { part, healsAt }] };
  });
  const mend = offer('mend-injury', 'heal', rule, 'gm', (form) => {
    const options = injuries.map((injury, index) => ({
      id: String(index),
      label: injuryText(state, injury),
    }));
    return {
      do: 'set-status',
      who,
      injuries: injuries.toSpliced(Number(form.one('injury', 'field.injuries', options)), 1),
    };
  });
  return [
    offer('injury-risk', 'dice', rule, 'gm', { do: 'injury-risk', who }),
    add,
    ...when(injuries.length > 0, mend),
  ];
}

function hazards({ id: who, status }: Character): TassarOffer[] {
  const drowning = 'tassar/drowning';
  return [
    offer('damage', 'bolt', 'tassar/wounds', 'gm', (form) => ({
      do: 'damage',
      who,
      amount: form.number('amount', 'ask.amount', { min: 1, max: 999, initial: 1 }),
    })),
    offer('fall', 'fall', 'tassar/fall', 'gm', (form) => ({
      do: 'fall',
      who,
      height: form.number('height', 'ask.height', { min: 1, max: 999, fractions: true, initial: 6 }),
    })),
    offer('poison', 'poison', 'tassar/poison', 'gm', (form) => ({
      do: 'poison',
      who,
      potency: form.number('potency', 'ask.potency', { min: 0, max: 99, initial: 7 }),
      damage: form.number('damage', 'ask.poison-damage', { min: 0, max: 999, initial: 4 }),
    })),
    ...when(status.water === null, offer('swim', 'water', drowning, 'gm', { do: 'swim', who })),
    offer('hold-under', 'water', drowning, 'gm', { do: 'hold-under', who }),
  ];
}

function fightTools(state: State, character: Character): TassarOffer[] {
  const who = character.id;
  const others = othersThan(state, character).filter((other) => canMelee(state, other));
  const engage = offer('engage', 'people', 'tassar/flee', 'gm', (form) => ({
    do: 'set-status',
    who,
    engaged: form.several('engaged', 'field.engaged', others, {
      initial: idsOf(opponentsOf(state, character)),
    }),
  }));
  return when(canMelee(state, character) && others.length > 0, engage);
}

/** Someone in the water needs seeing to at once, so these stay in view. In a fight each round rolls by itself. */
export function waterOffers(state: State, { id: who, status }: Character): TassarOffer[] {
  const rule = 'tassar/drowning';
  if (status.water === null) return [];
  const next = status.water === 'held-under' ? 'hold-under' : 'swim';
  return [
    ...when(state.scene.round === null, offer('water-round', 'water', rule, 'main', { do: next, who })),
    offer('rescue', 'up', rule, 'main', { do: 'rescue', who }),
  ];
}

export const gmOffers = (state: State, character: Character): TassarOffer[] => [
  ...(character.status.dead
    ? []
    : [...hazards(character), ...injuryTools(state, character), ...fightTools(state, character)]),
  offer('set-status', 'edit', 'tassar/wounds', 'gm', (form) => setStatus(form, state, character)),
];
