import { idsOf } from '../../../engine/cast.ts';
import { askDifficulty, askParty } from '../../../engine/checks/fields.ts';
import type { Form } from '../../../engine/form.ts';
import { ifAny } from '../../../engine/form-parts.ts';
import { say } from '../../../engine/text.ts';
import { ATTENDANCE } from '../rules/group-check.ts';
import { canAid } from '../rules/first-aid.ts';
import { hasSkill, ratingOf, type Trait } from '../rules/skill-checks.ts';
import { canHeal } from '../rules/wounds.ts';
import { ATTRIBUTES } from '../terms.ts';
import type { Character, Command, CommandOf, State } from '../types.ts';
import { moveToTouch } from './board-offers.ts';
import {
  ableOthers,
  askAction,
  askModifiers,
  askTrait,
  offer,
  type TassarOffer,
  traitId,
  when,
} from './fields.ts';

const topic: TassarOffer['topic'] = {
  of: (command) => (command.do === 'check' || command.do === 'group-check' ? traitId(command) : undefined),
  picks: (trait) => ({ trait }),
};

function askHelpers(form: Form, state: State, leader: Character, { skill }: Trait): string[] | undefined {
  const canHelp = (member: Character): boolean => skill === undefined || hasSkill(member, skill);
  const friends = ableOthers(state, leader).filter((other) => other.side === leader.side && canHelp(other));
  return canHelp(leader) && friends.length > 0
    ? ifAny(form.several('helpers', 'ask.helpers', friends))
    : undefined;
}

function opposedCheck(form: Form, state: State, active: Character): CommandOf<'check'> {
  const trait = askTrait(form, 'trait', state, active);
  const others = ableOthers(state, active);
  const initial = others.find(({ side }) => side !== active.side)?.id;
  const opponent = form.who('opponent', 'ask.opponent', others, { initial });
  const { skill, attribute } = askTrait(form, 'opponentTrait', state, opponent, trait);
  const against = { opponent: opponent.id, opponentSkill: skill, opponentAttribute: attribute };
  return { do: 'check', by: active.id, ...trait, ...against, modifiers: askModifiers(form) };
}

function retryOffers(state: State, character: Character, rank: TassarOffer['rank']): TassarOffer[] {
  const failed = character.status.failedCheck;
  if (!failed) return [];
  const label = say('offer.retry', {
    trait: ratingOf(state, character, failed).label,
    penalty: -failed.retry,
  });
  const able = idsOf(ableOthers(state, character));
  const helpers = ifAny(failed.helpers?.filter((id) => able.includes(id)) ?? []);
  const command = {
    do: 'check',
    by: character.id,
    ...failed,
    helpers,
    modifiers: ifAny(failed.modifiers),
  } as const;
  const secret = state.believed?.[character.id]?.failedCheck !== undefined;
  return [{ ...offer('retry', 'round', 'tassar/retry', rank, command), label, secret, alone }];
}

function plainCheck(form: Form, state: State, leader: Character): CommandOf<'check'> {
  const trait = askTrait(form, 'trait', state, leader);
  const helpers = askHelpers(form, state, leader, trait);
  const difficulty = askDifficulty(form, true);
  return { do: 'check', by: leader.id, ...trait, helpers, difficulty, modifiers: askModifiers(form) };
}

const alone = (command: Command): Command =>
  command.do === 'check' ? { ...command, helpers: undefined, opponent: undefined } : command;

export const checkOffers = (state: State, character: Character, rank: TassarOffer['rank']): TassarOffer[] => [
  {
    ...offer('check', 'dice', 'tassar/check', rank, (form) => plainCheck(form, state, character)),
    alone,
    topic,
  },
  ...retryOffers(state, character, rank),
  ...when(ableOthers(state, character).length > 0, {
    ...offer('opposed', 'people', 'tassar/opposed', rank, (form) => opposedCheck(form, state, character)),
    alone,
    topic,
  }),
];

function groupCheck(form: Form, state: State, anyone: Character): CommandOf<'group-check'> {
  const traits: Trait[] = [
    ...ATTRIBUTES.map((attribute) => ({ attribute })),
    ...state.tables.skills.map(({ id }) => ({ skill: id })),
  ];
  const options = traits.map((trait) => ({
    id: traitId(trait),
    label: ratingOf(state, anyone, trait).label,
  }));
  const picked = form.one('trait', 'ask.trait', options, { spread: true });
  return {
    do: 'group-check',
    ...traits.find((trait) => traitId(trait) === picked),
    party: askParty(form, state, ATTENDANCE).party,
    difficulty: askDifficulty(form, false),
    modifiers: askModifiers(form),
  };
}

export function groupCheckOffers(state: State): TassarOffer[] {
  const anyone = state.cast.find(ATTENDANCE.canRoll);
  if (!anyone) return [];
  const asking = offer('group-check', 'people', 'tassar/group-check', 'more', (form) =>
    groupCheck(form, state, anyone),
  );
  return [{ ...asking, together: true, topic }];
}

export function firstAidOffers(state: State, medic: Character): TassarOffer[] {
  const hurt = state.cast.filter(
    (each) => canHeal(each) || (each.veil && each.veil.health !== 'unhurt' && !each.status.dead),
  );
  const friends = hurt.filter((each) => each.side === medic.side && canAid(state, medic, each));
  const worst = friends.toSorted((a, b) => b.status.wounds - a.status.wounds)[0];
  const urgent =
    worst !== undefined &&
    hasSkill(medic, 'first-aid') &&
    (state.scene.round === null || worst.status.unconscious);
  return when(
    hurt.length > 0,
    offer('first-aid', 'heal', 'tassar/healing', urgent ? 'main' : 'more', (form) => {
      const patient = form.who('target', 'ask.patient', hurt, { initial: worst?.id });
      const action = askAction(form, state, medic, moveToTouch(state, medic, patient));
      return { do: 'first-aid', target: patient.id, ...action, modifiers: askModifiers(form) };
    }),
  );
}

export const otherActionOffer = (state: State, actor: Character): TassarOffer =>
  offer('other-action', 'other', 'tassar/turn', 'more', (form) => {
    const what = form.words('what', 'ask.what') || undefined;
    const checked = form.toggle('checked', 'ask.checked');
    const check = checked ? { ...askTrait(form, 'trait', state, actor), modifiers: askModifiers(form) } : {};
    return { do: 'other-action', what, ...check, ...askAction(form, state, actor) };
  });
