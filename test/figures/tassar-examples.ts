import { expect } from 'vitest';
import { tassar } from '../../src/games/tassar/index.ts';
import { chancesIn, foe, hero, MISS, nextRound, stage, type Stage, startFight, woundsOf } from '../tassar.ts';
import { at, fightOn, line, onBoard } from '../tassar-board.ts';
import { type Examples, figuresIn } from './figures-in.ts';
import { eventOf, figuresOf, valueIn } from './last-step.ts';

const ATTACK = { do: 'attack', by: 'Tilda', target: 'Rat', defence: 'none' };
const CHECK = { do: 'check', by: 'Tilda', skill: 'hide' };

const reportOf = (table: Stage) => tassar.display.report(table.state, table.get('Tilda'));
const weapon = (id: string) => tassar.tables.weapons.find((row) => row.id === id)!;

/** Tilda at the origin and a rat `x` from her, both with slings. */
const apart = (x: number, rat: object = {}, terrain?: object, more: object = {}) =>
  onBoard(
    {
      Tilda: hero({}, { at: at(0, 0), weapons: ['sling'] }),
      Rat: foe({}, { at: at(x, 0), weapons: ['sling'], ...rat }),
      ...more,
    },
    terrain,
  );

const aimOf = (table: Stage, orders: object = {}) =>
  tassar.display.board.plan(table.state, { ...ATTACK, ...orders })!.aims[0]!;

/** The round in which a weapon can shoot again after a shot in `round`, with every action spent on reloading. */
function nextShot(id: string, round: number) {
  const order = ['Tilda', 'Rat'];
  const table = startFight(stage({ Tilda: hero({}, { weapons: [id] }), Rat: foe() }), ...order);
  while (table.state.scene.round! < round) nextRound(table, order);
  nextRound(table.play({ ...ATTACK, dice: { attack: MISS } }), order);
  while (table.refusal(ATTACK)) nextRound(table.play({ do: 'reload', by: 'Tilda' }), order);
  return table.state.scene.round!;
}

