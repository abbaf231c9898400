import type { Recapped } from '../../engine/adventures/recaps.ts';
import { STORY_LENGTH } from '../../engine/endings/schema.ts';
import type { Signs } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import { shortened } from '../../engine/shorten.ts';
import { isHero } from '../../engine/state.ts';
import { listOf, say, type Values, words } from '../../engine/text.ts';
import type { Translator } from '../../text/translator.ts';
import type { Participant } from '../record.ts';
import type { LogEntry } from '../view.ts';
import { bestDeeds } from './deeds.ts';
import { endOf, type Fight, fightsIn, stepsOf } from './fights.ts';
import { countedWords, findSign, itemsOf, whoseIs, wordsIn } from './reading.ts';
import { type Beat, foesOf, inSentences, noteSentence, type Topic } from './tale-sentences.ts';

/** How many of each a story has room for. Titles in a row are a list and no story, so it has the first and the last scene. */
const MOST = { scene: 2, person: 5, loot: 2, note: 3, fight: 3, heroes: 6 } as const;

/** It leaves the GM room to add to it. */
const DRAFT_LENGTH = STORY_LENGTH * 0.6;

const SPARED_FIRST = ['loot', 'down', 'person', 'moment', 'note', 'scene', 'fight'] as const;

/** What a story that is too long is cut down to, in this order. One of each kind stays for as long as can be. */
const CUTS: readonly (readonly [Beat['topic'], number])[] = [
  ...[2, 1].flatMap((keep) => SPARED_FIRST.map((topic) => [topic, keep] as const)),
  ['recap', 2],
  ...SPARED_FIRST.map((topic) => [topic, 0] as const),
];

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
    const text = say(`tale.${topic}`, countedWords(those.map(({ name }) => name)));
    return those.length > 0 ? { topic, entry: fight ? endOf(fight) : at, text } : [];
  });
}

/** Several fights that went alike are told as one. */
function distinct(t: Translator, fights: readonly Fight[]): Fight[] {
  const alike = (fight: Fight): string => `${fight.outcome} ${fight.isOver} ${t.text(foesOf(fight))}`;
  return fights.filter((fight, at) => fights.findLastIndex((other) => alike(other) === alike(fight)) === at);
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
  const sceneStarts = entries.flatMap((entry, at) => (findSign(signs, entry, 'scene') ? at : []));
  const sceneAt = (at: number): number => sceneStarts.findLast((start) => start <= at) ?? -1;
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
  const heroes: Values = isNamed ? countedWords(names) : { names: 'tale.heroes', count: 2 };
  const opening = beats.length === 0 ? 'quiet' : party.isFirstEvening ? 'set-out' : 'went-on';
  const told = (): string => inSentences(t, say(`tale.${opening}`, heroes), beats, party.isFirstEvening);
  for (const [spared, keep] of CUTS) {
    const ofKind = (): Beat[] => beats.filter(({ topic }) => topic === spared);
    while (ofKind().length > keep && told().length > DRAFT_LENGTH) {
      const middle = ofKind().at(-2) ?? ofKind()[0];
      beats = beats.filter((beat) => beat !== middle);
    }
  }
  return shortened(told(), STORY_LENGTH);
}
