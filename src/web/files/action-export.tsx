import './files.css';
import { Download, ScrollText } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Campaign } from '../../table/record.ts';
import { eventText } from '../../text/narrate.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Empty } from '../ui/notice.tsx';
import { download } from './download.ts';

const PAGE = 30;

/** The journal, newest first, to pick the action that a scenario file is to reproduce. */
export function ActionExport({
  campaign,
  onClose,
}: {
  readonly campaign: Campaign;
  readonly onClose: () => void;
}): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { game } = useTable();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const actions = useMemo(
    () =>
      campaign.journal
        .slice(0, campaign.cursor)
        .map(({ number, events: [first], cast }) => ({
          number,
          headline: first ? translator.text(eventText(first), namesIn(cast)) : '',
        }))
        .toReversed(),
    [campaign, translator],
  );
  const wanted = search.trim().toLowerCase();
  const found = actions.filter(({ number, headline }) =>
    `${number} ${headline}`.toLowerCase().includes(wanted),
  );
  const save = async (number: number): Promise<void> => {
    const [{ writeReproduction }, { translatorFor }] = await Promise.all([
      import('../../files/reproduce.ts'),
      import('../../files/catalogues.ts'),
    ]);
    const text = await writeReproduction(
      game,
      campaign,
      number,
      await translatorFor(game, translator.language),
    );
    download(`${campaign.state.name} ${number}`, 'yaml', text);
    onClose();
  };
  return (
    <Dialog title={t('files.action')} onClose={onClose}>
      {actions.length > PAGE && (
        <TextField type="search" label={t('files.action.search')} value={search} onChange={setSearch} />
      )}
      {found.length === 0 && (
        <Empty icon={ScrollText} text={t(wanted ? 'files.action.not-found' : 'files.action.none')} />
      )}
      <ol className="action-list">
        {found.slice(0, shown).map(({ number, headline }) => (
          <li key={number}>
            <button type="button" onClick={() => reporting(t, () => save(number))}>
              <span className="muted small">{number}</span>
              <span className="grow">{headline}</span>
              <Download size={18} aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      {found.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{t('play.log.earlier')}</Button>
      )}
    </Dialog>
  );
}
