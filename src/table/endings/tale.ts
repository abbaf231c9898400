import { STORY_LENGTH } from '../../engine/endings/schema.ts';
import { signOf, type Signs } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import { kindOf, numberIn } from '../../engine/names.ts';
import { shortened } from '../../engine/shorten.ts';
import { isHero } from '../../engine/state.ts';
import { listOf, say, type Text, type Values, words } from '../../engine/text.ts';
import type { Translator } from '../../text/translator.ts';
import type { LogEntry } from '../view.ts';
import { type Fight, fightsIn, stepsOf } from './fights.ts';
import { isFeat, type Pride, pridesIn, rankOf } from './prides.ts';
import { itemsOf, whoseIs, wordsIn } from './reading.ts';

/** How many of each a story has room for. */
const MOST = { scene: 6, person: 4, handout: 3, loot: 3, note: 3, fight: 3, foes: 2, heroes: 6 } as const;
const NOTE_LENGTH = 200;

/** It leaves the GM room to add to it. */
const DRAFT_LENGTH = STORY_LENGTH * 0.6;

type Topic = 'scene' | 'person' | 'handout' | 'loot' | 'note';

/** Something that happened, at an entry of the evening. */
type Beat = { readonly entry: number } & (
  | { readonly topic: Topic; readonly names: readonly string[] }
  | { readonly topic: 'fight'; readonly fight: Fight }
  | { readonly topic: 'moment' | 'down' | 'dead'; readonly text: Text }
);

/** What a story that is too long does without, in this order. */
const SPARED_FIRST: readonly Beat['topic'][] = [
  'loot',
  'down',
  'handout',
  'person',
  'moment',
  'note',
  'scene',
  'fight',
];

const named = (names: readonly string[]): Values => ({
  names: listOf(names.map(words)),
  count: names.length,
});

/** The first and the latest, since a story needs its beginning and its end. */
const ends = <T>(items: readonly T[], most: number): T[] =>
  items.length > most ? [...items.slice(0, 1), ...items.slice(1 - most)] : [...items];

function namesIn(t: Translator, topic: Topic, event: GameEvent): string[] {
  if (topic === 'note') return [wordsIn(event, 'text').replaceAll(/\s+/g, ' ').trim()];
  if (topic !== 'loot') return [wordsIn(event, 'name')];
  // Money, and what comes by the count, is bookkeeping.
  const single = itemsOf(event.values?.['goods']).filter(
    (each) => typeof each === 'string' || 'words' in each,
  );
  return single.map((each) => t.text(each));
}

function beatsOf(t: Translator, signs: Signs, entries: readonly LogEntry[], topic: Topic): Beat[] {
  const firsts = new Map<string, number>();
  for (const { sign, event, entry } of stepsOf(signs, entries)) {
    if (sign !== topic) continue;
    for (const name of namesIn(t, topic, event)) if (name && !firsts.has(name)) firsts.set(name, entry);
  }
  const kept = ends([...firsts], MOST[topic]);
  const last = kept.at(-1);
  if (topic === 'loot' && last) return [{ topic, entry: last[1], names: kept.map(([name]) => name) }];
  return kept.map(([name, entry]) => ({ topic, entry, names: [name] }));
}

const endOf = ({ steps }: Fight): number => steps.at(-1)?.entry ?? 0;

/** The finest deed of the fights, or else a special success anywhere. */
function greatMoment(signs: Signs, entries: readonly LogEntry[], fights: readonly Fight[]): Beat[] {
  const feats = fights.flatMap((fight) =>
    pridesIn(fight)
      .filter(isFeat)
      .map((pride) => ({ pride, entry: endOf(fight) })),
  );
  const specials = entries.flatMap(({ events, cast }, entry) =>
    cast
      .filter(
        (each) =>
          isHero(each) && events.some((event) => event.who === each.id && signOf(signs, event) === 'special'),
      )
      .map((hero) => ({ pride: { hero, kind: 'special', deed: 'pride.special' } as const, entry })),
  );
  // One of a numbered crowd is less of a story than a special success, and has no name to tell.
  const crowd = ({ foes = [] }: Pride): number => (foes.some(numberIn) ? foes.length : 0);
  const glory = (pride: Pride): number =>
    crowd(pride) === 1 ? -2.5 : (pride.foes?.length ?? 0) - rankOf(pride);
  const [best] = [...feats.toReversed(), ...specials].toSorted((a, b) => glory(b.pride) - glory(a.pride));
  if (!best) return [];
  const count = crowd(best.pride);
  const deed = count > 0 ? say('pride.felled-many', { count }) : best.pride.deed;
  return [
    {
      topic: 'moment',
      entry: best.entry,
      text: say('tale.moment', { who: words(best.pride.hero.name), deed }),
    },
  ];
}

function losses(signs: Signs, entries: readonly LogEntry[], fights: readonly Fight[]): Beat[] {
  const fallen = new Map<string, { name: string; topic: 'down' | 'dead'; entry: number }>();
  for (const { sign, event, entry } of stepsOf(signs, entries)) {
    const hero = entries[entry]?.cast.find((each) => isHero(each) && whoseIs(event).includes(each.id));
    if (hero && (sign === 'down' || sign === 'dead'))
      fallen.set(hero.id, { name: hero.name, topic: sign, entry });
  }
  return (['down', 'dead'] as const).flatMap((topic) => {
    const those = [...fallen.values()].filter((each) => each.topic === topic).slice(0, MOST.heroes);
    const at = Math.max(...those.map(({ entry }) => entry));
    const fight = fights.find(({ steps }) => steps.some(({ entry }) => entry === at));
    const text = say(`tale.${topic}`, named(those.map(({ name }) => name)));
    return those.length > 0 ? { topic, entry: fight ? endOf(fight) : at, text } : [];
  });
}

