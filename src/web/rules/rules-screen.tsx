import './rules.css';
import { BookOpenText, type LucideIcon, Printer, Settings, Table2, ToggleRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { IdUnder } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { PageTabs } from '../ui/page-tabs.tsx';
import { CampaignPage } from './campaign-page.tsx';
import { GmScreenPage } from './gm-screen.tsx';
import { OptionsPage } from './options-page.tsx';
import { ReferencePage } from './reference-page.tsx';
import { TablesPage } from './tables/tables-page.tsx';

type Page = {
  readonly id: IdUnder<'rules.page'>;
  readonly icon: LucideIcon;
  /** `at` is the rest of the address: a rule or a table. */
  readonly Body: (props: { readonly at: string | undefined }) => ReactNode;
  readonly gmOnly?: boolean;
};

const REFERENCE: Page = { id: 'read', icon: BookOpenText, Body: ReferencePage };

const PAGES: readonly Page[] = [
  REFERENCE,
  { id: 'options', icon: ToggleRight, Body: OptionsPage },
  { id: 'tables', icon: Table2, Body: TablesPage },
  { id: 'campaign', icon: Settings, Body: CampaignPage, gmOnly: true },
  { id: 'print', icon: Printer, Body: GmScreenPage, gmOnly: true },
];

export function RulesScreen(): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  const [path] = useLocation();
  const [wanted, ...rest] = path.split('/').slice(2);
  const pages = PAGES.filter(({ gmOnly }) => isGm || !gmOnly);
  const page = pages.find(({ id }) => id === wanted) ?? REFERENCE;
  return (
    <div className="screen rules">
      <PageTabs
        label={t('screen.rules')}
        current={page.id}
        pages={pages.map(({ id, icon }) => ({ id, icon, to: `/rules/${id}`, name: t(`rules.page.${id}`) }))}
      />
      <page.Body at={rest.join('/') || undefined} />
    </div>
  );
}
