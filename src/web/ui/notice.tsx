import './notice.css';
import { Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Source } from '../../engine/terms.ts';
import { useT } from '../app/language.tsx';
import { DieFace } from './dice.tsx';

type NoticeProps = {
  readonly tone?: 'info' | 'warn' | 'bad';
  readonly icon?: LucideIcon;
  readonly action?: ReactNode;
  readonly children: ReactNode;
};

export function Notice({ tone = 'info', icon, action, children }: NoticeProps): ReactNode {
  const Icon = icon ?? (tone === 'info' ? Info : TriangleAlert);
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon size={18} aria-hidden />
      <div className="notice-text">{children}</div>
      {action}
    </div>
  );
}

type EmptyProps = { readonly icon: LucideIcon; readonly text: string; readonly children?: ReactNode };

/** `text` says what to do next, and the children are the buttons that do it. */
export function Empty({ icon: Icon, text, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon size={34} strokeWidth={1.5} aria-hidden />
      <p>{text}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <output className="empty loading">
      <DieFace face={5} size={32} decorative />
      {useT()('ui.loading')}
    </output>
  );
}

type BadgeProps = { readonly tone?: 'good' | 'warn' | 'bad' | 'plain'; readonly children: ReactNode };

export function Badge({ tone = 'plain', children }: BadgeProps): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function SourceMark({ source }: { readonly source: Source }): ReactNode {
  return <Badge tone={source === 'stand-in' ? 'warn' : 'plain'}>{useT()(`source.${source}`)}</Badge>;
}
