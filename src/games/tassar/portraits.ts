import type { Character, Row, State } from '../../engine/state.ts';
import type { Emblem } from '../../engine/terms.ts';
import type { Tassar } from './types.ts';

/** What an animal may be called in our languages. The first that fits counts, so a bat ("fladdermus") is no mouse. */
const ANIMALS: readonly (readonly [Emblem, RegExp])[] = [
  ['bat', /\bbat\b|fladdermus|lepakko/],
  ['shrew', /shrew|näbbmus|päästäi/],
  ['wood-mouse', /(wood|field).?mouse|vole|lemming|skogsmus|sork|lämmel|metsähiiri|myyrä|sopuli/],
  ['mouse', /mouse|mus\b|hiiri/],
  ['rat', /rat\b|råtta|rotta/],
  ['squirrel', /squirrel|ekorre|orava/],
  ['hedgehog', /hedgehog|igelkott|siili/],
  ['mole', /mole|mullvad|kontiai/],
  ['hamster', /hamster/],
  ['badger', /badger|grävling|mäyrä/],
  ['rabbit', /rabbit|hare\b|kani|jänis|pupu/],
  ['otter', /otter|\butter|saukko/],
  ['beaver', /beaver|bäver|majava/],
  ['weasel', /weasel|stoat|vessla|hermelin|lumikko|kärppä/],
  ['turtle', /turtle|tortoise|sköldpadda|kilpikonna/],
  ['toad', /toad|padda|konna/],
  ['frog', /frog|groda|sammakko/],
  ['lizard', /lizard|ödla|lisko/],
  ['owl', /owl|uggla|pöllö/],
  ['magpie', /magpie|skata|harakka/],
  ['crow', /crow\b|raven|kråka|korp\b|varis|korppi/],
  ['bird', /bird|sparrow|fågel|sparv|lintu|varpunen/],
  ['fox', /fox|räv|kettu/],
  ['cat', /cat\b|katt|kissa/],
  ['dog', /dog\b|hund|koira/],
  ['wolf', /wolf|varg|susi\b/],
  ['bear', /bear\b|björn|karhu/],
  ['adder', /adder|snake|\borm\b|huggorm|kyy\b|käärme/],
  ['pike', /pike\b|gädda|hauki/],
  ['wasp', /wasp|hornet|geting|ampiai/],
  ['spider', /spider|spindel|hämähäkki/],
  ['stag-beetle', /beetle|bagge|kuoriai/],
  ['ant', /\bant\b|myra\b|muurahai/],
];

/** A group's own species is known by its name. */
export function portraitOfSpecies({ id, name = id }: Pick<Row, 'id' | 'name'>): Emblem {
  return ANIMALS.find(([, called]) => called.test(name.toLowerCase()))?.[0] ?? 'paw';
}

/** With no species, a hero is a mouse, and a foe may be called what it is. */
export function portraitOf(
  { tables }: State<Tassar>,
  { name, sheet: { species } }: Pick<Character<Tassar>, 'name' | 'sheet'>,
  isHero: boolean,
): Emblem {
  if (species === null) return isHero ? 'mouse' : portraitOfSpecies({ id: name });
  return portraitOfSpecies(tables.species.find(({ id }) => id === species) ?? { id: species });
}
