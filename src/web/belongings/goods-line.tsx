import './belongings.css';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslator } from '../app/language.tsx';
import { Icon } from '../ui/icon.tsx';

type Props = {
  readonly label: string;
  readonly detail?: string;
  readonly figure: number;
  readonly icon?: LucideIcon;
  /** Without it, the line is only to be read. */
  readonly onOpen: (() => void) | false;
};

/** An item with its count, or a sum of money. */
export function GoodsLine({ label, detail, figure, icon, onOpen }: Props): ReactNode {
  const { number } = useTranslator();
  const content = (
    <>
      {icon && <Icon of={icon} size={20} aria-hidden />}
      <span className="grow">
        {label} {detail && <small>{detail}</small>}
      </span>
      <span className="goods-figure">{number(figure)}</span>
    </>
  );
  if (!onOpen) return <p className="goods-line">{content}</p>;
  return (
    <button
      type="button"
      className="goods-line"
      data-faint={figure === 0 && !icon}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      {content}
      <Icon of={ChevronRight} size={18} aria-hidden />
    </button>
  );
}
