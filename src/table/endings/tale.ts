import type { Recapped } from '../../engine/adventures/recaps.ts';
import { NOTE_LENGTH, STORY_LENGTH } from '../../engine/endings/schema.ts';
import type { Signs } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import { kindOf } from '../../engine/names.ts';
import { shortened } from '../../engine/shorten.ts';
import { isHero } from '../../engine/state.ts';
import { listOf, say, type Text, type Values, words } from '../../engine/text.ts';
import type { Translator } from '../../text/translator.ts';
import type { Participant } from '../record.ts';
import type { LogEntry } from '../view.ts';
import { bestDeeds } from './deeds.ts';
import { endOf, type Fight, fightsIn, stepsOf } from './fights.ts';
import { findSign, itemsOf, whoseIs, wordsIn } from './reading.ts';

/** How many of each a story has room for. Titles in a row are a list and no story, so it has the first and the last scene. */
const MOST = { scene: 2, person: 5, loot: 2, note: 3, fight: 3, foes: 2, heroes: 6 } as const;

/** It leaves the GM room to add to it. */
const DRAFT_LENGTH = STORY_LENGTH * 0.6;

type Topic = 'scene' | 'person' | 'loot' | 'note';

/** Something that happened, at an entry of the evening. */
type Beat = { readonly entry: number } & (
  | {
      readonly topic: Topic;
      readonly names: readonly string[];
      /** The entry where its scene began, if the story names that scene. */ readonly scene?: number;
    }
  | { readonly topic: 'fight'; readonly fight: Fight }
  | { readonly topic: 'recap' | 'moment' | 'down' | 'dead'; readonly text: Text }
);

const SPARED_FIRST = ['loot', 'down', 'person', 'moment', 'note', 'scene', 'fight'] as const;

/** What a story that is too long is cut down to, in this order. One of each kind stays for as long as can be. */
const CUTS: readonly (readonly [Beat['topic'], number])[] = [
  ...[2, 1].flatMap((keep) => SPARED_FIRST.map((topic) => [topic, keep] as const)),
  ['recap', 2],
  ...SPARED_FIRST.map((topic) => [topic, 0] as const),
];

const named = (names: readonly string[]): Values => ({
  names: listOf(names.map(words)),
  count: names.length,
});

/** The first and the latest, since a story needs its beginning and its end. */
const ends = <T>(items: readonly T[], most: number): T[] =>
  items.length > most ? [...items.slice(0, 1), ...items.slice(1 - most)] : [...items];

const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

function namesIn(topic: Topic, event: GameEvent): string[] {
  if (topic === 'note') return [oneLine(wordsIn(event, 'text'))];
  if (topic !== 'loot') return [wordsIn(event, 'name')];
  // Only a thing with a name of its own is part of the story. Money and the tables' gear are bookkeeping.
  return itemsOf(event.values?.['goods']).flatMap((each) =>
    typeof each === 'object' && 'words' in each ? each.words : [],
  );
}

/** The entry where each name first comes up. */
function firstsOf(signs: Signs, entries: readonly LogEntry[], topic: Topic): Map<string, number> {
  const firsts = new Map<string, number>();
  for (const { sign, event, entry } of stepsOf(signs, entries)) {
    if (sign !== topic) continue;
    for (const name of namesIn(topic, event)) if (name && !firsts.has(name)) firsts.set(name, entry);
  }
  return firsts;
}

function beatsOf(topic: Topic, firsts: Iterable<[string, number]>): Beat[] {
  const kept = ends([...firsts], MOST[topic]);
  const last = kept.at(-1);
  if (topic === 'loot' && last) return [{ topic, entry: last[1], names: kept.map(([name]) => name) }];
  return kept.map(([name, entry]) => ({ topic, entry, names: [name] }));
}

/** The scene that the evening began in was started on an earlier one, so it stands before the first entry. */
function recaps(started: ReadonlyMap<string, number>, { visited = [] }: Party): Beat[] {
  const [first] = started.keys();
  const told = visited.flatMap((scenes) => {
    const isTonights = scenes.map(({ name }) => started.has(name));
    const unfinished = scenes.some(({ name }) => name === first) ? isTonights.indexOf(true) - 1 : -1;
    return scenes.flatMap(({ name, recap = '' }, at) => {
      const entry = at === unfinished ? -1 : started.get(name);
      return entry === undefined || recap.trim() === '' ? [] : [[entry, oneLine(recap)] as const];
    });
  });
  return [...new Map(told)].map(([entry, recap]) => ({ topic: 'recap', entry, text: noteSentence(recap) }));
}

