import { ifAny, ifSet, optionsOf } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { freeHands, HANDS, holdBetween } from '../rules/holds.ts';
import { footingOf } from '../rules/turn.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, Fighter } from '../types.ts';
import { askCircumstances } from './attack-offer.ts';
import { neededMove } from './board-fields.ts';
import { askModifiers, askMove, askTarget, askWhereTo, offer, targetsFor, type TriOffer } from './fields.ts';

function grabOffers(state: Campaign, who: Fighter, targets: readonly Fighter[]): TriOffer[] {
  const ask = (form: Form) => {
    const target = askTarget(form, state, who, UNARMED, targets);
    const footing = footingOf(state, who);
    const both = freeHands(who, footing, footing.holds) === HANDS;
    const hands = both ? Number(form.one('hands', 'ask.hands', optionsOf('hands', ['2', '1']))) : 1;
    const fields = {
      by: who.id,
      target: target.id,
      hands,
      ...askCircumstances(form, { state, who, target }, false),
    };
    return { fields, needed: neededMove(state, who, target, UNARMED) };
  };
  return [
    offer('grab', 'grab', 'tristat/grab', (form) => {
      const { fields, needed } = ask(form);
      return { do: 'grab', ...fields, ...askMove(form, state, who, needed) };
    }),
    offer('tackle', 'run', 'tristat/tackle', (form) => {
      const { fields, needed } = ask(form);
      const fromBehind = ifSet(form.toggle('fromBehind', 'ask.from-behind'));
      return { do: 'tackle', ...fields, fromBehind, to: askWhereTo(form, state, who, needed) };
    }),
  ];
}

function holderOffers(state: Campaign, who: Fighter, held: readonly Fighter[]): TriOffer[] {
  const by = who.id;
  const askHeld = (form: Form): Fighter => form.who('target', 'ask.target', held);
  const defended = (deed: 'throw' | 'pin', icon: TriOffer['icon']): TriOffer =>
    offer(deed, icon, `tristat/${deed}`, (form) => {
      const target = askHeld(form);
      return { do: deed, by, target: target.id, ...askCircumstances(form, { state, who, target }, false) };
    });
  return [
    offer('choke', 'grab', 'tristat/choke', (form) => ({ do: 'choke', by, target: askHeld(form).id })),
    defended('throw', 'fall'),
    defended('pin', 'down'),
  ];
}

export function wrestlingOffers(state: Campaign, who: Fighter): TriOffer[] {
  const { holds } = footingOf(state, who);
  const holders = state.cast.filter((other) => holdBetween(holds, other, who));
  const held = state.cast.filter((other) => holdBetween(holds, who, other));
  const loose = targetsFor(state, who).filter((other) => !holdBetween(holds, who, other));
  const escape = offer('escape', 'free', 'tristat/escape', (form) => ({
    do: 'escape',
    by: who.id,
    holder: form.who('holder', 'ask.holder', holders).id,
    ...askModifiers(form, who),
    holderModifiers: ifAny(form.modifiers('holderModifiers', 'ask.holder-modifiers')),
  }));
  return [
    ...(holders.length > 0 ? [escape] : []),
    ...(held.length > 0 ? holderOffers(state, who, held) : []),
    ...(loose.length > 0 ? grabOffers(state, who, loose) : []),
  ];
}
