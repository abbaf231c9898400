import { Bandage } from 'lucide-react';
import type { ReactNode } from 'react';
import { characterOf } from '../../../engine/cast.ts';
import type { Character } from '../../../engine/state.ts';
import { duration } from '../../../engine/text.ts';
import { minutesToTick } from '../../../games/tristat/rules/mending.ts';
import { isBelowZero, isDead } from '../../../games/tristat/rules/status.ts';
import { isCritical, woundQueue } from '../../../games/tristat/rules/wounds.ts';
import type { Fighter, TriStat } from '../../../games/tristat/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';

/** The wounds in the order in which they heal, each as wide as it is deep, and the clocks that go with them. */
export function WoundQueue({ who }: { readonly who: Fighter }): ReactNode {
  const t = useT();
  const { state } = useTable<TriStat>();
  const queue = woundQueue(who.status);
  const [front] = queue;
  if (!front) return null;
  const { untilSurgery } = who.status.recovery;
  const notes = [
    isBelowZero(state, who)
      ? t('wounds.below-zero')
      : isCritical(front) && t('wounds.next-tick', { time: duration(minutesToTick(front)) }),
    untilSurgery > 0 && isCritical(front) && t('wounds.surgery-in', { time: duration(untilSurgery) }),
  ].filter(Boolean);
  return (
    <div className="wounds">
      <ol className="wound-queue" aria-label={t('wounds.title')}>
        {queue.map((wound, at) => (
          <li key={at} data-critical={isCritical(wound)} style={{ flexGrow: wound.points }}>
            <b>{t('choice.hp', { hp: wound.points })}</b> ×{wound.multiplier}
            {wound.treated && isCritical(wound) && <Bandage size={14} aria-label={t('wounds.treated')} />}
          </li>
        ))}
      </ol>
      {notes.length > 0 && !isDead(state, who) && <p className="muted small">{notes.join(' ')}</p>}
    </div>
  );
}

export function StatusPanel({ character }: { readonly character: Character }): ReactNode {
  const t = useT();
  const { state } = useTable<TriStat>();
  const who = characterOf(state, character.id);
  if (who.veil || who.status.wounds.length === 0) return null;
  return (
    <section className="stack">
      <h3>{t('wounds.title')}</h3>
      <WoundQueue who={who} />
    </section>
  );
}
