import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Parts } from '../../../engine/sum.ts';
import { skillParts, fitting, skillName } from '../skills.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, CommandOf, Fighter, Stat } from '../types.ts';
import { barIfUnable } from './ability.ts';
import { heldPart } from './holds.ts';
import { chosenParts, sceneParts, rollUnder, SHOCKED, told } from './roll.ts';
import { isShocked } from './status.ts';

type Topic = { readonly stat: Stat; readonly skill?: string; readonly fits?: readonly string[] };

/** The number for a roll that is neither an attack nor a defence. */
export function checkParts(
  state: Campaign,
  who: Fighter,
  { stat, skill, fits }: Topic,
  shocked = isShocked(who),
): Parts {
  const { base } = statsOf(state, who);
  return base[stat]
    .plus(skill !== undefined && skillParts(state, who, skill, fits))
    .plus(skill === 'acrobatics' && heldPart(state, state.scene.holds, who, false))
    .plus(shocked && SHOCKED)
    .plus(sceneParts(state, 'checks'));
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
  const parts = checkParts(state, who, { stat, skill, fits: fitting(specialisation) }).plus(
    chosenParts(who, command),
  );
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
