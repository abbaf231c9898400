import { ammunitionLeft, outOfAmmunition } from '../../../engine/belongings/ammunition.ts';
import type { Obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import type { RuleId } from '../../../engine/state.ts';
import { type MessageKey, nameOf, rowName, say, type Text } from '../../../engine/text.ts';
import { type Arm, type Derived, derivedOf, type SkillRating } from '../derived.ts';
import { cellPart } from '../parts.ts';
import { MELEE_SKILLS, type MeleeSkill } from '../terms.ts';
import type { Character, State, Weapon } from '../types.ts';

const EVERYONE_HAS = ['fist', 'kick'];

export const weaponName = (weapon: Weapon): Text => rowName('weapons', weapon);

export const isMelee = (weapon: Weapon): boolean => weapon.skill === 'melee';

export const isThrown = (weapon: Weapon): boolean => weapon.skill === 'throwing';

export const ruleOf = (weapon: Weapon): RuleId => (isMelee(weapon) ? 'tassar/melee' : 'tassar/ranged');

const outdoes = (skill: SkillRating, other: SkillRating): boolean =>
  skill.level > 0 && skill.total > other.total;

/** The best of the skills that fit the weapon. One that has never been learnt is used only if asked for. */
function bestSkill(derived: Derived, weapon: Weapon): SkillRating {
  if (!isMelee(weapon)) return derived.skill(weapon.skill);
  const { melee, boxing, fencing, brawling } = derived.fighting;
  let found = melee;
  if (skillFits('fencing', weapon) && outdoes(fencing, found)) found = fencing;
  if (skillFits('boxing', weapon) && outdoes(boxing, found)) found = boxing;
  return skillFits('brawling', weapon) && outdoes(brawling, found) ? brawling : found;
}

function takeUp(derived: Derived, weapon: Weapon): Arm {
  const attackValue = cellPart(ruleOf(weapon), 'weapons', weapon, 'attackValue');
  const arm = { weapon, skill: bestSkill(derived, weapon), attackValue };
  if (findRow(derived.tables.weapons, weapon.id) === weapon) derived.arms.push(arm);
  return arm;
}

export function armOf(state: State, { sheet }: Pick<Character, 'sheet'>, weapon: Weapon): Arm {
  const derived = derivedOf(state, sheet);
  return derived.arms.find((arm) => arm.weapon === weapon) ?? takeUp(derived, weapon);
}

/** Looks first among the few that they have fought with, which is quicker than the table. */
export const findWeapon = (state: State, { sheet }: Character, id: string | null): Weapon | undefined =>
  derivedOf(state, sheet).arms.find((arm) => arm.weapon.id === id)?.weapon ??
  findRow(state.tables.weapons, id);

export const weaponInHand = (state: State, character: Character): Weapon | undefined =>
  findWeapon(state, character, character.status.inHand);

const rowsOf = (state: State, ids: readonly string[]): Weapon[] =>
  [...new Set(ids)].flatMap((id) => findRow(state.tables.weapons, id) ?? []);

/** All that they could fight with, if need be after drawing it. */
export const weaponsOf = (state: State, { sheet, status }: Character): Weapon[] =>
  rowsOf(state, [
    ...(status.inHand === null ? [] : [status.inHand]),
    ...sheet.weapons,
    ...EVERYONE_HAS,
  ]).filter(({ id }) => !status.dropped.includes(id));

export const droppedWeapons = (state: State, { status }: Character): Weapon[] =>
  rowsOf(state, status.dropped);

export const weaponNamed = (state: State, id: string | null | undefined): Weapon =>
  findRow(state.tables.weapons, id) ?? refuse('refusal.no-such-weapon');

/** What is part of the body or thrown with a free paw is used without being drawn. */
export const needsDrawing = (weapon: Weapon): boolean => !weapon.natural && !isThrown(weapon);

export function actionsToReady({ status }: Character, weapon: Weapon): number {
  return status.unready.find((each) => each.weapon === weapon.id)?.actions ?? 0;
}

/** tassar/reload: a throw leaves the paw empty, so all that is thrown is readied as one. */
export function setUnready(
  state: State,
  { sheet, status }: Character,
  weapon: Weapon,
  actions: number,
): void {
  const alike = isThrown(weapon) ? rowsOf(state, [weapon.id, ...sheet.weapons]).filter(isThrown) : [weapon];
  status.unready = status.unready.filter((each) => !alike.some(({ id }) => id === each.weapon));
  if (actions > 0) status.unready.push(...alike.map(({ id }) => ({ weapon: id, actions })));
}

export const aboutWeapon = (rule: RuleId, key: MessageKey, who: Character, weapon: Weapon): Obstacle => ({
  rule,
  reason: say(key, { who: nameOf(who), weapon: weaponName(weapon) }),
});

export function notCarried(character: Character, weapon: Weapon): Obstacle | undefined {
  const { sheet, status } = character;
  if (status.inHand === weapon.id) return undefined;
  if (status.dropped.includes(weapon.id)) return aboutWeapon('tassar/turn', 'bar.dropped', character, weapon);
  const carried = sheet.weapons.includes(weapon.id) || EVERYONE_HAS.includes(weapon.id);
  return carried ? undefined : aboutWeapon('tassar/melee', 'bar.not-carried', character, weapon);
}

export const lacksMount = ({ status }: Character, weapon: Weapon): boolean =>
  weapon.mounted && status.carrier === null;

export const mustDraw = ({ status }: Character, weapon: Weapon): boolean =>
  status.inHand !== weapon.id && needsDrawing(weapon);

/** belongings/ammunition: every shot or throw takes one. */
export const hasRunOut = (state: State, character: Character, weapon: Weapon): boolean =>
  ammunitionLeft(state, character, weapon.id) === 0 && !isMelee(weapon);

export const noAmmunition = (state: State, character: Character, weapon: Weapon): Obstacle | undefined =>
  hasRunOut(state, character, weapon)
    ? { rule: 'belongings/ammunition', reason: outOfAmmunition(character, weaponName(weapon)) }
    : undefined;

/** Outside a fight there is time to draw and to reload. */
export function weaponObstacle(state: State, character: Character, weapon: Weapon): Obstacle | undefined {
  const missing = notCarried(character, weapon) ?? noAmmunition(state, character, weapon);
  if (missing) return missing;
  if (lacksMount(character, weapon)) return aboutWeapon('tassar/melee', 'bar.not-mounted', character, weapon);
  if (state.scene.round === null) return undefined;
  if (mustDraw(character, weapon)) {
    return aboutWeapon('tassar/turn', 'bar.not-drawn', character, weapon);
  }
  return actionsToReady(character, weapon) > 0
    ? aboutWeapon('tassar/reload', 'bar.not-ready', character, weapon)
    : undefined;
}

/** tassar/melee: brawling is for the unarmed, boxing for fists, and fencing for what is like a sword. */
export function skillFits(skill: MeleeSkill, weapon: Weapon): boolean {
  if (!isMelee(weapon)) return false;
  if (skill === 'fencing') return weapon.swordLike;
  return skill === 'melee' || (skill === 'boxing' ? weapon.id === 'fist' : weapon.natural);
}

export const skillsFor = (weapon: Weapon): MeleeSkill[] =>
  MELEE_SKILLS.filter((skill) => skillFits(skill, weapon));

export function take({ status }: Character, { id }: Weapon): void {
  status.inHand = id;
  status.lastWeapon = id;
  status.dropped = status.dropped.filter((other) => other !== id);
}
