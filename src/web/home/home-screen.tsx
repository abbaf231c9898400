import './home.css';
import { Languages, Plus } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useLocation } from 'wouter';
import { GAME_IDS, type GameId } from '../../games/index.ts';
import type { Home } from '../../table/connection.ts';
import { campaignPath, findHomes } from '../app/homes.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { PreferenceFields } from '../app/preference-fields.tsx';
import { reporting } from '../app/reporting.ts';
import { useTheme } from '../app/use-theme.ts';
import { ImportCampaign } from '../files/import-campaign.tsx';
import { lookOf } from '../games/index.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { DieFace } from '../ui/dice.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { AdventureButton } from './adventure-button.tsx';
import { CampaignList } from './campaign-list.tsx';
import { createAdventure, createExample } from './create-campaign.ts';
import { NewCampaign } from './new-campaign.tsx';
import { ServerAway } from './server-away.tsx';

type CardProps = { readonly game: GameId; readonly onStart: (create: typeof createExample) => void };

function GameCard({ game, onStart }: CardProps): ReactNode {
  const t = useT();
  const { theme, emblems } = lookOf(game);
  return (
    <article className="example" data-theme={theme}>
      <div className="example-art">
        {emblems.map((each) => (
          <Emblem key={each.emblem} of={each} size={56} />
        ))}
      </div>
      <h3>{t(`game.${game}`)}</h3>
      <p className="muted">{t(`game.${game}.about`)}</p>
      <AdventureButton game={game} onClick={() => onStart(createAdventure)} />
      <Button
        data-example={game}
        aria-label={`${t('home.try')}: ${t(`game.${game}`)}`}
        onClick={() => onStart(createExample)}
      >
        {t('home.try')}
      </Button>
    </article>
  );
}

export function HomeScreen(): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const homes = use(findHomes());
  const [inBrowser, setInBrowser] = useState(false);
  const home = inBrowser ? homes.browser : (homes.server ?? homes.browser);
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'new' | 'preferences'>();
  const close = (): void => setDialog(undefined);
  const open = (where: Home, id: string): void => navigate(`${campaignPath(where, id)}/play`);
  useTheme('storybook');
  return (
    <main className="screen home">
      <header className="home-head">
        <span className="home-logo">
          <DieFace face={1} size={38} decorative />
          <DieFace face={1} size={38} decorative />
        </span>
        <h1 className="grow">Rollunder</h1>
        <IconButton icon={Languages} label={t('home.preferences')} onClick={() => setDialog('preferences')} />
        <p className="muted">{t('home.tagline')}</p>
      </header>
      <CampaignList
        homes={homes}
        withoutServer={<ServerAway inBrowser={inBrowser} onChange={setInBrowser} />}
      >
        <h2>{t('home.examples')}</h2>
        <div className="examples">
          {GAME_IDS.map((game) => (
            <GameCard
              key={game}
              game={game}
              onStart={(create) => reporting(t, async () => open(home, await create(home, game, language)))}
            />
          ))}
        </div>
        <h2>{t('home.own')}</h2>
        <div className="row">
          <Button icon={Plus} onClick={() => setDialog('new')}>
            {t('home.new')}
          </Button>
          <ImportCampaign home={home} onImported={(id) => open(home, id)} />
        </div>
        <footer className="muted small">
          {t('home.unofficial')} {GAME_IDS.map((game) => t(`game.${game}.credit`)).join(' ')}{' '}
          {t('face.credit')}{' '}
          <a href="licences.txt" target="_blank" rel="noreferrer">
            {t('face.licences')}
          </a>
        </footer>
      </CampaignList>
      {dialog === 'new' && (
        <NewCampaign
          home={home}
          onCreated={(id) => navigate(`${campaignPath(home, id)}/cast`)}
          onClose={close}
        />
      )}
      {dialog === 'preferences' && (
        <Dialog title={t('home.preferences')} onClose={close}>
          <PreferenceFields />
        </Dialog>
      )}
    </main>
  );
}
