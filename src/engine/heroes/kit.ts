import type { Recruit, Shapes } from '../state.ts';
import type { Emblem } from '../terms.ts';
import type { Language, Text } from '../text.ts';

/** What a hero is or was: an animal, or a background. */
export type Origin = {
  readonly id: string;
  readonly name: Text;
  /** One short line. */
  readonly about: Text;
  /** The faces that go with each of the kit's lists of names. */
  readonly faces: readonly (readonly [Emblem, ...Emblem[]])[];
};

/** Its name is the message `role.<id>`, and `role.<id>.about` describes it. */
export type Role = { readonly id: string; readonly picture: Emblem };

export type Outfit<G extends Shapes = Shapes> = Pick<Recruit<G>, 'sheet' | 'powers' | 'items' | 'cash'>;

/** A game's heroes of our own invention. It works from a campaign's tables, in which any row may be changed or gone. */
export interface HeroKit<G extends Shapes = Shapes> {
  readonly roles: readonly Role[];
  /** One list, or one each for women and men. */
  readonly names: Readonly<Record<Language, readonly (readonly string[])[]>>;
  /** By skill. Each of these has the message `talent.<id>`. */
  readonly talentPictures: Readonly<Record<string, Emblem>>;
  /** Never empty. */
  origins(tables: G['tables']): Origin[];
  outfit(tables: G['tables'], origin: string, role: string, translate: (text: Text) => string): Outfit<G>;
  /** The ids of the skills that such a hero is known for, the best first. */
  talents(tables: G['tables'], origin: string, role: string): string[];
  /** The ids of the rows of `armour` that are worn. */
  worn(sheet: G['sheet']): string[];
}
