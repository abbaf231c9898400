import { Download, Globe, HardDrive, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { Refusal } from '../../engine/refusal.ts';
import { keyFor, type Text, words } from '../../engine/text.ts';
import { isGameId } from '../../games/index.ts';
import type { CampaignSummary, Home } from '../../table/connection.ts';
import { campaignPath, type Homes } from '../app/homes.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { forgetDrafts } from '../drafts/store.ts';
import { PhotosFrom } from '../faces/photos-from.tsx';
import { downloadCampaign } from '../files/download-campaign.ts';
import { lookOf } from '../games/index.ts';
import { IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { DamagedCampaign } from './damaged-campaign.tsx';

type Listed = CampaignSummary & { readonly home: Home };
type Listing = {
  readonly campaigns: readonly Listed[];
  readonly problems: readonly Text[];
  readonly serverAway?: boolean;
};

/** One home that fails must not hide the other's campaigns. */
async function listAll({ server, browser }: Homes): Promise<Listing> {
  const problems: Text[] = [];
  const lists = (server ? [server, browser] : [browser]).map(async (home) => {
    try {
      return (await home.list()).map((summary) => ({ ...summary, home }));
    } catch (error) {
      problems.push(error instanceof Refusal ? error.refused.reason : 'app.failed');
      return [];
    }
  });
  const campaigns = (await Promise.all(lists))
    .flat()
    .filter(({ game, problem }) => problem ?? isGameId(game));
  return {
    campaigns: campaigns.toSorted((a, b) => b.updated.localeCompare(a.updated)),
    problems: problems.filter((problem) => problem !== 'refusal.no-server'),
    serverAway: problems.includes('refusal.no-server'),
  };
}

function CampaignRow({
  campaign,
  onDelete,
}: {
  readonly campaign: Listed;
  readonly onDelete: () => void;
}): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { home, id, game, heroes, updated } = campaign;
  const Place = home.kind === 'server' ? HardDrive : Globe;
  const name = words(campaign.name);
  return (
    <li className="campaign" data-theme={lookOf(game).theme}>
      <Link to={`${campaignPath(home, id)}/play`} className="grow">
        <h3>{campaign.name || t(keyFor('game', game))}</h3>
        <span className="campaign-heroes">
          <PhotosFrom source={(photo, signal) => home.picture(id, photo, signal)}>
            {heroes.slice(0, 6).map((hero) => (
              <Emblem key={hero.id} of={hero} size={30} />
            ))}
          </PhotosFrom>
          <span className="muted small">
            {t(keyFor('game', game))} ·{' '}
            {new Date(updated).toLocaleDateString(language === 'en' ? 'en-GB' : language, {
              dateStyle: 'medium',
            })}
          </span>
        </span>
        <span className="campaign-place muted small">
          <Place size={15} aria-hidden /> {t(`home.lives.${home.kind}`)}
        </span>
        {campaign.seatingLost && <Notice tone="warn">{t('home.seating-lost')}</Notice>}
      </Link>
      <div>
        <IconButton
          icon={Download}
          label={t('home.export', { name })}
          onClick={() => reporting(t, () => downloadCampaign(home, id))}
        />
        <IconButton icon={Trash2} label={t('home.delete', { name })} onClick={onDelete} />
      </div>
    </li>
  );
}

type Props = {
  readonly homes: Homes;
  /** Shown while the server can't be reached. */
  readonly withoutServer: ReactNode;
  /** What stands below waits for the list, which would otherwise push it from under a finger. */
  readonly children: ReactNode;
};

export function CampaignList({ homes, withoutServer, children }: Props): ReactNode {
  const t = useT();
  const [listing, setListing] = useState<Listing>();
  const [doomed, setDoomed] = useState<Listed>();
  useEffect(() => {
    void listAll(homes).then(setListing);
  }, [homes]);
  const remove = async ({ home, id }: Listed): Promise<void> => {
    setDoomed(undefined);
    await home.remove(id);
    forgetDrafts(id);
    setListing(await listAll(homes));
  };
  const restore = async ({ home, id }: Listed): Promise<void> => {
    const { name } = await home.add(await home.backup(id));
    setListing(await listAll(homes));
    toast(t('home.damaged.restored', { name: words(name) }));
  };
  if (!listing) return null;
  const { campaigns, problems, serverAway } = listing;
  return (
    <>
      {serverAway && withoutServer}
      {problems.map((problem, index) => (
        <Notice key={index} tone="warn">
          {t(problem)}
        </Notice>
      ))}
      {campaigns.length > 0 && (
        <>
          <h2>{t('home.campaigns')}</h2>
          <ul className="examples">
            {campaigns.map((campaign) => {
              const row = { campaign, onDelete: () => setDoomed(campaign) };
              return campaign.problem ? (
                <DamagedCampaign key={campaign.id} {...row} onRestore={() => restore(campaign)} />
              ) : (
                <CampaignRow key={campaign.id} {...row} />
              );
            })}
          </ul>
        </>
      )}
      {children}
      {doomed && (
        <Confirm
          title={t('home.delete', { name: words(doomed.name || t('home.damaged.nameless')) })}
          action={t('ui.delete')}
          onConfirm={() => reporting(t, () => remove(doomed))}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t('home.delete.warning')}</p>
        </Confirm>
      )}
    </>
  );
}
