import type { z } from 'zod';
import type { CampaignCommand, CampaignCommandOf, Filled, Shapes } from '../state.ts';
import type {
  adventureSceneSchema,
  adventureSchema,
  bookmarkSchema,
  givenHandout,
  handoutSchema,
  personSchema,
  presentPerson,
  visitSchema,
} from './schema.ts';

export type Person = Filled<z.output<typeof personSchema>>;
export type Handout = Filled<z.output<typeof handoutSchema>>;

export type Adventure<G extends Shapes = Shapes> = Filled<z.output<ReturnType<typeof adventureSchema>>, G>;

/** Not `State.scene`, which is the fight or chase that is going on. */
export type AdventureScene<G extends Shapes = Shapes> = Filled<
  z.output<ReturnType<typeof adventureSceneSchema>>,
  G
>;

export type Cue = NonNullable<AdventureScene['cues']>[number];

export type PreparedEncounter<G extends Shapes = Shapes> = NonNullable<AdventureScene<G>['encounter']>;
export type Opening = PreparedEncounter['opening'];

export type PresentPerson = Filled<z.output<typeof presentPerson>>;
export type GivenHandout = Filled<z.output<typeof givenHandout>>;

export type Bookmark = Filled<z.output<typeof bookmarkSchema>>;
export type Visit = Filled<z.output<typeof visitSchema>>;
export type PlayedCue = NonNullable<Visit['cues']>[number];

export type Orders<Name extends CampaignCommand['do']> = CampaignCommandOf<Name>;
