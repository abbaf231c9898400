import { characterOf } from '../../../engine/cast.ts';
import { type Award, award, type Growth, paid } from '../../../engine/growth/points.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import { HIGHEST } from '../terms.ts';
import type { CommandOf, Sheet, State, Tassar } from '../types.ts';
import { ratingOf, type Trait } from './skill-checks.ts';

const RULE = 'tassar/experience';

export const costOf = ({ attribute }: Trait): number => (attribute === undefined ? 1 : 4);

export const growth: Growth<Tassar> = {
  rule: RULE,
  pointsOf: ({ experience }) => experience,
  withPoints: (sheet, experience) => ({ ...sheet, experience }),
  isDead: (_state, { status }) => status.dead,
};

export const awardExperience = (state: State, command: Award, io: Host): void =>
  award(growth, state, command, io);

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
  const sheet = { ...paid(growth, learner, costOf(command), io), skills: { ...old.skills } };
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
