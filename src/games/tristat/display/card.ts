import { ammunitionFacts } from '../../../engine/belongings/ammunition.ts';
import type { Card } from '../../../engine/display.ts';
import { usesInWords } from '../../../engine/powers/describe.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { listOf, say, type Text } from '../../../engine/text.ts';
import { hidesArmour, stoppedBy } from '../rules/armour.ts';
import { isCountedByShot, shotsLeft } from '../rules/loading.ts';
import { powers } from '../rules/powers.ts';
import { losesNextTurn } from '../rules/round.ts';
import { epOf, hpOf, isPresent, LAST_BREATH } from '../rules/status.ts';
import { turnOf } from '../rules/turn.ts';
import { carried, inHand, isArmed, weaponName, weaponOf } from '../rules/weapons.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';
import { conditionsOf } from './conditions.ts';

/** The magazine's size is a stand-in, which is said once it has run out and so decides something. */
function shotsIn(state: Campaign, who: Fighter, weapon: Weapon, twin: boolean): Text {
  const left = shotsLeft(state, who, weapon, twin);
  const key = left === 0 && isStandIn(weapon, 'shots') ? 'fact.empty.stand-in' : 'fact.shots';
  return say(key, { left, of: weapon.shots });
}

function factsOf(state: Campaign, who: Fighter, held: readonly Weapon[]): Text[] {
  const { layers, maxEp, sv } = statsOf(state, who);
  const armour = stoppedBy(layers, who, 'normal');
  const hidden = hidesArmour(state, who);
  const needsEp = who.powers?.some((id) => findRow(state.tables.powers, id)?.cost);
  return [
    ...held.flatMap((weapon, at) =>
      weapon.shots > 0 ? shotsIn(state, who, weapon, at > 0 && weapon === held[0]) : [],
    ),
    ...carried(state, who)
      .filter((weapon) => held.includes(weapon) || isCountedByShot(weapon))
      .flatMap(({ id }) => ammunitionFacts(state, who, id)),
    ...(armour > 0 ? [say(hidden ? 'fact.armour.hidden' : 'fact.armour', { armour })] : []),
    say('fact.sv', { sv }),
    ...(who.status.epSpent > 0 || needsEp ? [say('fact.ep', { left: epOf(state, who), of: maxEp })] : []),
    ...usesInWords(powers, state, who),
    ...(who.sheet.points > 0 && !state.scene.fight ? [say('fact.points', { count: who.sheet.points })] : []),
  ];
}

function hasAction(state: Campaign, who: Fighter): boolean | undefined {
  const { fight } = state.scene;
  const turn = turnOf(state, who);
  if (turn) return !turn.acted;
  if (!fight || !isPresent(state, who)) return undefined;
  const toCome = fight.slots.some((slot) => !slot.begun && slot.who.includes(who.id));
  return toCome && !losesNextTurn(state, who);
}

export function card(state: Campaign, who: Fighter): Card {
  const hp = hpOf(state, who);
  const { maxHp } = statsOf(state, who);
  const held = [inHand(state, who), weaponOf(state, who.status.offHand)].filter(({ id }) => isArmed(id));
  const label = say('fact.hp', { left: hp, of: maxHp });
  return {
    gauge: { label, left: label, value: hp, max: maxHp, min: LAST_BREATH },
    conditions: conditionsOf(state, who),
    holding: held.length > 0 ? listOf(held.map(weaponName)) : undefined,
    facts: factsOf(state, who, held),
    hasAction: hasAction(state, who),
  };
}
