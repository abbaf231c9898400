import { BookOpen, Dices, FlaskConical, type LucideIcon, Tent, Users } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import type { IdUnder } from '../../engine/text.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { Icon } from '../ui/icon.tsx';
import { useT } from './language.tsx';
import { useTable } from './table-context.ts';

type Screen = {
  readonly id: IdUnder<'screen'>;
  readonly icon: LucideIcon;
  readonly Body: ComponentType;
  readonly gmOnly?: boolean;
};

const SCREENS: readonly Screen[] = [
  { id: 'play', icon: Dices, Body: PlayScreen },
  {
    id: 'camp',
    icon: Tent,
    Body: lazy(async () => ({ default: (await import('../camp/camp-screen.tsx')).CampScreen })),
  },
  {
    id: 'cast',
    icon: Users,
    Body: lazy(async () => ({ default: (await import('../cast/cast-screen.tsx')).CastScreen })),
  },
  {
    id: 'lab',
    icon: FlaskConical,
    gmOnly: true,
    Body: lazy(async () => ({ default: (await import('../lab/lab-screen.tsx')).LabScreen })),
  },
  {
    id: 'rules',
    icon: BookOpen,
    Body: lazy(async () => ({ default: (await import('../rules/rules-screen.tsx')).RulesScreen })),
  },
];

function useScreens(): readonly Screen[] {
  const { isGm } = useTable();
  return SCREENS.filter(({ gmOnly }) => isGm || !gmOnly);
}

/** A screen's own links are written from the campaign's root, such as `/cast/c1`. */
export function ScreenRoutes(): ReactNode {
  return (
    <Switch>
      {useScreens().map(({ id, Body }) => (
        <Route key={id} path={`/${id}/*?`}>
          <Body />
        </Route>
      ))}
      <Redirect to="/play" replace />
    </Switch>
  );
}

export function ScreenTabs(): ReactNode {
  const t = useT();
  const [path] = useLocation();
  return (
    <nav className="screen-tabs" aria-label={t('app.screens')}>
      {useScreens().map(({ id, icon }) => (
        <Link key={id} to={`/${id}`} aria-current={path.split('/')[1] === id ? 'page' : undefined}>
          <Icon of={icon} size={20} aria-hidden />
          {t(`screen.${id}`)}
        </Link>
      ))}
    </nav>
  );
}