/** After the last of them, one sentence has a deed for each hero. */
function greatMoments(signs: Signs, entries: readonly LogEntry[], fights: readonly Fight[]): Beat[] {
  const best = bestDeeds(signs, entries, fights).slice(0, MOST.heroes);
  const trials = best.filter(({ trial }) => trial);
  const deeds = listOf(
    best.map((each) => {
      const deed =
        each.trial === undefined
          ? each.deed
          : say(`tale.trial.${(trials.indexOf(each) % 2) as 0 | 1}`, { name: words(each.trial) });
      return say('tale.deed', { who: words(each.hero.name), deed });
    }),
  );
  const entry = Math.max(...best.map((each) => each.entry));
  return best.length > 0 ? [{ topic: 'moment', entry, text: say('tale.moment', { deeds }) }] : [];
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

function noteSentence(note: string): Text {
  if (note.length > NOTE_LENGTH) return words(`${shortened(note, NOTE_LENGTH).replace(/ \S*$/, '')}…`);
  return words(/[\p{L}\p{N}]$/u.test(note) ? `${note}.` : note);
}

/** The wording changes from one of a kind to the next. */
function sentenceOf(beat: Beat, at: number, beats: readonly Beat[], { isFirstEvening }: Party): Text {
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
      return say(`tale.met.${isThere ? 'there' : isLater ? 'later' : 'on-the-way'}`, named(beat.names));
    }
    case 'loot':
      return say('tale.loot', named(beat.names));
    case 'note':
      return noteSentence(beat.names.join(' '));
  }
}

export type Party = {
  readonly heroes: readonly Pick<Participant, 'id' | 'name'>[];
  readonly isFirstEvening: boolean;
  readonly visited?: readonly (readonly Recapped[])[];
};

/** The party as it is now, and any who set out with it and died. */
function setOut(signs: Signs, entries: readonly LogEntry[], { heroes }: Party): string[] {
  const dead = stepsOf(signs, entries).flatMap(({ sign, event, entry }) =>
    sign === 'dead'
      ? (entries[entry]?.cast.filter((each) => isHero(each) && each.id === event.who) ?? [])
      : [],
  );
  return [...new Map([...heroes, ...dead].map(({ id, name }) => [id, name])).values()];
}

/** A few sentences of story about one evening's entries, which must be those that players know. */
export function draftTale(t: Translator, signs: Signs, entries: readonly LogEntry[], party: Party): string {
  const fights = fightsIn(signs, entries).filter(({ cast }) => cast.size > 0);
  const recapped = recaps(firstsOf(signs, entries, 'scene'), party);
  const sceneAt = (at: number): number =>
    entries.slice(0, at + 1).findLastIndex((entry) => findSign(signs, entry, 'scene'));
  // A scene's recap speaks for its title, its people and its finds.
  const untold = (topic: Topic): Beat[] =>
    beatsOf(
      topic,
      [...firstsOf(signs, entries, topic)].filter(
        ([, at]) => !recapped.some(({ entry }) => entry === sceneAt(at)),
      ),
    );
  const scenes = untold('scene');
  const inScene = (beat: Beat): Beat => {
    const began = sceneAt(beat.entry);
    return beat.topic === 'person' && scenes.some(({ entry }) => entry === began)
      ? { ...beat, scene: began }
      : beat;
  };
  let beats: Beat[] = [
    ...recapped,
    ...scenes,
    ...untold('person').map(inScene),
    ...beatsOf('note', firstsOf(signs, entries, 'note')),
    ...ends(distinct(t, fights), MOST.fight).map(
      (fight) => ({ topic: 'fight', entry: endOf(fight), fight }) as const,
    ),
    ...greatMoments(signs, entries, fights),
    ...losses(signs, entries, fights),
    ...untold('loot'),
  ].toSorted((a, b) => a.entry - b.entry);
  const names = setOut(signs, entries, party);
  const isNamed = names.length > 0 && names.length <= MOST.heroes;
  const heroes: Values = isNamed ? named(names) : { names: 'tale.heroes', count: 2 };
  const opening = beats.length === 0 ? 'quiet' : party.isFirstEvening ? 'set-out' : 'went-on';
  const told = (): string =>
    [
      say(`tale.${opening}`, heroes),
      ...joined(beats).map((beat, at, all) => sentenceOf(beat, at, all, party)),
    ]
      .map((sentence) =>
        t.text(sentence).replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(t.language)),
      )
      .join(' ');
  for (const [spared, keep] of CUTS) {
    const ofKind = (): Beat[] => beats.filter(({ topic }) => topic === spared);
    while (ofKind().length > keep && told().length > DRAFT_LENGTH) {
      const middle = ofKind().at(-2) ?? ofKind()[0];
      beats = beats.filter((beat) => beat !== middle);
    }
  }
  return shortened(told(), STORY_LENGTH);
}
