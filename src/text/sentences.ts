import type { Clause } from '../engine/retelling.ts';
import type { CharacterId } from '../engine/state.ts';
import { phraseOf, type Piece, plainText, type Reader, withInitial, withoutStop } from './phrases.ts';

// Clauses are joined by their wording in the reader's language, since each has its own idea of who the subject is.

type Phrase = {
  readonly clause: Clause;
  readonly body: readonly Piece[];
  readonly stop: string;
  /** Whom it begins with, if a verb follows. */
  readonly subject: CharacterId | undefined;
};

/** "Hazel", and all that Hazel then does. */
type Group = {
  readonly lead: Clause;
  /** What comes before the first of `deeds`. */
  readonly opening: readonly Piece[];
  readonly deeds: Phrase[];
  /** Whom a further deed may be about without naming them again. */
  subject: CharacterId | undefined;
};

const wordingHas = (pieces: readonly Piece[], pattern: RegExp): boolean =>
  pieces.some(({ text, verbatim }) => !verbatim && pattern.test(text));

function parse(reader: Reader, clause: Clause, key = clause.key): Phrase {
  const { body, stop } = withoutStop(phraseOf(reader, clause, key));
  const [first, second] = body;
  const isSubject = /^ (?!(and|och|ja) )/.test(second?.text ?? '');
  return { clause, body, stop, subject: isSubject ? first?.who : undefined };
}

/** A note, a list after a colon, or several sentences. */
const standsAlone = ({ clause, body, stop }: Phrase): boolean =>
  clause.join === 'apart' || stop === '' || wordingHas(body, /[.!?:]( |$)/);

const hasComma = ({ body }: Phrase): boolean => wordingHas(body, /,( |$)/);

/** After a comma the wording may have gone on to someone else, unless it only adds a name. */
const subjectAfter = (phrase: Phrase): CharacterId | undefined =>
  hasComma(phrase) && !phrase.body.findLast(({ text }) => text)?.who ? undefined : phrase.subject;

const predicateOf = (phrase: Phrase): Phrase => ({ ...phrase, body: phrase.body.slice(1) });

function grouped(reader: Reader, phrases: readonly Phrase[]): Group[] {
  const groups: Group[] = [];
  phrases.forEach((phrase, at) => {
    const { clause, subject } = phrase;
    const leadsOn =
      clause.leadIn && clause.target !== undefined && phrases[at + 1]?.subject === clause.target;
    const told = leadsOn ? parse(reader, clause, clause.leadIn) : phrase;
    const last = groups.at(-1);
    const goesOn = subject !== undefined && last?.subject === subject && clause.join !== 'then';
    // A blow in the middle of what is told of another blow's target would be hard to follow.
    if (last && goesOn && !(clause.values?.['deed'] && last.opening.length > 0))
      last.deeds.push(predicateOf(told));
    else groups.push({ lead: clause, opening: [], deeds: [told], subject });
    const group = groups.at(-1) as Group;
    if (!leadsOn) group.subject = subjectAfter(told);
    else
      groups.splice(-1, 1, {
        lead: group.lead,
        opening: listed(reader, group),
        deeds: [],
        subject: clause.target,
      });
  });
  return groups;
}

/** "Parries in vain, takes 3 wounds and faints". */
function listed({ t }: Reader, { opening, deeds }: Group): Piece[] {
  const isBut = (at: number): boolean => deeds[at]?.clause.join === 'but';
  const joint = (at: number): string => {
    const before = deeds[at - 1];
    if (!before) return '';
    if (!isBut(at) && !isBut(at + 1) && at < deeds.length - 1) return ',';
    return `${hasComma(before) ? ',' : ''} ${t.text(isBut(at) ? 'story.but' : 'story.and')}`;
  };
  const pieces = deeds.flatMap(({ body }, at) => [{ text: joint(at) }, ...body]);
  return [...opening, ...pieces].filter(({ text }) => text);
}

/** A sentence says "but" once at most, and only against what the same character, or the first, was trying. */
function withOneBut(phrases: readonly Phrase[]): Phrase[] {
  const clauses = phrases.map(({ clause }) => clause);
  const first = clauses.findIndex(({ join, who, hasBut }, at) => {
    const before = clauses[at - 1];
    const isAgainst = before && before.tone !== 'success' && [before.who, clauses[0]?.who].includes(who);
    return hasBut || (join === 'but' && isAgainst);
  });
  return phrases.map((phrase, at) =>
    phrase.clause.join === 'but' && at !== first
      ? { ...phrase, clause: { ...phrase.clause, join: undefined } }
      : phrase,
  );
}

function sentenceOf(reader: Reader, phrases: readonly Phrase[]): Piece[] {
  const groups = grouped(reader, withOneBut(phrases));
  const joint = ({ lead, opening }: Group, at: number): string => {
    const before = groups[at - 1];
    if (!before) return '';
    if (lead.join === 'but') return `, ${reader.t.text('story.but')} `;
    const isSimple =
      before.opening.length === 0 && before.deeds.length === 1 && !before.lead.values?.['deed'];
    return isSimple && opening.length === 0 && groups.length === 2
      ? `, ${reader.t.text('story.and')} `
      : '; ';
  };
  const body = groups.flatMap((group, at) => [
    { text: joint(group, at) },
    ...withInitial(listed(reader, group), at === 0 ? 'upper' : 'lower'),
  ]);
  const isExclaimed = groups.at(-1)?.deeds.some(({ stop }) => stop === '!');
  return [...body, { text: isExclaimed ? '!' : (phrases.at(-1)?.stop ?? '') }].filter(({ text }) => text);
}

/** The clauses as one sentence. Those that can't be part of one stand before or after it. */
export function sentencesOf(reader: Reader, clauses: readonly Clause[]): Piece[] {
  const phrases = clauses.map((clause) => parse(reader, clause));
  const joined = phrases.filter((phrase) => !standsAlone(phrase));
  const sentences = phrases
    .flatMap((phrase) => (standsAlone(phrase) ? [[phrase]] : phrase === joined[0] ? [joined] : []))
    .map((sentence) => sentenceOf(reader, sentence));
  const texts = sentences.map(plainText);
  return sentences.flatMap((sentence, at) => {
    const before = texts[at - 1];
    if (before === undefined) return sentence;
    // A user's own words may end without a stop.
    return before === texts[at] ? [] : [{ text: /[.!?…]$/.test(before) ? ' ' : '. ' }, ...sentence];
  });
}