/** "Owl", or "Rat and company" for Rat 1 and Rat 2. One with a name of their own leads the company. */
function foesOf({ cast }: Fight): Text {
  const names = [...cast.values()].filter((each) => !isHero(each)).map(({ name }) => name);
  const leadersFirst = names.toSorted(
    (a, b) => Number(kindOf(a, names) !== a) - Number(kindOf(b, names) !== b),
  );
  const kinds = [...new Set(leadersFirst.map((name) => kindOf(name, names)))].slice(0, MOST.foes);
  if (names.length === 0) return 'tale.unseen-foe';
  return names.length > kinds.length ? say('tale.gang', named(kinds.slice(0, 1))) : listOf(kinds.map(words));
}

/** Several fights that went alike are told as one. */
function distinct(t: Translator, fights: readonly Fight[]): Fight[] {
  const alike = (fight: Fight): string => `${fight.outcome} ${fight.isOver} ${t.text(foesOf(fight))}`;
  return fights.filter((fight, at) => fights.findLastIndex((other) => alike(other) === alike(fight)) === at);
}

/** Beats of one kind that follow each other share a sentence. */
function joined(beats: readonly Beat[]): Beat[] {
  const all: Beat[] = [];
  for (const beat of beats) {
    const last = all.at(-1);
    if (last?.topic === beat.topic && 'names' in last && 'names' in beat && beat.topic !== 'note')
      all[all.length - 1] = { ...last, names: [...last.names, ...beat.names] };
    else all.push(beat);
  }
  return all;
}

function fightSentence(fight: Fight, earlier: readonly Fight[]): Text {
  const foes = foesOf(fight);
  if (fight.kind === 'chase') return say(`tale.chase.${fight.outcome}`, { foes });
  const before = earlier.filter(({ kind }) => kind === 'fight');
  const isAgain = fight.outcome === 'won' && before.at(-1)?.outcome === 'won';
  const end = fight.isOver ? (isAgain ? 'won.again' : fight.outcome) : 'unfinished';
  return say(`tale.fight.${(before.length % 3) as 0 | 1 | 2}`, { foes, end: `tale.end.${end}` });
}

function noteSentence(note: string): Text {
  if (note.length > NOTE_LENGTH) return words(`${shortened(note, NOTE_LENGTH).replace(/ \S*$/, '')}…`);
  return words(/[\p{L}\p{N}]$/u.test(note) ? `${note}.` : note);
}

/** The wording changes from one of a kind to the next. */
function sentenceOf(beat: Beat, at: number, beats: readonly Beat[]): Text {
  const earlier = beats.slice(0, at).filter(({ topic }) => topic === beat.topic);
  if ('text' in beat) return beat.text;
  if ('fight' in beat)
    return fightSentence(
      beat.fight,
      earlier.flatMap((each) => ('fight' in each ? each.fight : [])),
    );
  const titles = { names: listOf(beat.names.map((name) => say('tale.quoted', { name: words(name) }))) };
  const turn = (earlier.length % 2) as 0 | 1;
  switch (beat.topic) {
    case 'scene': {
      if (at === 0) return say('tale.scene.first', titles);
      const isLast = earlier.length > 1 && beats.findLast(({ topic }) => topic === 'scene') === beat;
      return say(`tale.scene.${isLast ? 'last' : ((earlier.length % 3) as 0 | 1 | 2)}`, titles);
    }
    case 'person':
      return say(`tale.person.${turn}`, named(beat.names));
    case 'handout':
      return say(`tale.handout.${turn}`, titles);
    case 'loot':
      return say('tale.loot', named(beat.names));
    case 'note':
      return noteSentence(beat.names.join(' '));
  }
}

export type Party = { readonly names: readonly string[]; readonly isFirstEvening: boolean };

/** A few sentences of story about one evening's entries, which must be those that players know. */
export function draftTale(t: Translator, signs: Signs, entries: readonly LogEntry[], party: Party): string {
  const fights = fightsIn(signs, entries).filter(({ cast }) => cast.size > 0);
  let beats: Beat[] = [
    ...(['scene', 'person', 'handout', 'note'] as const).flatMap((topic) =>
      beatsOf(t, signs, entries, topic),
    ),
    ...ends(distinct(t, fights), MOST.fight).map(
      (fight) => ({ topic: 'fight', entry: endOf(fight), fight }) as const,
    ),
    ...greatMoment(signs, entries, fights),
    ...losses(signs, entries, fights),
    ...beatsOf(t, signs, entries, 'loot'),
  ].toSorted((a, b) => a.entry - b.entry);
  const isNamed = party.names.length > 0 && party.names.length <= MOST.heroes;
  const heroes: Values = isNamed ? named(party.names) : { names: 'tale.heroes', count: 2 };
  const opening = beats.length === 0 ? 'quiet' : party.isFirstEvening ? 'set-out' : 'went-on';
  const told = (): string =>
    [say(`tale.${opening}`, heroes), ...joined(beats).map(sentenceOf)]
      .map((sentence) =>
        t.text(sentence).replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(t.language)),
      )
      .join(' ');
  // One of each kind is kept for as long as can be.
  for (const keep of [2, 1, 0]) {
    for (const spared of SPARED_FIRST) {
      const ofKind = (): Beat[] => beats.filter(({ topic }) => topic === spared);
      while (ofKind().length > keep && told().length > DRAFT_LENGTH) {
        const middle = ofKind().at(-2) ?? ofKind()[0];
        beats = beats.filter((beat) => beat !== middle);
      }
    }
  }
  return shortened(told(), STORY_LENGTH);
}
