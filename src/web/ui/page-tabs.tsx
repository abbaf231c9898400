import './page-tabs.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

type Page = { readonly id: string; readonly to: string; readonly icon: LucideIcon; readonly name: string };

type Props = { readonly label: string; readonly pages: readonly Page[]; readonly current: string };

/** The links between the pages of one screen. */
export function PageTabs({ label, pages, current }: Props): ReactNode {
  return (
    <nav className="page-tabs" aria-label={label}>
      {pages.map(({ id, to, icon: Icon, name }) => (
        <Link key={id} to={to} data-page={id} aria-current={id === current ? 'page' : undefined}>
          <Icon size={18} aria-hidden />
          {name}
        </Link>
      ))}
    </nav>
  );
}
