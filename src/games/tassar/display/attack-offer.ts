import type { Form } from '../../../engine/form.ts';
import { EXTRA, ifAny, ifSet, optionsOf } from '../../../engine/form-parts.ts';
import { askAmongTargets } from '../../../engine/ask-target.ts';
import { say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import { usualSkill } from '../rules/attack.ts';
import { inMelee, opponentsOf } from '../rules/melee.ts';
import { areRivals } from '../rules/pursuit.ts';
import { POINT_BLANK } from '../rules/ranged.ts';
import { flyerOf, inFight, isPresent } from '../rules/status.ts';
import { isMelee, ruleOf, skillsFor, weaponName, weaponObstacle, weaponsOf } from '../rules/weapons.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import {
  askAction,
  askModifiers,
  askRow,
  isFilled,
  offer,
  othersThan,
  type TassarOffer,
  withChance,
} from './fields.ts';
import { isMeasured, isOwn, likelyAttack, openingWith, weaponFor } from './likely-attack.ts';

type Attack = Partial<CommandOf<'attack'>>;

export const enemiesOf = (state: State, actor: Character): Character[] =>
  othersThan(state, actor).filter(
    (other) =>
      isPresent(other) && (state.scene.chase ? areRivals(state, actor, other) : other.side !== actor.side),
  );

export function askTarget(
  form: Form,
  state: State,
  actor: Character,
  initial: string | undefined,
): Character {
  return askAmongTargets(form, 'ask.target', state, {
    actor,
    everyone: othersThan(state, actor),
    enemies: enemiesOf(state, actor),
    initial,
    inMelee: () => opponentsOf(state, actor),
  });
}

function askMelee(form: Form, state: State, attacker: Character, target: Character, weapon: Weapon): Attack {
  const derived = derivedOf(state, attacker.sheet);
  const skills = skillsFor(weapon).map((id) => ({ id, rating: derived.skill(id) }));
  const usual = skills.find(({ rating }) => rating === usualSkill(state, attacker, weapon))?.id;
  const settings = { ...EXTRA, initial: usual };
  const skill = isFilled(skills)
    ? askRow(form, 'skill', skills, ({ rating }) => withChance(state, attacker, rating, 'attacks'), settings)
        .id
    : usual;

  const own = flyerOf(state, attacker);
  const prey =
    own === attacker || !inFight(state) ? null : ((own ?? flyerOf(state, target))?.status.prey ?? null);
  const awayFromPrey = prey !== null && prey !== (own ? target.id : attacker.id);
  const near =
    awayFromPrey &&
    !isMeasured(state, attacker, target) &&
    form.toggle('near', say('ask.near', { who: { who: prey } }), { initial: true });
  return { skill: skill === usual ? undefined : skill, near: ifSet(near) };
}

const COVERS = optionsOf('pick.cover', ['none', 'half', 'full']);
const DISTANCES = { min: 0, max: 999, fractions: true } as const;

function askLineOfFire(form: Form, state: State, shooter: Character, target: Character): string[] {
  const bystanders = othersThan(state, shooter).filter((other) => other !== target);
  const settings = { ...EXTRA, hint: 'ask.line-of-fire.hint' } as const;
  return bystanders.length > 0 ? form.several('lineOfFire', 'ask.line-of-fire', bystanders, settings) : [];
}

/** board/optional: the GM may overrule what the board measures. */
function askOverrides(form: Form, state: State, shooter: Character, target: Character): Attack {
  const distance = form.optionalNumber('distance', 'ask.own-distance', { ...EXTRA, ...DISTANCES });
  const cover = form.one(
    'cover',
    'ask.cover',
    [{ id: 'measured', label: 'pick.as-on-board' }, ...COVERS],
    EXTRA,
  );
  const named = form.toggle('ownLineOfFire', 'ask.own-line-of-fire', { ...EXTRA, sets: 'lineOfFire' });
  const lineOfFire = named ? askLineOfFire(form, state, shooter, target) : undefined;
  return { distance, cover: cover === 'measured' ? undefined : cover, lineOfFire };
}

function askShot(form: Form, state: State, shooter: Character, target: Character, weapon: Weapon): Attack {
  if (isMeasured(state, shooter, target)) return askOverrides(form, state, shooter, target);
  const { lastTarget, lastDistance } = shooter.status;
  const usual = (lastTarget === target.id ? lastDistance : null) ?? Math.max(2, Math.min(weapon.range, 10));
  const distance = form.number('distance', say('ask.distance', { range: weapon.range }), {
    ...DISTANCES,
    initial: inMelee(state, shooter, target) ? POINT_BLANK : usual,
  });
  const cover = form.one('cover', 'ask.cover', COVERS, EXTRA);
  const lineOfFire = askLineOfFire(form, state, shooter, target);
  return { distance, cover: cover === 'none' ? undefined : cover, lineOfFire: ifAny(lineOfFire) };
}

/** Fist, kick and what has to be drawn or loaded first are one chip away. */
function askWeapon(form: Form, state: State, attacker: Character, likely: Weapon): Weapon {
  const all = weaponsOf(state, attacker);
  const handy = all.filter((each) => isOwn(attacker, each) && !weaponObstacle(state, attacker, each));
  const narrow =
    handy.includes(likely) &&
    (handy.length === all.length || !form.toggle('anyWeapon', 'ask.any-weapon', EXTRA));
  const weapons = narrow ? handy : all;
  return isFilled(weapons)
    ? askRow(form, 'weapon', weapons, weaponName, { initial: likely.id, compare: true })
    : likely;
}

export function attackOffers(state: State, attacker: Character, rank: TassarOffer['rank']): TassarOffer[] {
  const { weapon: likely, target: usual } = likelyAttack(state, attacker);
  if (!likely || othersThan(state, attacker).length === 0) return [];
  const build = (form: Form): CommandOf<'attack'> => {
    const target = askTarget(form, state, attacker, usual?.id);
    const weapon = askWeapon(form, state, attacker, weaponFor(state, attacker, target, likely));
    const details = (isMelee(weapon) ? askMelee : askShot)(form, state, attacker, target, weapon);
    const settings = { extra: !attacker.status.hiding };
    return {
      do: 'attack',
      ...askAction(form, state, attacker, openingWith(state, attacker, target, weapon)?.to),
      target: target.id,
      weapon: weapon.id,
      ...details,
      unaware: ifSet(!state.scene.chase && form.toggle('unaware', 'ask.unaware', settings)),
      modifiers: askModifiers(form),
    };
  };
  const attack = offer('attack', isMelee(likely) ? 'attack' : 'shoot', ruleOf(likely), rank, build);
  return [
    { ...attack, alone: (command) => (command.do === 'attack' ? { ...command, defence: 'none' } : command) },
  ];
}
