import type { z } from 'zod';
import type { Filled, Shapes } from '../state.ts';
import type { adventureSceneSchema, adventureSchema, handoutSchema, personSchema } from './schema.ts';

export type Person = Filled<z.output<typeof personSchema>>;
export type Handout = Filled<z.output<typeof handoutSchema>>;

export type Adventure<G extends Shapes = Shapes> = Filled<z.output<ReturnType<typeof adventureSchema>>, G>;

/** Not `State.scene`, which is the fight or chase that is going on. */
export type AdventureScene<G extends Shapes = Shapes> = Filled<
  z.output<ReturnType<typeof adventureSceneSchema>>,
  G
>;

export type Cue = NonNullable<AdventureScene['cues']>[number];
