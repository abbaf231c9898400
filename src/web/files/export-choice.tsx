import './files.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IdUnder, StemOf } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';

type Props = {
  readonly kind: IdUnder<'files'> & IdUnder<'files', StemOf<'about'>>;
  readonly icon: LucideIcon;
  readonly onClick: () => void;
};

export function ExportChoice({ kind, icon: Icon, onClick }: Props): ReactNode {
  const t = useT();
  return (
    <button type="button" className="chip export-choice" data-export={kind} onClick={onClick}>
      <Icon size={26} aria-hidden />
      <span className="grow">
        <b>{t(`files.${kind}`)}</b> <span className="chip-hint">{t(`files.${kind}.about`)}</span>
      </span>
    </button>
  );
}
