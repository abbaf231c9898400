import { characterOf, charactersOf, findCharacter } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import { type Part, part, type Parts } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { Attribute } from '../terms.ts';
import type { Character, Command, CommandOf, State, Status } from '../types.ts';
import { chanceOf, check, opposition, resist, tell } from './check.ts';
import { losesDefence } from './defence.ts';
import { inability, isAble } from './status.ts';

export type Trait = { readonly skill?: string; readonly attribute?: Attribute };

export function ratingOf(state: State, { sheet }: Character, { skill, attribute }: Trait): Rating {
  const derived = derivedOf(state, sheet);
  if (attribute !== undefined && skill === undefined) return derived.checks[attribute];
  if (attribute !== undefined || skill === undefined) return refuse('refusal.skill-or-attribute');
  return findRow(state.tables.skills, skill) ? derived.skill(skill) : refuse('refusal.no-such-skill');
}

export const hasSkill = ({ sheet }: Character, skill: string): boolean =>
  (sheet.skills[skill]?.level ?? 0) > 0;

/** tassar/retry: each earlier try costs 1, until nothing is left of the chance. */
export function retried(io: Host, who: Character, parts: Parts, tries: number): Parts {
  if (tries === 0) return parts;
  const lowered = parts.plus(part('tassar/retry', 'part.retry', -tries));
  barIf(
    io,
    io.tally('chance', who, lowered).total <= 0 && obstacle('tassar/retry', 'bar.no-more-tries', who),
  );
  return lowered;
}

/** tassar/support */
function support(state: State, helper: Character, trait: Trait, io: Host): Part {
  const outcome = check(io, 'support', helper, chanceOf(state, helper, ratingOf(state, helper, trait)));
  const amount = outcome.success ? (outcome.special ? 2 : 1) : 0;
  const tone = outcome.success ? 'success' : 'failure';
  const key = amount === 2 ? 'event.support.special.success' : (`event.support.${tone}` as const);
  io.record?.({
    key,
    rule: 'tassar/support',
    who: helper.id,
    roll: outcome.roll,
    sums: [outcome.need],
    tone,
  });
  return part('tassar/support', say('part.help', { who: nameOf(helper) }), amount);
}

/** tassar/opposed: the passive side rolls first, if it is able to. Gives the active side's chance after that. */
export function oppose(
  state: State,
  active: Character,
  own: Parts,
  passive: Character,
  rating: Rating,
  io: Host,
  kind: 'checks' | 'defences' = 'checks',
): Parts {
  if (!isAble(passive) || (kind === 'defences' && losesDefence(state, passive, io))) return own;
  // A form stops at the first roll, and shows the chance as it stood then.
  io.tally('chance', active, own);
  const outcome = resist(io, 'resist', passive, chanceOf(state, passive, rating, kind));
  tell(io, outcome, {
    key: 'event.resist',
    rule: 'tassar/opposed',
    who: passive.id,
    values: { trait: rating.label },
  });
  return own.plus(opposition('tassar/opposed', 'part.opposed', outcome));
}

type Called = Pick<CommandOf<'check'>, 'skill' | 'attribute' | 'modifiers' | 'difficulty'>;

/** The chance in a check that the GM calls for. */
export const calledChance = (state: State, who: Character, called: Called): Parts =>
  chanceOf(state, who, ratingOf(state, who, called))
    .plus(part('tassar/check', 'part.difficulty', -(called.difficulty ?? 0)))
    .plus(namedParts(called.modifiers));

/** tassar/retry: what a new try after this check would be. */
export function nextTry(called: Called, retry = 0): NonNullable<Status['failedCheck']> {
  const { skill, attribute, modifiers = [], difficulty } = called;
  const trait = skill === undefined ? { attribute } : { skill };
  return { ...trait, retry: retry + 1, modifiers, ...(difficulty ? { difficulty } : {}) };
}

/** tassar/retry: a new try is on the terms that the GM set for the one that failed. */
export function termsOfRetry(state: State, command: Command): Called | undefined {
  if (command.do !== 'check') return undefined;
  const failed = findCharacter(state, command.by)?.status.failedCheck;
  if (!failed || failed.retry !== command.retry) return undefined;
  const { skill, attribute, modifiers, difficulty } = failed;
  return skill === command.skill && attribute === command.attribute ? { modifiers, difficulty } : undefined;
}

/** A check that the GM calls for. It takes nobody's action, even in a fight. */
export function makeCheck(state: State, command: CommandOf<'check'>, io: Host): boolean {
  const { skill, retry = 0 } = command;
  const leader = characterOf(state, command.by);
  const rating = ratingOf(state, leader, command);
  const helpers = charactersOf(state, command.helpers);
  const opponent = command.opponent === undefined ? undefined : characterOf(state, command.opponent);
  if (helpers.includes(leader) || opponent === leader) refuse('refusal.not-oneself');
  const opposing = { skill: command.opponentSkill, attribute: command.opponentAttribute };
  const against =
    opponent && ratingOf(state, opponent, (opposing.skill ?? opposing.attribute) ? opposing : command);

  for (const member of [leader, ...helpers]) {
    barIf(io, inability(member));
    const unskilled = helpers.length > 0 && skill !== undefined && !hasSkill(member, skill);
    barIf(io, unskilled && obstacle('tassar/support', 'bar.unskilled-help', member));
  }
  barIf(io, opponent && inability(opponent));
  const own = retried(io, leader, calledChance(state, leader, command), retry);

  const line = {
    who: leader.id,
    target: opponent?.id,
    rule: 'tassar/check',
    values: { trait: rating.label },
  } as const;
  io.record?.({
    ...line,
    key: opponent ? 'event.check.opposed' : retry > 0 ? 'event.check.again' : 'event.check',
  });
  const helped = own.plusEach(helpers.map((helper) => support(state, helper, command, io)));
  const chance = opponent && against ? oppose(state, leader, helped, opponent, against, io) : helped;
  const outcome = check(io, 'check', leader, chance);
  tell(io, outcome, { ...line, key: 'event.check' });

  const team = helpers.length > 0 && { helpers: helpers.map(({ id }) => id) };
  const failed = { ...nextTry(command, retry), ...team };
  leader.status.failedCheck = outcome.success || opponent ? null : failed;
  return outcome.success;
}
