import type { ReactNode } from 'react';
import { type CharacterId, isHero } from '../../engine/state.ts';
import { listOf, words } from '../../engine/text.ts';
import { foldNames } from '../../text/alike-names.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Options } from './options.tsx';
import { Portrait } from './portrait.tsx';

const MOST_FACES = 4;
const MOST_OFFERS = 4;

/** Whose turn it is. Where heroes and foes act at once, it calls the heroes. */
export function Turn({ who }: { readonly who: readonly CharacterId[] }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const acting = state.cast.filter(({ id }) => who.includes(id));
  const heroes = acting.filter(isHero);
  const called = heroes.length > 0 ? heroes : acting;
  const names = listOf(foldNames(called.map(({ name }) => name)).map(words));
  const offers = (heroes.length === 1 ? heroes : [])
    .flatMap((hero) => game.display.offers(state, hero))
    .filter(({ rank, icon }) => rank === 'main' && icon !== 'done')
    .slice(0, MOST_OFFERS);
  return (
    <>
      <div className="stage-summons">
        <div className="stage-call" data-many={called.length > 1}>
          {called.slice(0, MOST_FACES).map((each) => (
            <Portrait key={each.id} of={each} />
          ))}
        </div>
        <p className="stage-headline">
          {heroes.length > 0
            ? t('stage.your-turn', { names, count: heroes.length })
            : t('stage.their-turn', { names })}
        </p>
      </div>
      {offers.length > 1 && (
        <Options
          all={offers.map(({ tab, label, icon }) => ({ label: tab ?? label, icon: ACTION_ICONS[icon] }))}
        />
      )}
    </>
  );
}
