import { ammunitionFacts } from '../../../engine/belongings/ammunition.ts';
import { condition } from '../../../engine/display-parts.ts';
import type { Card, Condition } from '../../../engine/display.ts';
import { usesInWords } from '../../../engine/powers/describe.ts';
import { findRow } from '../../../engine/rows.ts';
import { duration, listOf, nameOf, rowName, say, type Text, words } from '../../../engine/text.ts';
import { DAY } from '../../../engine/time.ts';
import { derivedOf, shieldClashes } from '../derived.ts';
import { bodyPartName } from '../rules/injury.ts';
import { opponentsOf } from '../rules/melee.ts';
import { powers } from '../rules/powers.ts';
import { takesPart } from '../rules/pursuit.ts';
import { carrierOf, isDown } from '../rules/status.ts';
import { droppedWeapons, weaponInHand, weaponName, weaponsOf } from '../rules/weapons.ts';
import type { Character, State, Status } from '../types.ts';

export function injuryText(state: State, { part, healsAt }: Status['injuries'][number]): Text {
  const note = findRow(state.tables.injuries, part)?.note;
  const name = bodyPartName(state, part);
  const what = note ? say('injury.noted', { part: name, note: words(note) }) : name;
  if (healsAt === null) return say('injury.permanent', { part: what });
  return say('injury.temporary', {
    part: what,
    count: Math.max(1, Math.ceil((healsAt - state.clock) / DAY)),
  });
}

function conditionsOf(state: State, character: Character): Condition[] {
  const { status, id } = character;
  if (status.dead) return [condition('dead', 'tassar/wounds', 'bad')];
  const { wakesAt, injuries, posture, water, absent } = status;
  const carrier = carrierOf(state, character);
  const opponents = opponentsOf(state, character);
  const timeLeft = wakesAt === null ? undefined : duration(wakesAt - state.clock);
  return [
    status.unconscious && condition('unconscious', 'tassar/wounds', 'bad', timeLeft),
    absent && condition(absent, 'morale/withdrawal', 'plain'),
    injuries.length > 0 &&
      condition(
        'injured',
        'tassar/serious-injury',
        'bad',
        listOf(injuries.map((each) => injuryText(state, each))),
      ),
    water && condition(water, 'tassar/drowning', water === 'struggling' ? 'plain' : 'bad'),
    status.surprised && condition('surprised', 'tassar/surprise', 'bad'),
    posture !== 'standing' && !status.unconscious && condition(posture, 'tassar/turn', 'plain'),
    status.hiding && condition('hiding', 'tassar/turn', 'good'),
    status.flying && condition('flying', 'tassar/attack-flyer', 'good'),
    carrier && condition('riding', 'tassar/passengers', 'plain', nameOf(carrier)),
    state.scene.waiting.includes(id) && !isDown(character) && condition('waiting', 'tassar/delay', 'plain'),
    opponents.length > 0 && condition('engaged', 'tassar/flee', 'plain', listOf(opponents.map(nameOf))),
  ].flatMap((each) => each || []);
}

function factsOf(state: State, character: Character): Text[] {
  const { sheet, status } = character;
  const { protection } = derivedOf(state, sheet);
  const unready = status.unready.flatMap(({ weapon, actions }) => {
    const row = findRow(state.tables.weapons, weapon);
    return row ? say('fact.unready', { weapon: rowName('weapons', row), count: actions }) : [];
  });
  return [
    ...(status.wounds > 0 ? [say('harm.taken', { count: status.wounds })] : []),
    ...(protection.total > 0 ? [say('fact.protection', { amount: protection.total })] : []),
    ...(sheet.size === 1 ? [] : [say('fact.size', { size: sheet.size })]),
    ...usesInWords(powers, state, character),
    ...unready,
    ...weaponsOf(state, character).flatMap(({ id }) => ammunitionFacts(state, character, id)),
    ...droppedWeapons(state, character).map((weapon) => say('fact.dropped', { weapon: weaponName(weapon) })),
    ...(shieldClashes(state, sheet, status.inHand) ? (['fact.shield-clash'] as const) : []),
    ...(sheet.experience > 0 && state.scene.round === null
      ? [say('fact.experience', { count: sheet.experience })]
      : []),
  ];
}

export function card(state: State, character: Character): Card {
  const { wounds, acted, surprised } = character.status;
  const { faintLimit, deathLimit } = derivedOf(state, character.sheet);
  const held = weaponInHand(state, character);
  const left = faintLimit - wounds;
  return {
    gauge: {
      label: say('card.wounds', { wounds, limit: faintLimit }),
      left: left < 0 ? say('card.too-many', { count: -left }) : say('card.left', { left, limit: faintLimit }),
      value: left,
      max: faintLimit,
      min: Math.min(0, faintLimit - deathLimit),
    },
    conditions: conditionsOf(state, character),
    holding: held && weaponName(held),
    facts: factsOf(state, character),
    hasAction: state.scene.round !== null && takesPart(state, character) ? !acted && !surprised : undefined,
  };
}
