import { type Clause, namesOf } from '../retelling.ts';
import { same } from '../same.ts';
import type { Values } from '../text.ts';

export const isPutOn = ({ key }: Clause): boolean =>
  key === 'event.condition.on' || key === 'event.condition.on-for';

const isTakenOff = ({ key }: Clause): boolean => key === 'event.condition.off';

/** A foe's time is a line of its own, which only the GM has. */
export function timeOf(clause: Clause, clauses: readonly Clause[]): Values[string] | undefined {
  const next = clauses[clauses.indexOf(clause) + 1];
  return (next?.key === 'event.condition.lasts' ? next : clause).values?.['time'];
}

/** One clause for all who get a condition, with its time if that is known and the same. */
export function putOnAll(alike: readonly Clause[], clauses: readonly Clause[]): Clause {
  const [time, ...others] = alike.map((each) => timeOf(each, clauses));
  const isTimed = time !== undefined && others.every((each) => same(each, time));
  return {
    key: isTimed ? 'story.condition.all-for' : 'story.condition.all',
    values: { ...alike[0]?.values, ...(isTimed && { time }), names: namesOf(alike) },
    join: 'apart',
  };
}

function alikeTo(clause: Clause | undefined, clauses: readonly Clause[]): Clause[] {
  const isOfKind = clause && [isPutOn, isTakenOff].find((isIt) => isIt(clause));
  if (!isOfKind) return [];
  return clauses.filter(
    (each) => isOfKind(each) && same(each.values?.['condition'], clause.values?.['condition']),
  );
}

/** A condition that goes on or comes off several is told once, with their names. */
export const withConditionsFolded = (clauses: readonly Clause[]): Clause[] =>
  clauses.flatMap((clause, at): Clause[] => {
    const alike = alikeTo(clause.key === 'event.condition.lasts' ? clauses[at - 1] : clause, clauses);
    if (new Set(alike.map(({ who }) => who)).size < 2) return [clause];
    if (clause !== alike[0]) return [];
    if (isPutOn(clause)) return [putOnAll(alike, clauses)];
    return [
      { key: 'story.condition.all-off', values: { ...clause.values, names: namesOf(alike) }, join: 'apart' },
    ];
  });
