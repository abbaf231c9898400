import type { Offer } from '../../engine/display.ts';
import type { Picks } from '../../engine/fill-form.ts';
import type { Command } from '../../engine/perform.ts';
import { useRemembered } from '../drafts/use-remembered.ts';

/** The skill or attribute of the last check that was made here. `keep` gives the picks that would repeat a check's. */
export function useLastTopic(): { topic: string; keep(this: void, offer: Offer, sent: Command): Picks } {
  const [{ topic }, remember] = useRemembered('last-check', { topic: '' });
  return {
    topic,
    keep(offer, sent) {
      const latest = offer.topic?.of(sent);
      if (!offer.topic || latest === undefined) return {};
      remember({ topic: latest });
      return offer.topic.picks(latest);
    },
  };
}
