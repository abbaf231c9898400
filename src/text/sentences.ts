import type { Clause } from '../engine/retelling.ts';
import type { CharacterId } from '../engine/state.ts';
import { phraseOf, type Piece, type Reader, withInitial, withoutStop } from './phrases.ts';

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

/** After a comma the wording may have gone on to someone else. */
const subjectAfter = ({ body, subject }: Phrase): CharacterId | undefined =>
  wordingHas(body, /,( |$)/) ? undefined : subject;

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
  const isBut = (at: number): boolean =>
    deeds[at]?.clause.join === 'but' && deeds[at - 1]?.clause.tone !== 'success';
  const joint = (at: number): string => {
    if (at === 0) return '';
    if (isBut(at)) return ` ${t.text('story.but')}`;
    return at === deeds.length - 1 || isBut(at + 1) ? ` ${t.text('story.and')}` : ',';
  };
  return [...opening, ...deeds.flatMap(({ body }, at) => [{ text: joint(at) }, ...body])].filter(
    ({ text }) => text,
  );
}

function sentenceOf(reader: Reader, phrases: readonly Phrase[]): Piece[] {
  const groups = grouped(reader, phrases);
  const joint = ({ lead }: Group, at: number): string => {
    const before = groups[at - 1];
    if (!before) return '';
    const isSimple =
      before.opening.length === 0 && before.deeds.length === 1 && !before.lead.values?.['deed'];
    if (lead.join === 'but') return `, ${reader.t.text('story.but')} `;
    return isSimple && groups.length === 2 ? `, ${reader.t.text('story.and')} ` : '; ';
  };
  const body = groups.flatMap((group, at) => [
    { text: joint(group, at) },
    ...withInitial(listed(reader, group), at === 0 ? 'upper' : 'lower'),
  ]);
  const stop = phrases.some((phrase) => phrase.stop === '!') ? '!' : (phrases.at(-1)?.stop ?? '');
  return [...body, { text: stop }].filter(({ text }) => text);
}

/** The clauses as one sentence, and after it those that can't be part of one. Such a first clause stays first. */
export function sentencesOf(reader: Reader, clauses: readonly Clause[]): Piece[] {
  const phrases = clauses.map((clause) => parse(reader, clause));
  const joined = phrases.filter((phrase) => !standsAlone(phrase));
  return phrases
    .flatMap((phrase) => (standsAlone(phrase) ? [[phrase]] : phrase === joined[0] ? [joined] : []))
    .flatMap((sentence, at) => [...(at > 0 ? [{ text: ' ' }] : []), ...sentenceOf(reader, sentence)]);
}
