import { ScrollText, Skull } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { characterOf } from '../../engine/cast.ts';
import { verdictOf } from '../../engine/simulation/levels.ts';
import type { Report, Share } from '../../engine/simulation/report.ts';
import { isHero } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import { words } from '../../engine/text.ts';
import { percent, percentText } from '../../text/chances/percent.ts';
import {
  drawLine,
  intervalLine,
  lengthLine,
  recoveryLines,
  restTime,
  sideName,
} from '../../text/chances/report-words.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { BarChart, Meter } from '../odds/bar-chart.tsx';
import { Button } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import type { Trial } from './experiment.ts';
import { FightLog } from './fight-log.tsx';

const heroesWins = (report: Report): Share =>
  report.sides.find(({ side }) => side === HEROES)?.wins ?? report.draws;

function Winners({ report }: { readonly report: Report }): ReactNode {
  const t = useTranslator();
  const wins = heroesWins(report);
  const sides = report.sides.map(({ side, wins: { share } }) => ({
    name: t.text(sideName(side)),
    share,
    fill: side === HEROES ? 'good' : 'bad',
  }));
  const slices = [
    ...sides.filter(({ fill }) => fill === 'good'),
    ...(report.draws.count > 0
      ? [{ name: t.text('chances.draw'), share: report.draws.share, fill: 'plain' }]
      : []),
    ...sides.filter(({ fill }) => fill === 'bad'),
  ];
  return (
    <div className="lab-winners">
      <p className="display lab-verdict">{t.text(`verdict.${verdictOf(report)}`)}</p>
      <p data-wins={wins.count}>
        {t.message('lab.heroes-win', { share: percentText(t, wins.share) })}{' '}
        <span className="small muted">
          ({intervalLine(t, wins)}; {t.message('chances.fights', { count: report.fights })})
        </span>
      </p>
      <div className="lab-slices" aria-hidden>
        {slices.map(
          ({ share, fill }, index) =>
            share > 0 && <span key={index} data-fill={fill} style={{ flexGrow: share * 100 }} />,
        )}
      </div>
      <ul className="lab-legend small">
        {slices.map(({ name, share, fill }, index) => (
          <li key={index}>
            <span className="swatch" data-fill={fill} />
            {name} <b>{percent(t, share, 1)}</b>
          </li>
        ))}
      </ul>
      {report.draws.share >= 0.01 && <p className="small muted">{drawLine(t)}</p>}
    </div>
  );
}

function Risks({ trial: { state, report } }: { readonly trial: Trial }): ReactNode {
  const t = useTranslator();
  const heroes = report.cast
    .map((fate) => ({ fate, hero: characterOf(state, fate.id) }))
    .filter(({ hero }) => isHero(hero));
  // Not every game can maim.
  const maims = report.cast.some(({ maimed }) => maimed.count > 0);
  const columns = maims ? (['down', 'maimed', 'dead'] as const) : (['down', 'dead'] as const);
  return (
    <table className="figures lab-risks">
      <thead>
        <tr>
          <th>{t.text('chances.who')}</th>
          {columns.map((column) => (
            <th key={column}>{t.text(`chances.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {heroes.map(({ hero, fate }) => (
          <tr key={hero.id}>
            <th scope="row">
              <span className="lab-hero">
                <Emblem of={hero} size={26} />
                <span>
                  {hero.name}
                  <small className="muted">
                    {t.message('lab.rest', { time: words(restTime(t, fate.recovery)) })}
                  </small>
                </span>
              </span>
            </th>
            {columns.map((column) => (
              <td key={column}>
                {percent(t, fate[column].share)}
                <Meter share={fate[column].share} tone="bad" />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Replays({ trial }: { readonly trial: Trial }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<{ readonly title: string; readonly number: number }>();
  const kinds = [
    ['typical', ScrollText],
    ['worst', Skull],
  ] as const;
  return (
    <div className="row">
      {kinds.map(([kind, icon]) => {
        const number = trial.report[kind];
        const title = t(`lab.${kind}`);
        return (
          number !== null && (
            <Button key={kind} icon={icon} aria-haspopup="dialog" onClick={() => setOpen({ title, number })}>
              {title}
            </Button>
          )
        );
      })}
      {open && <FightLog {...open} {...trial} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

/** How one set-up went: who wins, at what cost, and how long it takes. */
export function TrialView({ trial }: { readonly trial: Trial }): ReactNode {
  const t = useTranslator();
  const { report } = trial;
  const length = lengthLine(t, report);
  const bars =
    report.rounds?.counts.map(({ value, count }) => ({ value, share: count / report.fights })) ?? [];
  return (
    <div className="stack">
      <Winners report={report} />
      <div className="lab-details">
        <div className="stack">
          <h3>{t.text('lab.cost')}</h3>
          <p>
            {t.message('lab.anyone', {
              down: percentText(t, report.risks.down.share),
              dead: percentText(t, report.risks.death.share),
            })}
          </p>
          <Risks trial={trial} />
          <p>{recoveryLines(t, report.recovery).join(' ')}</p>
        </div>
        <div className="stack">
          <h3>{t.text('lab.length')}</h3>
          <p>{length}</p>
          <BarChart label={length} axis={t.text('lab.rounds')} bars={bars} />
          <Replays trial={trial} />
        </div>
      </div>
    </div>
  );
}
