import { askDifficulty, askParty } from '../../../engine/checks/fields.ts';
import { optionsOf } from '../../../engine/form-parts.ts';
import type { FieldOption, Form } from '../../../engine/form.ts';
import { rowName } from '../../../engine/text.ts';
import { attendanceIn } from '../rules/check.ts';
import { isForFights, levelOf, specialisationName } from '../skills.ts';
import { STATS } from '../terms.ts';
import type { Campaign, Command, Fighter } from '../types.ts';
import { askModifiers, offer, type TriOffer } from './fields.ts';

const SKILL = 'skill:';

function topicOf(command: Command): string | undefined {
  if (command.do !== 'check' && command.do !== 'group-check') return undefined;
  return command.skill === undefined ? command.stat : SKILL + command.skill;
}

function askSpecialisation(form: Form, rollers: readonly Fighter[], skill: string): string | undefined {
  const known = new Set(rollers.flatMap(({ sheet }) => sheet.skills[skill]?.specialisations ?? []));
  // Among several, a row that came and went with the skill would move the skills under a finger.
  const settings = { extra: rollers.length > 1 };
  return [...known].filter((text, at) =>
    form.toggle(`specialisation-${at}`, specialisationName(text), settings),
  )[0];
}

export function checkOffer({ tables }: Campaign, who: Fighter): TriOffer {
  const skills = tables.skills.toSorted((a, b) => levelOf(who, b.id) - levelOf(who, a.id));
  const bases = optionsOf('check', [...STATS, skills.length > 0 && 'skill']);
  const askSkill = (form: Form): { skill: string; specialisation: string | undefined } => {
    const options = skills.map((row) => ({ id: row.id, label: rowName('skills', row) }));
    const initial = skills.find((row) => !isForFights(row))?.id;
    const skill = form.one('skill', 'check.skill', options, { initial });
    return { skill, specialisation: askSpecialisation(form, [who], skill) };
  };
  const check = offer('check', 'dice', 'tristat/roll', (form) => {
    const stat = form.one('stat', 'ask.roll-for', bases);
    const what = stat === 'skill' ? askSkill(form) : { stat };
    return {
      do: 'check',
      by: who.id,
      ...what,
      difficulty: askDifficulty(form, true),
      ...askModifiers(form, who),
    };
  });
  const picks = (topic: string): Record<string, string> =>
    topic.startsWith(SKILL) ? { stat: 'skill', skill: topic.slice(SKILL.length) } : { stat: topic };
  return { ...check, topic: { of: topicOf, picks } };
}

export function groupCheckOffers(state: Campaign): TriOffer[] {
  const attendance = attendanceIn(state);
  if (!state.cast.some(attendance.canRoll)) return [];
  const asking = offer('group-check', 'people', 'tristat/group-check', (form) => {
    const options: FieldOption[] = [
      ...optionsOf('check', STATS),
      ...state.tables.skills
        .toSorted((a, b) => Number(isForFights(a)) - Number(isForFights(b)))
        .map((row) => ({ id: SKILL + row.id, label: rowName('skills', row) })),
    ];
    const trait = form.one('trait', 'ask.roll-for', options, { spread: true });
    const { party, candidates } = askParty(form, state, attendance);
    const stat = STATS.find((each) => each === trait);
    const skill = trait.slice(SKILL.length);
    const what = stat ? { stat } : { skill, specialisation: askSpecialisation(form, candidates, skill) };
    const difficulty = askDifficulty(form, false);
    return { do: 'group-check', ...what, party, difficulty, ...askModifiers(form, ...candidates) };
  });
  return [{ ...asking, together: true, topic: { of: topicOf, picks: (trait) => ({ trait }) } }];
}
