import { nameFromId } from '../../engine/deleted-rows.ts';
import { findRow, isStandIn } from '../../engine/rows.ts';
import { SheetMemo } from '../../engine/sheet-memo.ts';
import { NO_PARTS, type Part, part, Parts } from '../../engine/sum.ts';
import { rowName, say, type Text, words } from '../../engine/text.ts';
import { withSpecies } from './additions.ts';
import { matrixChance } from './matrix.ts';
import { atLeast, cellPart, markStandIn } from './parts.ts';
import { tables as originalTables } from './tables.ts';
import { type Attribute, ATTRIBUTES, GIANT_SIZE, type MeleeSkill } from './terms.ts';
import type { RowOf, Sheet, State, Weapon } from './types.ts';

/** A number on the sheet, with what it is made of. */
export type Rating = { readonly label: Text; readonly parts: Parts; readonly total: number };

export type SkillRating = Rating & {
  readonly id: string;
  readonly level: number;
  readonly attribute: Attribute;
  /** Before armour, as it would be written on a paper sheet. */
  readonly written: number;
};

/** A weapon, as one sheet fights with it. */
export type Arm = { readonly weapon: Weapon; readonly skill: SkillRating; readonly attackValue: Part };

type Rulebook = Pick<State, 'tables' | 'options'>;

const rated = (label: Text, parts: Parts): Rating => ({ label, parts, total: parts.total });

const perAttribute = <T>(value: (attribute: Attribute) => T): Record<Attribute, T> =>
  Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, value(attribute)])) as Record<Attribute, T>;

/** All that follows from a sheet under a campaign's tables and house rules. Get one with `derivedOf`. */
export class Derived {
  readonly tables: Rulebook['tables'];
  readonly options: Rulebook['options'];
  readonly sheet: Sheet;
  /** With the species' modifiers, before armour. */
  readonly attributes: Readonly<Record<Attribute, number>>;
  /** What attribute checks are made against. Speed is after armour. */
  readonly checks: Readonly<Record<Attribute, Rating>>;
  readonly faintLimit: number;
  readonly deathLimit: number;
  readonly injuryThreshold: Rating;
  readonly protection: Rating;
  /** Its own and the species'. */
  readonly fur: Rating;
  /** Protection as it comes off damage. */
  readonly soak: Parts;
  /** In dm. `null` for a giant, which goes where it likes. */
  readonly movement: number | null;
  readonly armour: RowOf<'armour'> | undefined;
  readonly shield: RowOf<'armour'> | undefined;
  readonly species: RowOf<'species'> | undefined;
  /** The skills that every blow looks at. */
  readonly fighting: Readonly<Record<MeleeSkill | 'dodge', SkillRating>>;
  /** The table's weapons that `armOf` has been asked about. */
  readonly arms: Arm[] = [];

  private readonly penalties: Parts;
  /** Those asked for so far, which are too few for a map to pay. */
  private readonly skills: SkillRating[] = [];

  constructor({ tables, options }: Rulebook, sheet: Sheet) {
    const { overrides } = sheet;
    this.tables = tables;
    this.options = options;
    this.sheet = sheet;
    this.species = findRow(tables.species, sheet.species);
    this.armour = findRow(tables.armour, sheet.armour);
    this.shield = findRow(tables.armour, sheet.shield);
    this.penalties = this.worn('penalty');
    this.attributes = perAttribute((name) => withSpecies(sheet, this.species, name));
    this.checks = perAttribute((name) => this.rateAttribute(name));

    const { strength, toughness } = this.attributes;
    this.faintLimit = overrides.faintLimit ?? toughness + strength;
    this.deathLimit = overrides.deathLimit ?? 2 * toughness + strength;
    this.injuryThreshold = this.rateInjuryThreshold();
    this.fur = rated(
      'field.fur',
      NO_PARTS.plus(part('tassar/armour', 'field.fur', sheet.fur)).plus(this.fromSpecies('fur')),
    );
    this.protection = this.rateProtection();
    this.soak = NO_PARTS.plusEach(
      this.protection.parts
        .list()
        .map((each) => markStandIn(part(each.rule, each.label, -each.amount), each.standIn ?? false)),
    );
    this.movement = overrides.movement ?? (sheet.size >= GIANT_SIZE ? null : this.checks.speed.total);
    this.fighting = {
      melee: this.skill('melee'),
      boxing: this.skill('boxing'),
      fencing: this.skill('fencing'),
      brawling: this.skill('brawling'),
      dodge: this.skill('dodge'),
    };
  }

