import './endings.css';
import { BookOpenText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { storyOfEvening } from '../../engine/endings/evenings.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Badge } from '../ui/notice.tsx';
import { EndEveningButton } from './end-evening-button.tsx';

/** At camp: the way to end the evening, and the stories of earlier ones. Players have those that have been told. */
export function EveningsPanel(): ReactNode {
  const t = useT();
  const { state, isGm, act } = useTable();
  const [open, setOpen] = useState(false);
  const evenings = (state.evenings ?? []).filter(storyOfEvening).toReversed();
  const tell = async (): Promise<void> => {
    if (await act({ do: 'begin-evening' })) setOpen(false);
  };
  if (!isGm && evenings.length === 0) return null;
  return (
    <div className="row ending-buttons">
      <EndEveningButton />
      {evenings.length > 0 && (
        <Button variant="quiet" icon={BookOpenText} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {t('evening.earlier')}
        </Button>
      )}
      {open && (
        <Dialog title={t('evening.earlier')} onClose={() => setOpen(false)}>
          {evenings.map((evening) => (
            <article key={evening.number} className="stack ending-earlier">
              <h3 className="row">
                {t('evening.numbered', { number: evening.number })}
                {evening.told === undefined && <Badge>{t('evening.untold')}</Badge>}
              </h3>
              <p>{storyOfEvening(evening)}</p>
              {isGm && evening === state.evenings?.at(-1) && (
                <Button onClick={() => void tell()}>
                  {t(evening.told === undefined ? 'evening.begin' : 'evening.tell-again')}
                </Button>
              )}
            </article>
          ))}
        </Dialog>
      )}
    </div>
  );
}
