import { NOTE_LENGTH } from '../../engine/endings/schema.ts';
import { kindOf } from '../../engine/names.ts';
import { shortened } from '../../engine/shorten.ts';
import { isHero } from '../../engine/state.ts';
import { listOf, say, type Text, words } from '../../engine/text.ts';
import type { Translator } from '../../text/translator.ts';
import type { Fight } from './fights.ts';
import { countedWords } from './reading.ts';

export type Topic = 'scene' | 'person' | 'loot' | 'note';

/** Something that happened, at an entry of the evening. */
export type Beat = { readonly entry: number } & (
  | {
      readonly topic: Topic;
      readonly names: readonly string[];
      /** The entry where its scene began, if the story names that scene. */ readonly scene?: number;
    }
  | { readonly topic: 'fight'; readonly fight: Fight }
  | { readonly topic: 'recap' | 'moment' | 'down' | 'dead'; readonly text: Text }
);

const MOST_FOES = 2;

/** "Owl", or "Rat and company" for Rat 1 and Rat 2. One with a name of their own leads the company. */
export function foesOf({ cast }: Fight): Text {
  const names = [...cast.values()].filter((each) => !isHero(each)).map(({ name }) => name);
  const leadersFirst = names.toSorted(
    (a, b) => Number(kindOf(a, names) !== a) - Number(kindOf(b, names) !== b),
  );
  const kinds = [...new Set(leadersFirst.map((name) => kindOf(name, names)))].slice(0, MOST_FOES);
  if (names.length === 0) return 'tale.unseen-foe';
  return names.length > kinds.length
    ? say('tale.gang', countedWords(kinds.slice(0, 1)))
    : listOf(kinds.map(words));
}

/** People who are met one after another share a sentence, unless only some were in a scene that is named. */
function joined(beats: readonly Beat[]): Beat[] {
  const all: Beat[] = [];
  for (const beat of beats) {
    const last = all.at(-1);
    if (last?.topic === 'person' && beat.topic === 'person' && last.scene === beat.scene)
      all[all.length - 1] = { ...last, names: [...last.names, ...beat.names] };
    else all.push(beat);
  }
  return all;
}

function fightSentence(fight: Fight, earlier: readonly Fight[]): Text {
  const foes = foesOf(fight);
  if (fight.kind === 'chase') return say(`tale.chase.${fight.outcome}`, { foes });
  const before = earlier.filter(({ kind }) => kind === 'fight');
  // The chase has just named the foes, and these two ends need their name before them.
  const isSequel =
    fight.before?.kind === 'chase' && fight.before === earlier.at(-1) && !fight.outcome.startsWith('foes-');
  const isAgain = fight.outcome === 'won' && before.at(-1)?.outcome === 'won';
  const end = fight.isOver ? (isAgain ? 'won.again' : fight.outcome) : 'unfinished';
  return say(`tale.fight.${isSequel ? 'after-chase' : ((before.length % 3) as 0 | 1 | 2)}`, {
    foes,
    end: `tale.end.${end}`,
  });
}

export function noteSentence(note: string): Text {
  if (note.length > NOTE_LENGTH) return words(`${shortened(note, NOTE_LENGTH).replace(/ \S*$/, '')}…`);
  return words(/[\p{L}\p{N}]$/u.test(note) ? `${note}.` : note);
}

/** The wording changes from one of a kind to the next. */
function sentenceOf(beat: Beat, at: number, beats: readonly Beat[], isFirstEvening: boolean): Text {
  const earlier = beats.slice(0, at).filter(({ topic }) => topic === beat.topic);
  if ('text' in beat) return beat.text;
  if ('fight' in beat)
    return fightSentence(
      beat.fight,
      earlier.flatMap((each) => ('fight' in each ? each.fight : [])),
    );
  switch (beat.topic) {
    case 'scene': {
      const scene = say('tale.quoted', { name: words(beat.names.join()) });
      const opening = isFirstEvening ? 'first' : 'next';
      return say(`tale.scene.${at === 0 ? opening : earlier.length > 0 ? 'last' : 'then'}`, { scene });
    }
    case 'person': {
      const before = beats[at - 1];
      const isThere = before?.topic === 'scene' && before.entry === beat.scene;
      const isLater = earlier.some((each) => each.topic === 'person' && each.scene === undefined);
      return say(
        `tale.met.${isThere ? 'there' : isLater ? 'later' : 'on-the-way'}`,
        countedWords(beat.names),
      );
    }
    case 'loot':
      return say('tale.loot', countedWords(beat.names));
    case 'note':
      return noteSentence(beat.names.join(' '));
  }
}

export const inSentences = (
  t: Translator,
  opening: Text,
  beats: readonly Beat[],
  isFirstEvening: boolean,
): string =>
  [opening, ...joined(beats).map((beat, at, all) => sentenceOf(beat, at, all, isFirstEvening))]
    .map((sentence) => t.text(sentence).replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(t.language)))
    .join(' ');
