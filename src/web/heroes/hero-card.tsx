import { Palette } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemName } from '../../engine/belongings/items.ts';
import { nameInRulebook } from '../../engine/deleted-rows.ts';
import type { HeroKit, Origin } from '../../engine/heroes/kit.ts';
import type { Picks } from '../../engine/heroes/picks.ts';
import { findRow } from '../../engine/rows.ts';
import type { Recruit } from '../../engine/state.ts';
import { keyFor, listOf, type Text } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import type { Setting } from './use-making.ts';

const LONG_NAME = 14;

type Props = Pick<Setting, 'game' | 'tables'> & {
  readonly kit: HeroKit;
  readonly origin: Origin;
  readonly picks: Picks;
  readonly hero: Recruit;
  readonly onChangeLook: () => void;
};

/** The hero in a child's words, with no figures. */
export function HeroCard({ game, tables, kit, origin, picks, hero, onChangeLook }: Props): ReactNode {
  const t = useT();
  const named = (table: string, ids: readonly string[]): Text[] =>
    ids.map((id) => nameInRulebook({ tables }, table, id));
  const talents = kit.talents(tables, picks.origin, picks.role).map((id) => {
    const picture = kit.talentPictures[id];
    const isOurs = picture && findRow(tables['skills'] ?? [], id)?.name === undefined;
    return { id, picture, text: isOurs ? keyFor('talent', id) : nameInRulebook({ tables }, 'skills', id) };
  });
  const gear = [
    ...named('weapons', game.armoury.listed(hero.sheet)),
    ...named('armour', kit.worn(hero.sheet)),
    ...(hero.items ?? []).map((item) => itemName({ tables }, item)),
  ];
  const { colour } = picks;
  return (
    <div className="maker-card" data-colour={colour}>
      <div className="maker-who">
        <span className="maker-picture">
          <Emblem of={picks} size="100%" />
        </span>
        <h3 className="display" data-hero-name data-long={picks.name.length > LONG_NAME}>
          {picks.name}
        </h3>
        <p>
          {t(origin.name)} · {hero.suggestedAs}
        </p>
        <Button variant="quiet" icon={Palette} data-repeats data-other-look onClick={onChangeLook}>
          {t('maker.other-look')}
        </Button>
      </div>
      <div className="stack">
        {talents.length > 0 && <h4>{t('maker.good-at')}</h4>}
        <ul className="maker-talents">
          {talents.map(({ id, picture = 'star', text }) => (
            <li key={id}>
              <Emblem of={{ emblem: picture, colour }} size={44} />
              {t(text)}
            </li>
          ))}
        </ul>
        <h4>{t('maker.has')}</h4>
        <ul className="maker-gear">
          {hero.powers && (
            <li data-power>
              {t('maker.power', { count: hero.powers.length, names: listOf(named('powers', hero.powers)) })}
            </li>
          )}
          {gear.map((thing, index) => (
            <li key={index}>{t(thing)}</li>
          ))}
          <li>{t('maker.cash')}</li>
        </ul>
        <p className="muted small">{t('maker.ours')}</p>
      </div>
    </div>
  );
}
