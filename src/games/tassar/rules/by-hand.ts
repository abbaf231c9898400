import { isPlaced } from '../../../engine/board/survey.ts';
import { characterOf } from '../../../engine/cast.ts';
import { copy } from '../../../engine/fork.ts';
import type { Host } from '../../../engine/host.ts';
import { obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { keyFor, listOf } from '../../../engine/text.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { surveyFor } from './board.ts';
import { goDown, harm } from './harm.ts';
import { riskInjury } from './injury.ts';
import { endLapsedLinks, runOff } from './links.ts';
import { disengage, engage } from './melee.ts';
import { areAtBlows } from './reach.ts';
import { takeOnBoard } from './riding.ts';
import { conditionAt, isDown } from './status.ts';
import { regroup } from './tidy.ts';
import { take, weaponNamed } from './weapons.ts';

/** The GM's direct harm, past armour. */
export function damage(state: State, { who, amount }: CommandOf<'damage'>, io: Host): void {
  harm(state, characterOf(state, who), amount, 'tassar/wounds', io);
}

export function callInjuryRisk(state: State, { who }: CommandOf<'injury-risk'>, io: Host): void {
  const victim = characterOf(state, who);
  if (victim.status.dead) refuse('refusal.dead');
  io.record?.({ key: 'event.injury', rule: 'tassar/serious-injury', who });
  riskInjury(state, victim, io);
}

/** board/reach: such a melee would end as soon as it began. */
function requireAtBlows(state: State, one: Character, other: Character): void {
  const survey = surveyFor(state);
  if (survey && isPlaced(one) && isPlaced(other) && !areAtBlows(survey, one, other))
    refuse(obstacle('board/reach', 'bar.beyond-reach', other).reason, 'board/reach');
}

/** Sets what is given. New wounds bring their condition along, unless that is given too. */
export function setStatus(state: State, command: CommandOf<'set-status'>, io: Host): void {
  const { do: _do, who, ...fields } = command;
  const { engaged, carrier, inHand, wounds, absent } = fields;
  const character = characterOf(state, who);
  const { status, sheet } = character;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (given.length === 0) refuse('refusal.no-change');
  if (engaged?.includes(who)) refuse('refusal.not-oneself');
  for (const id of engaged ?? []) requireAtBlows(state, character, characterOf(state, id));
  const changed = listOf(given.map(([field]) => keyFor('field', field)));
  const key = given.length === 1 && absent ? (`event.${absent}` as const) : 'event.status-set';
  io.record?.({ key, who, values: { changed } });

  const wasUp = !isDown(character);
  if (wounds !== undefined) Object.assign(status, conditionAt(state, sheet, wounds));
  Object.assign(status, copy(Object.fromEntries(given.filter(([field]) => field !== 'engaged'))));
  if (status.dead) status.unconscious = false;
  if (!status.unconscious) status.wakesAt = null;
  if (inHand) take(character, weaponNamed(state, inHand));
  if (fields.flying) status.carrier = null;
  if (carrier) takeOnBoard(state, character, characterOf(state, carrier));
  if (wasUp && isDown(character)) goDown(state, character, io);
  if (absent === 'fled') runOff(state, character);
  if (engaged) disengage(state, character);
  for (const id of engaged ?? []) engage(state, character, characterOf(state, id));
  if (state.scene.round === null) Object.assign(status, { acted: false, moved: false });
  endLapsedLinks(state);
  regroup(state, io);
}
