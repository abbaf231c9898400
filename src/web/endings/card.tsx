import './endings.css';
import { type LucideIcon, X } from 'lucide-react';
import { type CSSProperties, type ReactNode, type Ref, useId } from 'react';
import type { Face } from '../../engine/faces.ts';
import { useT } from '../app/language.tsx';
import { IconButton } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';

/** On the stage a card has no panel and no controls. */
export type Placing = {
  readonly onStage?: boolean;
  readonly onClose?: () => void;
  readonly ref?: Ref<HTMLElement>;
};

type CardProps = Placing & {
  readonly kind: string;
  readonly tone?: 'glad' | 'grave' | 'night';
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: ReactNode;
};

export function Card({
  kind,
  tone,
  icon: Icon,
  title,
  onStage,
  onClose,
  ref,
  children,
}: CardProps): ReactNode {
  const t = useT();
  const titleId = useId();
  return (
    <section
      ref={ref}
      className={onStage ? 'ending ending-staged' : 'ending panel'}
      data-ending={kind}
      data-tone={tone}
      aria-labelledby={titleId}
    >
      <div className="ending-head">
        <span className="ending-seal">
          <Icon aria-hidden />
        </span>
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon={X} label={t('ui.close')} onClick={onClose} />}
      </div>
      {children}
    </section>
  );
}

type HeroLine = {
  readonly hero: Face & { readonly id: string; readonly name: string };
  readonly line: ReactNode;
};

export function Heroes({ of }: { readonly of: readonly HeroLine[] }): ReactNode {
  return (
    <ul className="ending-heroes">
      {of.map(({ hero, line }, at) => (
        <li key={hero.id} style={{ '--at': at } as CSSProperties}>
          <span className="ending-face">
            <Emblem of={hero} size="100%" />
          </span>
          <p>
            <strong>{hero.name}</strong> {line}
          </p>
        </li>
      ))}
    </ul>
  );
}
