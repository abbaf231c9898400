import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { stepIn } from '../../table/run.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { Button } from '../ui/button.tsx';

/** Sets the foes playing on their turn, and stops them at any time. Shift+Enter and Escape do the same. */
export function RunButton(): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, view, send } = table;
  const isOn = view.run?.status !== 'off';
  const mayStart = !isOn && waitingAt(table).front.length === 0 && stepIn(game, state)?.foe !== undefined;
  const flip = (): void => void send({ type: 'run', on: !isOn });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isMeant = isOn ? event.key === 'Escape' : mayStart && event.key === 'Enter' && event.shiftKey;
    if (!isMeant || document.querySelector('dialog[open], textarea:focus')) return;
    event.preventDefault();
    flip();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  if (!isOn && !mayStart) return null;
  return (
    <Button
      variant={isOn ? 'plain' : 'primary'}
      icon={isOn ? Square : Play}
      title={isOn ? t('run.stop.long') : undefined}
      aria-keyshortcuts={isOn ? 'Escape' : 'Shift+Enter'}
      data-run={isOn ? 'stop' : 'play'}
      onClick={flip}
    >
      {t(isOn ? 'run.stop' : 'run.play')}
    </Button>
  );
}
