import { obstacle, type Obstacle } from '../../../engine/obstacle.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fighter, Status } from '../types.ts';

/** The lowest HP that anyone survives. */
export const LAST_BREATH = -20;

export const freshCombat = (): Status['combat'] => ({
  defences: 0,
  nimble: false,
  subdued: false,
  stance: null,
  aimAt: null,
  fumbled: false,
  shaky: null,
  shakyNext: null,
  inMeleeWith: null,
  alsoInMeleeWith: [],
  lastTarget: null,
});

export const freshStatus = (): Status => ({
  wounds: [],
  epSpent: 0,
  hand: null,
  offHand: null,
  dropped: null,
  alsoDropped: [],
  fired: {},
  prone: false,
  shockRounds: 0,
  incapacitated: false,
  knockedOut: 0,
  tended: false,
  dead: false,
  armourRevealed: false,
  absent: null,
  combat: freshCombat(),
  recovery: { reviveTried: false, untilSurgery: 0, nursedMinutes: 0, restedMinutes: 0 },
});

export function hpLost({ wounds }: Status): number {
  let lost = 0;
  for (const wound of wounds) lost += wound.points;
  return lost;
}

export const hpOf = (state: Campaign, who: Fighter): number => statsOf(state, who).maxHp - hpLost(who.status);

export const epOf = (state: Campaign, who: Fighter): number =>
  Math.max(0, statsOf(state, who).maxEp - who.status.epSpent);

export const isDead = (state: Campaign, who: Fighter): boolean =>
  who.status.dead || hpOf(state, who) < LAST_BREATH;

/** Unconscious or dead. */
export function isDown(state: Campaign, who: Fighter): boolean {
  const { dead, knockedOut, wounds } = who.status;
  return dead || knockedOut > 0 || (wounds.length > 0 && hpOf(state, who) < 0);
}

/** Up, and has neither fled nor given up. */
export const isPresent = (state: Campaign, who: Fighter): boolean =>
  !who.status.absent && !isDown(state, who);

export const hasFled = ({ status }: Fighter): boolean => status.absent === 'fled';

/** Unconscious from wounds, as opposed to a knock-out. */
export const isBelowZero = (state: Campaign, who: Fighter): boolean =>
  hpOf(state, who) < 0 && !isDead(state, who);

export const isDying = (state: Campaign, who: Fighter): boolean =>
  isBelowZero(state, who) && !who.status.tended;

export const isShocked = ({ status }: Fighter): boolean => status.shockRounds !== 0;

export const isIncapacitated = (who: Fighter): boolean => who.status.incapacitated && isShocked(who);

export const isAbsent = ({ scene }: Campaign, who: Fighter): boolean =>
  scene.fight?.absent.includes(who.id) ?? false;

/** tristat/initiative: someone who is revived acts from the next round. */
export function sitOutRound(state: Campaign, who: Fighter): void {
  if (!isAbsent(state, who)) state.scene.fight?.absent.push(who.id);
}

/** morale/withdrawal: those who have given up are still there to be reached. */
export const goneObstacle = ({ scene }: Campaign, who: Fighter): Obstacle | undefined =>
  scene.fight && hasFled(who) ? obstacle('morale/withdrawal', 'bar.gone', who) : undefined;