  /** Level 0 is usable, so every skill has a chance. */
  skill(id: string): SkillRating {
    for (const known of this.skills) if (known.id === id) return known;
    const rating = this.rateSkill(id);
    this.skills.push(rating);
    return rating;
  }

  private worn(column: 'protection' | 'penalty'): Parts {
    const from = (row: RowOf<'armour'> | undefined): Part | undefined =>
      row && cellPart('tassar/armour', 'armour', row, column);
    return NO_PARTS.plus(from(this.armour)).plus(from(this.shield));
  }

  private fromSpecies(
    column: Attribute | 'injuryThreshold' | 'fur' | 'skillBonus' | 'secondSkillBonus',
  ): Part | undefined {
    return this.species && cellPart('tassar/species', 'species', this.species, column);
  }

  private rateAttribute(name: Attribute): Rating {
    const label = `field.${name}` as const;
    const parts = Parts.from(part('tassar/attributes', label, this.sheet[name]))
      .plus(this.fromSpecies(name))
      .plus(name === 'speed' && this.penalties);
    return rated(label, atLeast('tassar/attributes', parts, 0));
  }

  private rateInjuryThreshold(): Rating {
    const label = 'field.injuryThreshold';
    const typed = this.sheet.overrides.injuryThreshold;
    const base = Parts.from(part('tassar/attributes', label, typed ?? this.attributes.toughness));
    if (typed !== undefined) return rated(label, base);
    return rated(label, atLeast('tassar/attributes', base.plus(this.fromSpecies('injuryThreshold')), 2));
  }

  private rateProtection(): Rating {
    const label = 'field.protection';
    const typed = this.sheet.overrides.protection;
    if (typed !== undefined) return rated(label, NO_PARTS.plus(part('tassar/armour', label, typed)));
    return rated(label, this.worn('protection').plus(this.fur.parts));
  }

  private rateSkill(id: string): SkillRating {
    // The rules call for some skills by name, so those outlive their removal from the table.
    const row = findRow(this.tables.skills, id) ?? findRow(originalTables.skills, id);
    const label = row ? rowName('skills', row) : words(nameFromId(id));
    const attribute = row?.attribute ?? 'knowledge';
    const { level = 0, chance: typed } = this.sheet.skills[id] ?? {};
    const { chance, standIn } = matrixChance(this.tables.matrix, this.attributes[attribute], level);
    const isGuess = !row || isStandIn(row, 'attribute');
    // With the book's matrix in place, the label says what is still ours.
    const source =
      isGuess && !standIn
        ? say('part.guessed-attribute', { skill: label, attribute: `field.${attribute}` })
        : label;
    const own =
      typed === undefined
        ? Parts.from(markStandIn(part('tassar/skills', source, chance), standIn || isGuess))
            .plus(this.species?.skill === id && this.fromSpecies('skillBonus'))
            .plus(this.species?.secondSkill === id && this.fromSpecies('secondSkillBonus'))
        : Parts.from(part('tassar/skills', label, typed));
    const hindered =
      this.options.armourPenalty === 'all' || attribute === 'strength' || attribute === 'speed';
    const parts = own.plus(hindered && this.penalties);
    return { id, label, parts, total: parts.total, level, attribute, written: own.total };
  }
}

export function derivedOf(rulebook: Rulebook, sheet: Sheet): Derived {
  const known = SheetMemo.on(sheet) as Derived | undefined;
  return known?.tables === rulebook.tables && known.options === rulebook.options
    ? known
    : SheetMemo.keep(sheet, new Derived(rulebook, sheet));
}

/** tassar/armour: a shield with a two-handed weapon is allowed, but warned about. */
export const shieldClashes = (
  { tables }: Rulebook,
  sheet: Sheet,
  weapon: string | null | undefined,
): boolean =>
  findRow(tables.armour, sheet.shield) !== undefined && findRow(tables.weapons, weapon)?.hands === 'two';
