import { Copy, Download, Play, Printer, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { say, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { MoreMenu } from '../../cast/more-menu.tsx';
import { freeShelfName } from '../../cast/recruits.ts';
import { useCommand } from '../../cast/use-command.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { useExport } from '../file/use-export.ts';
import { bookletPath } from './paths.ts';
import { newId, useSizedAct } from './use-writing.ts';

type Props = { readonly adventure: Adventure };

export function PlayButton({ adventure: { id, scenes } }: Props): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const [, navigate] = useLocation();
  const isOpen = state.bookmark?.adventure === id;
  const play = async (): Promise<void> => {
    if (isOpen || (await act({ do: 'open-adventure', adventure: id }))) navigate('/play');
  };
  return (
    scenes.length > 0 && (
      <Button variant="primary" icon={Play} data-play onClick={() => void play()}>
        {t(isOpen ? 'writer.play-on' : 'writer.play')}
      </Button>
    )
  );
}

/** On the shelf and on the adventure's own page. */
export function AdventureMenu({ adventure }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const act = useSizedAct();
  const give = useCommand();
  const save = useExport();
  const [, navigate] = useLocation();
  const { id, name } = adventure;
  const named = { name: words(name) };
  const copy = async (): Promise<void> => {
    const twin = { ...adventure, id: newId(), name: freeShelfName(name, state.adventures ?? []) };
    if (await act({ do: 'save-adventure', adventure: twin })) toast(t('cast.duplicated', named));
  };
  const forget = (): void => void give({ do: 'forget-adventure', adventure: id }, say('cast.deleted', named));
  return (
    <MoreMenu
      about={name}
      items={[
        { label: t('files.export'), icon: Download, run: () => save(id) },
        { label: t('booklet.open'), icon: Printer, run: () => navigate(bookletPath(adventure)) },
        { label: t('cast.duplicate'), icon: Copy, run: () => void copy() },
        { label: t('ui.delete'), icon: Trash2, danger: true, run: forget },
      ]}
    />
  );
}
