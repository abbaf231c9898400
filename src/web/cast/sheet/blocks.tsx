import './blocks.css';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Text } from '../../../engine/text.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import type { Cell, Figure, Listing } from './layout.ts';

export function useCellText(): (cell: Cell) => string {
  const { text, number } = useTranslator();
  return (cell) => (cell === undefined ? '' : typeof cell === 'number' ? number(cell) : text(cell));
}

export function useJoined(): (texts: readonly Text[]) => string {
  const t = useT();
  return (texts) => texts.map((text) => t(text)).join(' · ');
}

type FiguresProps = { readonly figures: readonly Figure[]; readonly rank: 'attributes' | 'derived' };

export function Figures({ figures, rank }: FiguresProps): ReactNode {
  const t = useT();
  const cellText = useCellText();
  return (
    <dl className="sheet-figures" data-rank={rank}>
      {figures.map(({ field, value, overridden }) => (
        <div key={field} data-figure={field}>
          <dt>{t(`field.${field}`)}</dt>
          <dd>
            {cellText(value)}
            {overridden && <Pencil size={12} aria-label={t('cast.overridden')} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ListingTable({ listing }: { readonly listing: Listing }): ReactNode {
  const t = useT();
  const cellText = useCellText();
  const { title, columns, lines, footnote } = listing;
  return (
    <>
      <table className="listing">
        <thead>
          <tr>
            {[title, ...columns].map((heading, index) => (
              <th key={index} scope="col">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ cells: [name, ...cells], faint, detail }, line) => (
            <tr key={line} data-faint={faint} aria-hidden={name === undefined || undefined}>
              <th scope="row">
                {cellText(name)}
                {detail && detail.length > 0 && <small>{detail.map((each) => t(each)).join(' · ')}</small>}
              </th>
              {columns.map((_, index) => (
                <td key={index}>{cellText(cells[index])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {footnote && <p className="footnote">{t(footnote)}</p>}
    </>
  );
}
