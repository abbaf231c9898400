import { useEffect, useEffectEvent } from 'react';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { useTable, viewNow } from '../../app/table-context.ts';
import { draftKey, drafts } from '../../drafts/store.ts';
import { toast } from '../../ui/toast.tsx';
import { writtenForm } from './paths.ts';

/** When a campaign opens, since a scene may well be played without its page having been opened again. */
export function useLeftovers(): void {
  const t = useT();
  const table = useTable();
  const send = useEffectEvent(() => {
    const { campaign } = table.view;
    const start = draftKey(campaign, writtenForm(''));
    if (!table.isGm || !Object.keys(drafts.get()).some((key) => key.startsWith(start))) return;
    reporting(t, async () => {
      const { sendLeftovers } = await import('./destinations.ts');
      const unsaved = await sendLeftovers({ now: () => viewNow(table).state, act: table.act }, campaign);
      if (unsaved.length > 0) toast(t('cast.draft', { name: words(unsaved.join(', ')) }), 'bad');
    });
  });
  useEffect(() => send(), []);
}
