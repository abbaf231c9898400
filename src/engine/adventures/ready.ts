import type { Shapes } from '../state.ts';
import type { Language, MessageKey } from '../text.ts';
import type { Order } from './schema.ts';
import type { Adventure, Cue } from './types.ts';

/** Gives the wording of a button, a skill or the like. */
type Label = (key: MessageKey) => string;

/** An adventure of our own making. Its texts are users' text from here on, so they are put in one language once. */
export type ReadyAdventure<G extends Shapes = Shapes> = (
  language: Language,
  label: Label,
) => Promise<Adventure<G>>;

type Tellings<Words> = Readonly<Record<Language, () => Promise<{ readonly default: Words }>>>;

/** `{{offer.attack}}` in a text becomes that button's own wording, in bold, so the notes can't drift from the screen. */
const labelled = <Words>(words: Words, label: Label): Words =>
  JSON.parse(JSON.stringify(words), (_name, value: unknown) =>
    typeof value === 'string'
      ? value.replaceAll(/\{\{(.+?)\}\}/g, (_whole, key: MessageKey) => `**${label(key)}**`)
      : value,
  ) as Words;

/** The plot is written once, and only the reader's telling of it is fetched. */
export const readyAdventure =
  <Words, G extends Shapes>(
    plot: (words: Words) => Adventure<G>,
    tellings: Tellings<Words>,
  ): ReadyAdventure<G> =>
  async (language, label) =>
    plot(labelled((await tellings[language]()).default, label));

type CueWords = Pick<Cue, 'name' | 'text' | 'passed' | 'failed'>;

export const cue = (id: string, words: CueWords, whom: Cue['for'], order: Order): Cue => ({
  id,
  ...words,
  for: whom,
  order,
});

export const check = (id: string, words: CueWords, whom: Cue['for'], rolled: object): Cue =>
  cue(id, words, whom, { do: 'group-check', ...rolled });
