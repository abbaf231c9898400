import { useEffect, useRef, useState } from 'react';
import { useTable } from '../app/table-context.ts';
import { useKeys } from '../ui/use-keys.ts';
import type { Beat } from './beats.ts';
import { holdOf, isBackInStory, type Moment, momentOf } from './moment.ts';
import { follow, openStage, type Staging } from './staging.ts';

type Now = { readonly moment: Moment; readonly latest: Beat | undefined; readonly isInStory: boolean };

const skippingTo =
  (first: number) =>
  (old: Staging): Staging => ({ ...old, queue: old.queue.filter(({ id }) => id >= first) });

/** What to show now, and the newest thing that has happened. → skips a result, and End all that are held. */
export function useMoment(hasCard: boolean): Now {
  const { game, view } = useTable();
  const [staging, setStaging] = useState(() => openStage(game, view));
  if (staging.view !== view) setStaging(follow(game, staging, view));

  const id = staging.queue[0]?.id;
  const hold = holdOf(game, staging, hasCard);
  const since = useRef({ id, at: 0 });
  useEffect(() => {
    if (id === undefined) return undefined;
    if (since.current.id !== id) since.current = { id, at: performance.now() };
    const timer = setTimeout(
      () => setStaging(skippingTo(id + 1)),
      since.current.at + hold - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [id, hold]);
  useKeys(({ key }) => {
    if (id !== undefined && (key === 'ArrowRight' || key === 'End'))
      setStaging(skippingTo(key === 'End' ? Infinity : id + 1));
  });

  return {
    moment: momentOf(game, staging, hasCard),
    latest: staging.latest,
    isInStory: isBackInStory(game, staging),
  };
}
