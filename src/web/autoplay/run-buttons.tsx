import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepIn } from '../../table/run.ts';
import { useT } from '../app/language.tsx';
import { type TableInPlay, useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/use-keys.ts';

export const mayPlayFoes = (table: TableInPlay): boolean =>
  table.view.run?.status === 'off' &&
  waitingAt(table).front.length === 0 &&
  stepIn(table.game, table.state)?.foe !== undefined;

/** Its key works wherever the focus is, since the forms come and go while the foes play. */
function useRunRequest(on: boolean, isKey: (event: KeyboardEvent) => boolean): () => void {
  const { send } = useTable();
  const request = (): void => void send({ type: 'run', on });
  useKeys((event: KeyboardEvent) => {
    if (!isKey(event) || document.querySelector('dialog[open], textarea:focus')) return;
    event.preventDefault();
    request();
  });
  return request;
}

export function PlayFoes(): ReactNode {
  const t = useT();
  const play = useRunRequest(true, ({ key, shiftKey }) => key === 'Enter' && shiftKey);
  return (
    <Button icon={Play} aria-keyshortcuts="Shift+Enter" data-run="play" onClick={play}>
      {t('run.play').replace(' ', '\n')}
    </Button>
  );
}

export function StopFoes(): ReactNode {
  const t = useT();
  const stop = useRunRequest(false, ({ key }) => key === 'Escape');
  return (
    <Button
      icon={Square}
      title={t('run.stop.long')}
      aria-keyshortcuts="Escape"
      data-run="stop"
      onClick={stop}
    >
      {t('run.stop')}
    </Button>
  );
}
