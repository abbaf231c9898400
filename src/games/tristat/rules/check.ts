import { characterOf } from '../../../engine/cast.ts';
import { askEveryone, type GroupCheck, type Verdicts } from '../../../engine/checks/group-check.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Parts } from '../../../engine/sum.ts';
import type { Text } from '../../../engine/text.ts';
import { skillParts, fitting, skillName } from '../skills.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, CommandOf, Fighter, Stat, TriStat } from '../types.ts';
import { barIfUnable, canRoll } from './ability.ts';
import { heldPart } from './holds.ts';
import {
  bearerParts,
  type Check,
  chosenParts,
  onRoll,
  sceneParts,
  rollUnder,
  SHOCKED,
  told,
} from './roll.ts';
import { isDead, isShocked } from './status.ts';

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
    .plus(bearerParts(state, who, 'checks'))
    .plus(sceneParts(state, 'checks'));
}

/** What a skill that a rule calls for rolls against, even if the group has taken its row out. */
export const statFor = (state: Campaign, skill: string, otherwise: Stat): Stat =>
  findRow(state.tables.skills, skill)?.stat ?? otherwise;

type Called = Omit<CommandOf<'check'>, 'do' | 'by'>;

const statOf = (state: Campaign, { stat, skill }: Called): Stat =>
  stat ?? findRow(state.tables.skills, skill)?.stat ?? refuse('refusal.check-what');

const nameOfCheck = (state: Campaign, called: Called): Text =>
  called.skill === undefined ? `field.${statOf(state, called)}` : skillName(state.tables, called.skill);

function rollCalled(state: Campaign, who: Fighter, called: Called, io: Host): Check {
  const { skill, specialisation, difficulty = 0 } = called;
  const parts = checkParts(state, who, { stat: statOf(state, called), skill, fits: fitting(specialisation) })
    .plus(onRoll('tristat/roll', 'part.difficulty', difficulty))
    .plus(chosenParts(who, called));
  const result = rollUnder('check', who, parts, io);
  io.record?.(told('event.roll', 'tristat/roll', result));
  return result;
}

/** A plain check. The GM calls for it, so it costs no action. */
export function check(state: Campaign, command: CommandOf<'check'>, io: Host): boolean {
  const who = characterOf(state, command.by);
  const what = nameOfCheck(state, command);
  barIfUnable(state, who, io);
  io.record?.({ key: 'event.check', who: who.id, values: { what }, rule: 'tristat/roll' });
  return rollCalled(state, who, command, io).success;
}

export const attendanceIn = (state: Campaign): Pick<GroupCheck<TriStat>, 'isThere' | 'canRoll'> => ({
  isThere: (who) => !isDead(state, who) && who.status.absent !== 'fled',
  canRoll: (who) => canRoll(state, who),
});

const hasFeature = ({ sheet }: Fighter, name: string): boolean =>
  sheet.features.some((feature) => feature.name === name);

/** Those of the features named for several that count for one of them. One that nobody has is left in, to be refused. */
export const featuresAmong = (
  state: Campaign,
  who: Fighter,
  names?: readonly string[],
): string[] | undefined =>
  names?.filter((name) => hasFeature(who, name) || !state.cast.some((each) => hasFeature(each, name)));

/** tristat/group-check */
export function groupCheck(state: Campaign, command: CommandOf<'group-check'>, io: Host): Verdicts {
  return askEveryone(
    state,
    {
      ...attendanceIn(state),
      rule: 'tristat/group-check',
      what: nameOfCheck(state, command),
      party: command.party,
      check(who) {
        const { success, critical, fumble } = rollCalled(
          state,
          who,
          { ...command, features: featuresAmong(state, who, command.features) },
          io,
        );
        return { success, remark: critical ? 'remark.double-one' : fumble ? 'remark.double-six' : undefined };
      },
    },
    io,
  );
}
