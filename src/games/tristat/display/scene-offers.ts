import { EXTRA, ifAny, optionsOf } from '../../../engine/form-parts.ts';
import { isHero } from '../../../engine/state.ts';
import { words } from '../../../engine/text.ts';
import { isDead } from '../rules/status.ts';
import { levelOf } from '../skills.ts';
import type { Campaign, Fighter } from '../types.ts';
import { blastOffers, missOffers } from './blast-offers.ts';
import { groupCheckOffers } from './check-offers.ts';
import { offer, type TriOffer } from './fields.ts';

const SPEED = { min: 0, max: 500, step: 10, fractions: true };

function collision(living: readonly Fighter[]): TriOffer {
  return offer('collision', 'crash', 'tristat/collision', (form) => {
    const speed = form.number('speed', 'ask.speed', { ...SPEED, initial: 50 });
    const oncoming = form.number('oncoming', 'ask.oncoming', { ...SPEED, ...EXTRA, initial: 0 });
    const heroes = living.filter(isHero).map(({ id }) => id);
    const picked = form.several('occupants', 'ask.occupants', living, { initial: heroes });
    const inside = living.filter(({ id }) => picked.includes(id));
    if (inside.length === 0) return { do: 'collision', speed, occupants: [] };
    const drivers = inside.toSorted((a, b) => levelOf(b, 'driving') - levelOf(a, 'driving'));
    const driven = form.toggle('driven', 'ask.driven', { ...EXTRA, initial: true });
    return {
      do: 'collision',
      speed,
      oncoming: oncoming || undefined,
      occupants: picked,
      driver: driven ? form.who('driver', 'ask.driver', drivers).id : undefined,
      belts: ifAny(form.several('belts', 'ask.belts', inside, { initial: picked })),
      airbags: ifAny(form.several('airbags', 'ask.airbags', inside)),
    };
  });
}

function addModifier({ modifiers: saved }: Campaign): TriOffer {
  return offer('add-modifier', 'hide', 'tristat/roll', (form) => {
    const options = saved.map(({ name }, at) => ({ id: String(at), label: words(name) }));
    const at =
      options.length > 0 &&
      form.one('saved', 'ask.saved', [...options, { id: 'new', label: 'ask.saved.new' }]);
    const { name, amount } = (at !== false && saved[Number(at)]) || {
      name: form.words('name', 'ask.modifier-name') || '?',
      amount: form.number('amount', 'ask.modifier-amount', {
        initial: 1,
        min: -20,
        max: 20,
        hint: 'modifier.sign',
      }),
    };
    const on = form.one('on', 'ask.modifier-on', optionsOf('on', ['attacks', 'defences', 'all']));
    return { do: 'add-modifier', name, amount, on };
  });
}

export function sceneOffers(state: Campaign): TriOffer[] {
  const { fight, modifiers } = state.scene;
  const living = state.cast.filter((who) => !isDead(state, who));
  const flow = fight
    ? [
        offer('next-round', 'round', 'tristat/initiative', () => ({ do: 'next-round' })),
        offer('end-fight', 'flag', 'tristat/initiative', () => ({ do: 'end-fight' })),
      ]
    : [offer('start-fight', 'fight', 'tristat/initiative', () => ({ do: 'start-fight' }))];
  const removeModifier = offer('remove-modifier', 'done', 'tristat/roll', (form) => ({
    do: 'remove-modifier',
    name: form.one(
      'name',
      'ask.saved',
      modifiers.map(({ name }) => ({ id: name, label: words(name) })),
    ),
  }));
  return [
    ...missOffers(state),
    ...flow,
    ...groupCheckOffers(state),
    addModifier(state),
    ...(modifiers.length > 0 ? [removeModifier] : []),
    ...(living.length > 0 ? [collision(living), ...blastOffers(state, living)] : []),
  ];
}
