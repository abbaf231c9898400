import './gm-screen.css';
import { Printer } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { isSharedTable } from '../../engine/shared-tables.ts';
import { keyFor } from '../../engine/text.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Notice } from '../ui/notice.tsx';
import { toggled } from '../ui/toggled.ts';
import { signed } from './tables/cells.ts';
import { tableShapes } from './tables/columns.ts';
import { sameRows } from './tables/edits.ts';
import { PrintedTable } from './tables/printed-table.tsx';
import { useReference } from './use-reference.ts';

const POINTS = { largest: 10, smallest: 5.5, step: 0.1 };

type Section = {
  readonly id: string;
  readonly title: string;
  readonly body: ReactNode;
  readonly isBack?: boolean;
  /** It is left out until it is asked for. */
  readonly isOptional?: boolean;
};

const onSide = (sections: readonly Section[], back: boolean): Section[] =>
  sections.filter(({ isBack = false }) => isBack === back);

/** Sets the largest type at which nothing spills out of the page's columns. Returns whether there is one. */
function fitType(columns: HTMLElement): boolean {
  const fitsAt = (points: number): boolean => {
    columns.style.fontSize = `${points}pt`;
    const tables = [...columns.querySelectorAll('section')];
    return [columns, ...tables].every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth + 1);
  };
  let [fitting, spilling] = [POINTS.smallest, POINTS.largest];
  while (spilling - fitting > POINTS.step) {
    const middle = (fitting + spilling) / 2;
    if (fitsAt(middle)) fitting = middle;
    else spilling = middle;
  }
  // A step to spare, as a printer breaks its lines a little differently.
  return fitsAt(fitting - POINTS.step);
}

function Lines({ lines }: { readonly lines: readonly (readonly [string, string])[] }): ReactNode {
  return lines.map(([name, text]) => (
    <p key={name}>
      <b>{name}</b> {text}
    </p>
  ));
}

function useSections(): Section[] {
  const t = useT();
  const translator = useTranslator();
  const { game, state } = useTable();
  const { groups } = useReference();
  const shapes = useMemo(() => tableShapes(game), [game]);
  const listed = (id: string, title: string, lines: readonly (readonly [string, string])[]): Section[] =>
    lines.length > 0 ? [{ id, title, body: <Lines lines={lines} /> }] : [];
  return [
    ...groups.flatMap(({ title, rules }, index) =>
      listed(
        `group-${index}`,
        title,
        rules.flatMap((rule) => (rule.gist ? [[`${rule.title}:`, rule.gist] as const] : [])),
      ),
    ),
    ...listed(
      'options',
      t('rules.page.options'),
      game.options.map(({ id }) => [
        t(keyFor('option', id)),
        `– ${t(keyFor('option', id, state.options[id]))}`,
      ]),
    ),
    ...listed(
      'modifiers',
      t('rules.campaign.modifiers'),
      state.modifiers.map(({ name, amount }) => [name, signed(translator, amount)]),
    ),
    ...shapes.flatMap((shape) => {
      const rows = state.tables[shape.id] ?? [];
      const body = <PrintedTable shape={shape} />;
      const isBack = isSharedTable(shape.id);
      const isOptional = isBack && sameRows(rows, game.tables[shape.id] ?? []);
      const title = t(keyFor('table', shape.id));
      return rows.length > 0 ? [{ id: `table-${shape.id}`, title, body, isBack, isOptional }] : [];
    }),
  ];
}

type PageProps = {
  readonly sections: readonly Section[];
  readonly onFit: (fits: boolean) => void;
  readonly fits: boolean;
};

function Page({ sections, fits, onFit }: PageProps): ReactNode {
  const t = useT();
  const { state } = useTable();
  const { title } = useReference();
  const columns = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => onFit(!columns.current || fitType(columns.current));
    fit();
    void document.fonts.ready.then(fit);
  });
  if (sections.length === 0) return null;
  return (
    <div className="gm-screen" data-fits={fits}>
      <header>
        <h2 className="truncate">{state.name}</h2>
        <span>{title}</span>
      </header>
      <div ref={columns} className="gm-screen-columns">
        {sections.map((section) => (
          <section key={section.id}>
            <h3>{section.title}</h3>
            {section.body}
          </section>
        ))}
      </div>
      <footer>{t('rules.print.marks')}</footer>
    </div>
  );
}

/** An A4 page with what a GM looks up in play, as this campaign has it, and one for its back. */
export function GmScreenPage(): ReactNode {
  const t = useT();
  const sections = useSections();
  const [omitted, setOmitted] = useState<readonly string[]>(() =>
    sections.filter(({ isOptional }) => isOptional).map(({ id }) => id),
  );
  const [frontFits, setFrontFits] = useState(true);
  const [backFits, setBackFits] = useState(true);
  const included = sections.filter(({ id }) => !omitted.includes(id));
  const flip = (id: string): void => setOmitted(toggled(omitted, id));
  return (
    <div className="gm-screen-page">
      <div className="panel stack gm-screen-controls">
        <p>{t('rules.print.about')}</p>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t('rules.print')}
        </Button>
        {!(frontFits && backFits) && <Notice tone="warn">{t('rules.print.too-much')}</Notice>}
        {[false, true].map((isBack) => (
          <ChipGroup key={String(isBack)} label={t(isBack ? 'rules.print.back' : 'rules.print.include')}>
            {onSide(sections, isBack).map((section) => (
              <Chip key={section.id} pressed={!omitted.includes(section.id)} onClick={() => flip(section.id)}>
                {section.title}
              </Chip>
            ))}
          </ChipGroup>
        ))}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
      <section className="gm-screen-preview" tabIndex={0} aria-label={t('rules.page.print')}>
        <Page sections={onSide(included, false)} fits={frontFits} onFit={setFrontFits} />
        <Page sections={onSide(included, true)} fits={backFits} onFit={setBackFits} />
      </section>
    </div>
  );
}
