import { characterOf, charactersOf } from '../../../engine/cast.ts';
import { runOut } from '../../../engine/conditions/countdown.ts';
import { banOn, barIfForbidden } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { type CharacterId, isHero } from '../../../engine/state.ts';
import { NO_PARTS } from '../../../engine/sum.ts';
import { duration } from '../../../engine/text.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { check, skillChance, tell } from './check.ts';
import { advanceClock, minutesIn, requireCalm, wakingTime } from './clock.ts';
import { conditions } from './conditions.ts';
import { aid, canAid } from './first-aid.ts';
import { hasSkill } from './skill-checks.ts';
import { inability, isDown } from './status.ts';
import { canHeal, heal, wake } from './wounds.ts';

const RULE = 'tassar/healing';
export const NIGHT_HOURS = 8;

/** Left out, the party is the living heroes. */
export const partyOf = (state: State, ids?: readonly CharacterId[]): Character[] =>
  ids ? charactersOf(state, ids) : state.cast.filter((each) => isHero(each) && !each.status.dead);

/** One who has fainted in the camp will be awake by then. */
function helper(
  state: State,
  id: CharacterId | undefined,
  party: readonly Character[],
  io: Host,
): Character | undefined {
  if (id === undefined) return undefined;
  const character = characterOf(state, id);
  barIf(io, !(character.status.unconscious && party.includes(character)) && inability(character));
  // One that is counted in rounds will be over, too.
  if (banOn(state, character, 'noAction')?.effect.rounds === undefined)
    barIfForbidden(state, character, 'noAction', io);
  return character;
}

function requireCook(cook: Character | undefined, io: Host): void {
  barIf(io, cook && !hasSkill(cook, 'cooking') && obstacle(RULE, 'bar.no-cook', cook));
}

function serve(state: State, cook: Character, party: readonly Character[], io: Host): boolean {
  const line = { key: 'event.meal', rule: RULE, who: cook.id } as const;
  io.record?.(line);
  const outcome = check(io, 'cooking', cook, skillChance(state, cook, 'cooking'));
  tell(io, outcome, line);
  if (!outcome.success) return false;
  for (const eater of party) if (!isDown(eater)) heal(state, eater, 1, { key: 'event.fed' }, io);
  return true;
}

export function meal(state: State, command: CommandOf<'meal'>, io: Host): boolean {
  const cook = characterOf(state, command.by);
  barIf(io, inability(cook));
  barIfForbidden(state, cook, 'noAction', io);
  requireCook(cook, io);
  requireCalm(state, true, io);
  return serve(state, cook, partyOf(state, command.party), io);
}

function tend(state: State, carer: Character, patient: Character, io: Host): void {
  const outcome = check(io, 'medicine', carer, skillChance(state, carer, 'medicine'));
  tell(io, outcome, { key: 'event.care', rule: RULE, who: carer.id, target: patient.id });
  if (outcome.success) heal(state, patient, patient.status.wounds, { key: 'event.well-again' }, io);
}

/** Waits for the fainted to wake. Gives the minutes that it takes. */
function bringRound(state: State, party: readonly Character[], io: Host): number {
  let wait = 0;
  for (const sleeper of party.filter(({ status }) => status.unconscious)) {
    wait = Math.max(wait, wakingTime(state, sleeper, io) - state.clock);
    wake(state, sleeper, io);
  }
  return wait;
}

/**
 * tassar/healing for the whole party: the fainted wake, and then come first aid, a meal, rest, and care for those whom
 * rest hasn't healed. If no party is named, nobody is left out of the rest.
 */
export function camp(state: State, command: CommandOf<'camp'>, io: Host): void {
  const { hours = NIGHT_HOURS } = command;
  const party = partyOf(state, command.party);
  const helpers = [command.firstAid, command.cook, command.carer].map((id) => helper(state, id, party, io));
  requireCalm(state, true, io);
  requireCook(helpers[1], io);
  barIf(io, helpers[2] && hours < NIGHT_HOURS && { rule: RULE, reason: 'bar.short-night' });

  const minutes = minutesIn(hours);
  io.record?.({ key: 'event.camp', rule: RULE, values: { time: duration(minutes) }, tone: 'heading' });
  for (const each of state.cast) {
    if (party.some(({ id }) => id === each.id || id === each.status.carrier)) each.status.carrier = null;
  }
  const living = state.cast.filter(({ status }) => !status.dead);
  runOut(conditions, state, io);
  const [medic, cook, carer] = helpers.map((each) =>
    each?.status.dead && living.includes(each) ? undefined : each,
  );
  const wait = bringRound(state, party, io);
  for (const patient of party)
    if (medic && canAid(state, medic, patient)) aid(state, medic, patient, NO_PARTS, io);
  if (cook) serve(state, cook, party, io);
  advanceClock(state, Math.max(minutes, wait), command.party ? party : state.cast, io);
  for (const patient of party) if (carer && canHeal(patient)) tend(state, carer, patient, io);
}