export const examples: Examples = {
  'tassar/attributes'() {
    const sheet = { strength: 4, toughness: 6 };
    const table = stage({ Tilda: hero({}, sheet) });
    const woundsUntil = (fate: 'unconscious' | 'dead') => {
      while (!table.get('Tilda').status[fate]) {
        const faints = woundsOf(table, 'Tilda') + 1 === reportOf(table).faintLimit;
        table.play({ do: 'damage', who: 'Tilda', amount: 1, dice: faints ? { faint: [1, 1] } : {} });
      }
      return woundsOf(table, 'Tilda');
    };
    return [sheet.strength, sheet.toughness, woundsUntil('unconscious'), woundsUntil('dead')];
  },

  'tassar/skills'() {
    const [speed, level] = [6, 2];
    const table = stage({ Tilda: hero({}, { strength: 3, speed, skills: { dodge: level } }) });
    return [speed, level, ...chancesIn(table.play({ ...CHECK, skill: 'dodge', dice: { check: MISS } }))];
  },

  'tassar/experience'() {
    const table = stage({ Tilda: hero({}, { experience: 20 }) });
    const before = table.get('Tilda').sheet;
    for (const trait of [{ attribute: 'strength' }, { skill: 'swim' }, { skill: 'swim' }])
      table.play({ do: 'improve', by: 'Tilda', ...trait });
    const { experience, strength, skills } = table.get('Tilda').sheet;
    return [before.experience - experience, strength - before.strength, skills['swim']?.level];
  },

  'tassar/check'() {
    const [pass, double] = [
      [2, 3],
      [5, 5],
    ];
    const table = stage({ Tilda: hero({ hide: 8, melee: 8 }), Rat: foe() });
    const { total } = figuresOf(table.play({ ...CHECK, dice: { check: pass } }), 'event.check.success');
    // Only a hit shows its margin.
    const [margin] = figuresOf(table.play({ ...ATTACK, dice: { attack: pass } }), 'event.wounded').parts;
    eventOf(table.play({ ...CHECK, dice: { check: double } }), 'event.special.failure');
    return [total, ...pass, margin, ...double];
  },

  'tassar/retry'() {
    const chance = 4;
    const table = stage({ Tilda: hero({ hide: chance }) });
    const tries: number[] = [];
    for (let retry = 0; retry < 10 && !table.refusal({ ...CHECK, retry }); retry++)
      tries.push(...chancesIn(table.play({ ...CHECK, retry, dice: { check: MISS } })));
    return [chance, tries.length, ...tries];
  },

  'tassar/opposed'() {
    const search = (resist: number[]) =>
      stage({ Mouse: hero({ hide: 7 }), Cat: foe({}, { knowledge: 8 }) }).play({
        do: 'check',
        by: 'Cat',
        attribute: 'knowledge',
        opponent: 'Mouse',
        opponentSkill: 'hide',
        dice: { resist, check: MISS },
      });
    const [well, poorly] = [search([2, 3]), search([4, 5])];
    const hiding = figuresOf(well, 'event.resist.success');
    const cat = figuresOf(well, 'event.check.failure');
    return [
      hiding.total,
      hiding.rolled,
      cat.parts[0],
      cat.total,
      figuresOf(poorly, 'event.resist.failure').rolled,
      figuresOf(poorly, 'event.check.failure').total,
    ];
  },

  'tassar/support'() {
    const table = stage({ Tilda: hero({ hide: 5 }), A: hero({ hide: 7 }), B: hero({ hide: 7 }) });
    table.play({ ...CHECK, helpers: ['A', 'B'], dice: { support: { A: [1, 2], B: [2, 2] }, check: MISS } });
    const { parts, total } = figuresOf(table, 'event.check.failure');
    return [parts[0], total];
  },

  'tassar/armour'() {
    const table = stage({
      Tilda: hero({ melee: 9 }, { armour: 'heavy', shield: 'buckler' }),
      Rat: foe({ melee: 10 }),
    });
    const [speed, melee] = [{ attribute: 'speed' }, { skill: 'melee' }].map((trait) =>
      figuresOf(
        table.play({ do: 'check', by: 'Tilda', ...trait, dice: { check: MISS } }),
        'event.check.failure',
      ),
    );
    table.play({ ...ATTACK, by: 'Rat', target: 'Tilda', dice: { attack: [1, 2] } });
    const { parts, total } = figuresOf(table, 'event.wounded');
    return [parts[0]! - total!, speed!.parts[0], speed!.total, melee!.parts[0], melee!.total];
  },

  'tassar/melee'() {
    const fur = 1;
    const table = stage({ Tilda: hero({ melee: 9 }, { weapons: ['axe'] }), Rat: foe({}, { fur }) });
    const { rolled, total } = figuresOf(
      table.play({ ...ATTACK, dice: { attack: [2, 4] } }),
      'event.attack.success',
    );
    return [
      rolled,
      total,
      weapon('axe').attackValue,
      fur,
      ...figuresOf(table, 'event.wounded').parts,
      woundsOf(table, 'Rat'),
    ];
  },

  'tassar/parry'() {
    const parried = (defence: number[]) =>
      stage({ Tilda: hero({ melee: 7 }), Rat: foe({ melee: 8 }) }).play({
        ...ATTACK,
        defence: 'parry',
        dice: { defence, attack: MISS },
      });
    const [well, poorly] = [parried([2, 4]), parried([4, 6])];
    const parry = figuresOf(well, 'event.parry.success');
    const attack = figuresOf(well, 'event.attack.failure');
    return [
      parry.total,
      parry.rolled,
      attack.parts[0],
      attack.total,
      figuresOf(poorly, 'event.parry.failure').rolled,
      figuresOf(poorly, 'event.attack.failure').total,
    ];
  },

  'tassar/ranged'() {
    const distance = 14;
    const table = stage({ Tilda: hero({}, { weapons: ['stone'] }), Rat: foe() });
    table.play({ ...ATTACK, distance, dice: { attack: MISS } });
    // Each step is −1.
    return [weapon('stone').range, distance, -figuresOf(table, 'event.attack.failure').parts[1]!];
  },

  'tassar/ranged-modifiers'() {
    const [chance, step] = [8, 1];
    const table = stage({
      Tilda: hero({ ranged: chance }, { weapons: ['bow'] }),
      Rat: foe({}, { status: { posture: 'prone' } }),
    });
    table.play({ ...ATTACK, distance: step * weapon('bow').range + 1, dice: { attack: MISS } });
    const { parts, total } = figuresOf(table, 'event.attack.failure');
    return [chance, step, ...parts, total];
  },

  'tassar/reload'() {
    const round = 2;
    return [round, nextShot('bow', round), nextShot('crossbow', round)];
  },

  'tassar/attack-flyer'() {
    const table = stage({ Tilda: hero({ ranged: 8 }, { weapons: ['bow'] }), Rat: foe({}, { flies: true }) });
    table.play({ ...ATTACK, distance: 3, dice: { speed: [1, 2], attack: MISS } });
    const { parts, total } = figuresOf(table, 'event.attack.failure');
    return [total! - parts[0]!, ...parts.slice(1)];
  },

  'tassar/giant-injury'() {
    const fox = tassar.content.foes.find(({ id }) => id === 'fox')!.sheet;
    const struck = (injury: number[]) =>
      woundsOf(
        stage({ Tilda: hero({ melee: 9 }, { weapons: ['sword'] }), Rat: foe({}, fox) }).play({
          ...ATTACK,
          dice: { attack: [2, 2], injury },
        }),
        'Rat',
      );
    return [struck([1, 2]), struck(MISS)];
  },

  'tassar/wounds'() {
    const table = stage({ Tilda: hero({}, { strength: 4 }) });
    table.play({ do: 'damage', who: 'Tilda', amount: 13, dice: { faint: [3, 5] } });
    const { faintLimit, deathLimit, wounds } = reportOf(table);
    const { rolled } = figuresOf(table, 'event.out-for');
    while (table.get('Tilda').status.unconscious) table.play({ do: 'pass-time', minutes: 1 });
    return [faintLimit, deathLimit, wounds, rolled, table.state.clock, woundsOf(table, 'Tilda')];
  },

  'tassar/serious-injury'() {
    const table = stage({ Tilda: hero({}, { toughness: 4, armour: 'light' }) });
    const dice = { injury: [3, 5], toughness: [1, 2], weeks: [1], 'body-part': [1] };
    const { parts, total, rolled } = figuresOf(
      table.play({ do: 'injury-risk', who: 'Tilda', dice }),
      'event.injury.failure',
    );
    expect(table.get('Tilda').status.injuries).toHaveLength(1);
    expect(table.play({ do: 'pass-time', hours: 24 * 7 }).get('Tilda').status.injuries).toEqual([]);
    return [parts[0], total, rolled];
  },

  'tassar/healing'() {
    const [wounds, hours] = [8, 2];
    const table = stage({
      Tilda: hero({}, { status: { wounds } }),
      Friend: hero({ 'first-aid': 8, cooking: 8 }),
    });
    const dice = { 'first-aid': [1, 2], healing: [3], cooking: [1, 2] };
    table.play({ do: 'camp', firstAid: 'Friend', cook: 'Friend', hours, dice });
    const healedBy = (key: string) => -eventOf(table, key).harm!;
    return [
      wounds,
      healedBy('event.patched-up'),
      healedBy('event.fed'),
      hours,
      healedBy('event.rested'),
      woundsOf(table, 'Tilda'),
    ];
  },

  'tassar/fall'() {
    const height = 7;
    const table = stage({ Tilda: hero() });
    table.play({ do: 'fall', who: 'Tilda', height, dice: { speed: MISS, attack: [4, 5] } });
    return [
      height,
      figuresOf(table, 'event.impact.success').rolled,
      ...figuresOf(table, 'event.wounded').parts,
      woundsOf(table, 'Tilda'),
    ];
  },

  'tassar/poison'() {
    const table = stage({ Tilda: hero({}, { toughness: 8 }) });
    table.play({
      do: 'poison',
      who: 'Tilda',
      potency: 7,
      damage: 1,
      dice: { potency: [1, 3], toughness: MISS },
    });
    const poison = figuresOf(table, 'event.potency.success');
    const toughness = figuresOf(table, 'event.poison.failure');
    return [poison.total, poison.rolled, toughness.parts[0], toughness.total];
  },

  'tassar/crash'() {
    const table = stage({ Tilda: hero({}, { speed: 5 }), Rat: foe() });
    table.play({ do: 'start-chase', by: 'Tilda', dice: { initiative: [6, 1] } });
    table.play({ do: 'crash-check', who: 'Tilda', dice: { crash: [4, 5], initiative: [6, 1] } });
    const { total, rolled } = figuresOf(table, 'event.crash.failure');
    return [total, rolled, ...figuresOf(table, 'event.wounded').parts, woundsOf(table, 'Tilda')];
  },

  'board/optional'() {
    const table = apart(13);
    return [aimOf(table).distance, 3, aimOf(table, { distance: 3 }).distance];
  },

  'board/distance': () => [
    10,
    aimOf(apart(10)).distance,
    4,
    ...figuresIn(String(aimOf(apart(10, { size: 4 })).distance)),
  ],

  'board/reach'() {
    const reaches = (weapon: string, gap: number) =>
      !onBoard({
        Tilda: hero({}, { at: at(0, 0), weapons: [weapon] }),
        Rat: foe({}, { at: at(gap + 1, 0) }),
      }).refusal(ATTACK);
    expect([reaches('sword', 1), reaches('sword', 2), reaches('pike', 2)]).toEqual([true, false, true]);
    return [1, 2];
  },

  'board/cover'() {
    const table = apart(10, {}, { cover: [line(9, -1, 9, 1)] });
    expect([aimOf(table).covered, aimOf(table, { by: 'Rat', target: 'Tilda' }).covered]).toEqual([
      true,
      false,
    ]);
    return [];
  },

  'board/move'() {
    const going = (terrain?: object) =>
      fightOn({ Tilda: hero({}, { at: at(0, 0) }), Rat: foe({}, { at: at(-9, 0) }) }, terrain).play({
        do: 'move',
        by: 'Tilda',
        to: at(6, 0),
      });
    const [open, walled] = [going(), going({ walls: [line(3, -4, 3, 4)] })];
    return [
      open.get('Tilda').sheet.speed,
      valueIn(open, 'event.went.walk', 'distance'),
      valueIn(walled, 'event.went.run', 'distance'),
    ];
  },

  'board/line-of-fire'() {
    const isInLine = (x: number, y: number) =>
      aimOf(apart(10, {}, {}, { Friend: hero({}, { at: at(x, y) }) })).endangered.length > 0;
    expect([isInLine(4, 0.4), isInLine(4, 0.6), isInLine(12, 0)]).toEqual([true, false, false]);
    return figuresIn('0.4 0.6');
  },
};
