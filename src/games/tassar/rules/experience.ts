import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { refuse } from '../../../engine/refusal.ts';
import { listOf, nameOf, say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import { HIGHEST } from '../terms.ts';
import type { CommandOf, Sheet, State } from '../types.ts';
import { partyOf } from './healing.ts';
import { ratingOf, type Trait } from './skill-checks.ts';
import { barIf, obstacle } from './status.ts';

const RULE = 'tassar/experience';

export const costOf = ({ attribute }: Trait): number => (attribute === undefined ? 1 : 4);

export function awardExperience(state: State, command: CommandOf<'award-experience'>, io: Host): void {
  const { points = 1 } = command;
  const party = partyOf(state, command.party);
  if (party.length === 0) refuse('refusal.nobody');
  for (const character of party) {
    const { sheet } = character;
    character.sheet = { ...sheet, experience: Math.min(LIMITS.number, sheet.experience + points) };
  }
  io.record?.({
    key: 'event.experience',
    rule: RULE,
    values: { names: listOf(party.map(nameOf)), count: points },
  });
}

/** The skills whose typed chance doesn't follow by itself when this is raised. */
export const typedSkills = (state: State, sheet: Sheet, { skill, attribute }: Trait): string[] =>
  Object.entries(sheet.skills)
    .filter(
      ([id, { chance }]) =>
        chance !== undefined && (id === skill || derivedOf(state, sheet).skill(id).attribute === attribute),
    )
    .map(([id]) => id);

/** tassar/experience */
export function improve(state: State, command: CommandOf<'improve'>, io: Host): void {
  const { skill, attribute, chances } = command;
  const learner = characterOf(state, command.by);
  const { label } = ratingOf(state, learner, command);
  const old = learner.sheet;
  barIf(io, old.experience < costOf(command) && obstacle(RULE, 'bar.no-experience', learner));

  const sheet = {
    ...old,
    skills: { ...old.skills },
    experience: Math.max(0, old.experience - costOf(command)),
  };
  const level = 1 + (attribute ? old[attribute] : (old.skills[skill ?? '']?.level ?? 0));
  if (level > HIGHEST) refuse('refusal.highest', RULE);
  if (attribute) sheet[attribute] = level;
  if (skill) sheet.skills[skill] = { ...old.skills[skill], level };
  for (const id of typedSkills(state, old, command)) {
    const missing = say('refusal.new-chance', { skill: derivedOf(state, old).skill(id).label });
    sheet.skills[id] = {
      level: sheet.skills[id]?.level ?? 0,
      chance: chances?.[id] ?? refuse(missing, RULE),
    };
  }
  learner.sheet = sheet;
  const value = attribute ? derivedOf(state, sheet).attributes[attribute] : level;
  const key = attribute ? 'event.improved.attribute' : 'event.improved.skill';
  io.record?.({ key, rule: RULE, who: learner.id, values: { trait: label, value }, tone: 'success' });
}
