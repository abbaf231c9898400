import { ArrowLeft, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useT } from '../app/language.tsx';

type Props = {
  readonly to: string;
  readonly icon: LucideIcon;
  readonly variant?: 'primary' | 'plain' | 'quiet';
  readonly children: ReactNode;
};

export function LinkButton({ to, icon: Icon, variant = 'plain', children }: Props): ReactNode {
  return (
    <Link className={`button button-${variant}`} to={to}>
      <Icon size={19} aria-hidden />
      {children}
    </Link>
  );
}

/** The way back, and a page's own buttons. */
export function PageBar({
  back,
  children,
}: {
  readonly back: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className="row page-bar">
      <LinkButton to={back} icon={ArrowLeft} variant="quiet">
        {useT()('ui.back')}
      </LinkButton>
      {children}
    </div>
  );
}
