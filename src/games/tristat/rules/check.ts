import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Part } from '../../../engine/sum.ts';
import { addSkill, fitting, skillName } from '../skills.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, CommandOf, Fighter, Stat } from '../types.ts';
import { barIfUnable } from './ability.ts';
import { addHeld } from './holds.ts';
import { addChosen, addScene, rollUnder, SHOCKED, told } from './roll.ts';
import { isShocked } from './status.ts';

type Topic = { readonly stat: Stat; readonly skill?: string; readonly fits?: readonly string[] };

/** The number for a roll that is neither an attack nor a defence. */
export function checkParts(state: Campaign, who: Fighter, topic: Topic, shocked = isShocked(who)): Part[] {
  const parts = [statsOf(state, who).base[topic.stat]];
  if (topic.skill !== undefined) addSkill(parts, state, who, topic.skill, topic.fits);
  if (topic.skill === 'acrobatics') addHeld(parts, state, state.scene.holds, who, false);
  if (shocked) parts.push(SHOCKED);
  addScene(parts, state, 'checks');
  return parts;
}

/** What a skill that a rule calls for rolls against, even if the group has taken its row out. */
export const statFor = (state: Campaign, skill: string, otherwise: Stat): Stat =>
  findRow(state.tables.skills, skill)?.stat ?? otherwise;

/** A plain check. The GM calls for it, so it costs no action. */
export function check(state: Campaign, command: CommandOf<'check'>, io: Host): boolean {
  const { by, skill, specialisation } = command;
  const who = characterOf(state, by);
  const stat = command.stat ?? findRow(state.tables.skills, skill)?.stat ?? refuse('refusal.check-what');
  barIfUnable(state, who, io);
  const parts = checkParts(state, who, { stat, skill, fits: fitting(specialisation) });
  addChosen(parts, who, command);
  io.record?.({
    key: 'event.check',
    who: by,
    values: { what: skill === undefined ? `field.${stat}` : skillName(state.tables, skill) },
    rule: 'tristat/roll',
  });
  const result = rollUnder('check', who, parts, io);
  io.record?.(told('event.roll', 'tristat/roll', result));
  return result.success;
}
