import { ammunitionLeft, spendAmmunition } from '../../../engine/belongings/ammunition.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';
import { isRanged } from './weapons.ts';

// tristat/reload and belongings/ammunition. What is counted is spare magazines, or loose rounds for a weapon that is
// loaded round by round. One that holds a single shot has nothing apart from the count, and pays when it is fired.

/** Whether there is anything to load it with. */
export function hasSpare(state: Campaign, who: Fighter, weapon: Weapon, twin = false): boolean {
  const inOtherHand = twin && isCountedByShot(weapon) ? shotsLeft(state, who, weapon) : 0;
  return ammunitionLeft(state, who, weapon.id) > inOtherHand;
}

/** What was left in the old magazine is lost with it. A load that the GM forces comes from nowhere. */
export function load(state: Campaign, who: Fighter, weapon: Weapon, twin: boolean, most = Infinity): void {
  const loaded = loadedIn(who, weapon, twin);
  const spare = ammunitionLeft(state, who, weapon.id) || Infinity;
  const rounds = Math.min(weapon.shots - loaded, weapon.roundByRound ? Math.min(most, spare) : Infinity);
  setShots(who, weapon, twin, loaded + rounds);
  if (!isCountedByShot(weapon)) spendAmmunition(state, who, weapon.id, weapon.roundByRound ? rounds : 1);
}

export function fire(state: Campaign, who: Fighter, weapon: Weapon, twin: boolean, rounds: number): void {
  if (weapon.shots > 0) setShots(who, weapon, twin, loadedIn(who, weapon, twin) - rounds);
  if (isCountedByShot(weapon)) spendAmmunition(state, who, weapon.id, rounds);
}

/** With time to spare all is loaded, but nobody throws away a counted magazine with shots in it. Gives what took some. */
export function loadAtLeisure(state: Campaign, who: Fighter): Weapon[] {
  const counted = (who.items ? [...new Set(who.sheet.weapons)] : [])
    .flatMap((id) => findRow(state.tables.weapons, id) ?? [])
    .filter((weapon) => weapon.shots > 1 && ammunitionLeft(state, who, weapon.id) < Infinity);
  const magazines = counted.flatMap((weapon) =>
    [false, true].map((twin) => ({ weapon, twin, loaded: loadedIn(who, weapon, twin) })),
  );
  who.status.fired = {};
  const reloaded = new Set<Weapon>();
  for (const { weapon, twin, loaded } of magazines) {
    if (loaded === weapon.shots) continue;
    setShots(who, weapon, twin, loaded);
    if (!hasSpare(state, who, weapon) || (loaded > 0 && !weapon.roundByRound)) continue;
    load(state, who, weapon, twin);
    reloaded.add(weapon);
  }
  return [...reloaded];
}

/** The key of a weapon's ammunition. The second of a matched pair has a magazine of its own. */
const magazineOf = (weapon: Weapon, twin: boolean): string => (twin ? `${weapon.id}/2` : weapon.id);

export const loadedIn = ({ status }: Fighter, weapon: Weapon, twin = false): number =>
  Math.max(0, weapon.shots - (status.fired[magazineOf(weapon, twin)] ?? 0));

/** belongings/ammunition: three grenades or bolts are three shots, counting the one that is ready. */
export const isCountedByShot = (weapon: Weapon): boolean =>
  weapon.shots === 1 || (weapon.shots === 0 && isRanged(weapon));

/** Before it must be reloaded. It is `Infinity` for what takes no ammunition. */
export function shotsLeft(state: Campaign, who: Fighter, weapon: Weapon, twin = false): number {
  const loaded = weapon.shots > 0 ? loadedIn(who, weapon, twin) : Infinity;
  if (who.items === undefined || !isCountedByShot(weapon)) return loaded;
  const inOtherHand = twin ? Math.min(1, shotsLeft(state, who, weapon)) : 0;
  return Math.min(loaded, ammunitionLeft(state, who, weapon.id) - inOtherHand);
}

export const isEmpty = (state: Campaign, who: Fighter, weapon: Weapon, twin = false): boolean =>
  shotsLeft(state, who, weapon, twin) === 0;

export function setShots(who: Fighter, weapon: Weapon, twin: boolean, shots: number): void {
  who.status.fired[magazineOf(weapon, twin)] = weapon.shots - Math.max(0, Math.min(weapon.shots, shots));
}
