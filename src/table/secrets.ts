import type { GameEvent } from '../engine/event.ts';
import type { Question } from '../engine/question.ts';
import { type Part, type Sum, withoutUnseen } from '../engine/sum.ts';
import { type Text, UNKNOWN, type Values } from '../engine/text.ts';
import { among, type Sight } from './sight.ts';

const REFERENCES = new Set(['who', 'target', 'of']);

/** The id of nobody in any cast, which reads as "someone". */
const UNSEEN = '?';

/**
 * Events, questions and refusals may mention a hidden character at any depth, and an id can be a name. The copy is made
 * with nobody hidden too: it drops undefined fields, and patches would otherwise tell the two cases apart.
 */
export function withoutHidden<T>(told: T, { hidden }: Sight): T {
  const unseen = (key: string, value: unknown): unknown =>
    REFERENCES.has(key) && typeof value === 'string' && hidden.has(value) ? UNSEEN : value;
  return JSON.parse(JSON.stringify(told, unseen)) as T;
}

/** A sum with a secret part goes whole, since its total would give the part away. */
function censorSum(sum: Sum, { veiled }: Sight): Sum | undefined {
  const isSecret = (part: Part): boolean => (part.secret ?? false) || among(veiled, part.of);
  return among(veiled, sum.who) || sum.parts.some(isSecret) ? undefined : withoutUnseen(sum);
}

function blank(value: Text | number): Text {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || 'minutes' in value) return UNKNOWN;
  if ('list' in value) return { list: value.list.map(blank) };
  return 'values' in value ? { key: value.key, values: withoutNumbers(value.values) } : value;
}

const withoutNumbers = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, blank(value)]));

function censorEvent({ seenValues, ...real }: GameEvent, sight: Sight): GameEvent | undefined {
  const event = seenValues ? { ...real, values: seenValues } : real;
  const { who, target, values, harm } = event;
  if (event.secret) return undefined;
  // A distance to someone hidden, a shot that passes them or a blast that is centred on them would tell where they are.
  const isTelling = among(sight.hidden, who) || among(sight.hidden, target);
  if (isTelling && event.measured) return undefined;
  if (among(sight.hidden, who)) {
    return target === undefined || sight.hidden.has(target) ? undefined : { key: 'event.unseen', target };
  }
  const sums = event.sums?.flatMap((sum) => censorSum(sum, sight) ?? []);
  const told = { ...event, sums, motion: isTelling ? undefined : event.motion };
  if (!among(sight.veiled, who)) return told;
  return {
    ...told,
    values: event.measured ? values : values && withoutNumbers(values),
    harm: sight.foeHealth === 'numbers' ? harm : undefined,
  };
}

export function censorEvents(events: readonly GameEvent[], sight: Sight): GameEvent[] {
  const seen = events.flatMap((event) => censorEvent(event, sight) ?? []);
  const isRepeat = ({ key, target }: GameEvent, index: number): boolean =>
    key === 'event.unseen' && seen.slice(0, index).some((old) => old.key === key && old.target === target);
  return withoutHidden(
    seen.filter((event, index) => !isRepeat(event, index)),
    sight,
  );
}

export function censorQuestion(question: Question, sight: Sight): Question {
  const seen =
    question.kind === 'roll'
      ? { ...question, need: question.need && censorSum(question.need, sight) }
      : question;
  return withoutHidden(seen, sight);
}
