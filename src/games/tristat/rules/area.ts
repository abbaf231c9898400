import { requireOnBoard } from '../../../engine/board/moves.ts';
import { surveyOf } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { characterOf, charactersOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { isStandIn } from '../../../engine/rows.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { part } from '../../../engine/sum.ts';
import { listOf, nameOf } from '../../../engine/text.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import { areaOf, livingIn } from './board/measure.ts';
import { boardRules } from './board/view.ts';
import { injuryFrom, rollDamage, rollMultiplier } from './damage.ts';
import { barWrongDefence, defend, type DefenceOrders, stops } from './defence.ts';
import { forgetMisses } from './endings.ts';
import { harm } from './harm.ts';
import { threatOf } from './strike.ts';
import { namedWeapon, weaponName } from './weapons.ts';

const DEFENDED = part('tristat/area', 'part.defended', 2, 'halve');

type Explosion = {
  readonly by: Fighter | undefined;
  readonly weapon: Weapon;
  readonly victims: readonly Fighter[];
  readonly critical: boolean;
  readonly orders: DefenceOrders & { readonly sheltered?: readonly CharacterId[] };
};

/** For a list that a command gives. */
export const everyonePicked = (state: Campaign, ids: readonly CharacterId[] = []): Fighter[] =>
  ids.length === 0 ? refuse('refusal.nobody-picked') : charactersOf(state, ids);

/** board/area. It reads the same whether or not anyone hidden is caught, and is seen even if the thrower isn't. */
export function tellCaught(
  weapon: Weapon,
  at: Point,
  victims: readonly Fighter[],
  centre: Fighter | undefined,
  io: Host,
): void {
  if (!io.record) return;
  const area = areaOf(weapon, at);
  const seen = victims.filter(({ hidden }) => !hidden);
  io.record({
    key: seen.length > 0 ? 'event.caught' : 'event.caught.nobody',
    target: centre?.id,
    values: { radius: area.radius, names: listOf(seen.map(nameOf)) },
    rule: 'board/area',
    standIn: weapon.radius === 0 || isStandIn(weapon, 'radius'),
    measured: true,
    motion: area,
  });
}

/** board/optional: a list that is given wins. */
export function caughtByBlast(
  state: Campaign,
  weapon: Weapon,
  { at, targets }: CommandOf<'blast'>,
): Fighter[] {
  const survey = surveyOf(boardRules, state);
  if (!at || !survey) return everyonePicked(state, targets);
  return targets ? charactersOf(state, targets) : livingIn(survey, areaOf(weapon, at));
}

/**
 * One damage roll for all. It comes first, so that everyone can then defend at the same time. It is made for nobody too,
 * or it would tell that someone is hidden there.
 */
export function explode(state: Campaign, explosion: Explosion, io: Host): void {
  const { by, weapon, victims, critical, orders } = explosion;
  const threat = threatOf(weapon, orders);
  const amount = rollDamage(state, by, weapon, io);
  const multiplier = critical && by ? rollMultiplier(by, io) : 1;
  io.each(victims, (victim) => {
    const defence = defend(state, victim, threat, critical, io);
    const helped = stops(defence, critical);
    if (helped && (defence?.critical || orders.sheltered?.includes(victim.id)))
      return io.record?.({ key: 'event.avoids-blast', who: victim.id, rule: 'tristat/area' });
    const halvings = helped ? DEFENDED : undefined;
    const blow = { amount, halvings, penetration: weapon.penetration, throughGap: false };
    const hit = { multiplier: multiplier + (defence?.fumble ? 1 : 0), hits: 1 };
    harm(state, victim, [injuryFrom(state, victim, blow, hit, io)], io);
  });
}

/** The GM's explosion with no attack roll: a trap, or the place where a miss has landed. */
export function blast(state: Campaign, command: CommandOf<'blast'>, io: Host): void {
  const weapon = { ...namedWeapon(state, command.weapon), area: true };
  const by = command.thrower === undefined ? undefined : characterOf(state, command.thrower);
  if (command.at) requireOnBoard(state.board, command.at);
  const victims = caughtByBlast(state, weapon, command);
  for (const victim of victims) barWrongDefence(state, victim, threatOf(weapon, command), io);
  io.record?.({ key: 'event.blast', values: { weapon: weaponName(weapon) }, rule: 'tristat/area' });
  if (command.at) tellCaught(weapon, command.at, victims, undefined, io);
  forgetMisses(state, (miss) => miss.thrower === command.thrower && miss.weapon === weapon.id);
  explode(state, { by, weapon, victims, critical: false, orders: command }, io);
}
