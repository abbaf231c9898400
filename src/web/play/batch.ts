import type { GameEvent } from '../../engine/event.ts';
import { parseAnswerKey, type Question } from '../../engine/question.ts';
import type { Entered } from '../../table/view.ts';

/**
 * The questions on screen, once those that are open have become `open`. Of rolls that were asked for together, those
 * answered keep their place, and someone's next roll takes the place of their last, so that no pad moves under a finger.
 */
export function nextBatch(batch: readonly Question[], open: readonly Question[]): readonly Question[] {
  const isOpen = ({ key }: Question): boolean => open.some((each) => each.key === key);
  if (!batch.some(isOpen)) return open;
  const fresh = open.filter(({ key }) => !batch.some((each) => each.key === key));
  const kept = batch.flatMap((old) => {
    const now = open.find(({ key }) => key === old.key);
    if (now) return now;
    const next = fresh.findIndex(({ by }) => by === old.by);
    return next >= 0 ? fresh.splice(next, 1) : old.kind === 'roll' ? old : [];
  });
  return [...kept, ...fresh];
}

/** The last dice entered, with those that others rolled for the same thing. */
export function latestRolls(entered: readonly Entered[]): Entered[] {
  const asked = entered.map(({ key }) => parseAnswerKey(key));
  const isLatest = (at: number): boolean =>
    asked.slice(at + 1).every(({ purpose, by }) => purpose === asked[at]?.purpose && by !== asked[at].by);
  return entered.filter((_, at) => isLatest(at));
}

/** What is told above the questions: the headline, and the latest line that bears on whoever is asked. The log has the rest. */
export function leadUp(events: readonly GameEvent[], batch: readonly Question[]): GameEvent[] {
  const [headline, ...rest] = events;
  if (!headline || batch.length > 1) return events.slice(0, 1);
  const asked = batch[0]?.by;
  const concerned = new Set([undefined, asked, headline.who, headline.target]);
  const latest = rest.findLast(({ who }) => asked === undefined || concerned.has(who));
  return latest ? [headline, latest] : [headline];
}
