import {
  BookOpenText,
  Flag,
  Footprints,
  HeartHandshake,
  type LucideIcon,
  PackageOpen,
  Tent,
  Trophy,
} from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { fallenFoes, hasSpoils, spoilsOf } from '../../engine/belongings/fallen.ts';
import { goodsText, stacked } from '../../engine/belongings/items.ts';
import { findCharacter } from '../../engine/cast.ts';
import { signOf } from '../../engine/endings/signs.ts';
import type { Character } from '../../engine/state.ts';
import { listOf, type Text } from '../../engine/text.ts';
import { type Fight, fightsIn, holdsWholeFight } from '../../table/endings/fights.ts';
import type { Ending } from '../../table/endings/latest.ts';
import { cardLines } from '../../table/endings/prides.ts';
import { figureIn, itemsOf, recentlyKnown } from '../../table/endings/reading.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { LootButton } from '../belongings/loot-button.tsx';
import { cardOf } from '../play/cards.ts';
import { Button } from '../ui/button.tsx';
import { Badge } from '../ui/notice.tsx';
import { Card, Heroes, type Placing } from './card.tsx';
import { keyOf } from './use-ending.ts';
import { useKnownLog } from './use-known-log.ts';

const LOOKS: Readonly<Record<Fight['outcome'], readonly [LucideIcon, ('glad' | 'grave')?]>> = {
  won: [Trophy, 'glad'],
  'foes-fled': [Trophy, 'glad'],
  'foes-gave-up': [Flag, 'glad'],
  lost: [HeartHandshake, 'grave'],
  retreated: [Footprints],
  stopped: [Flag],
  'got-away': [Footprints, 'glad'],
  'were-caught': [HeartHandshake, 'grave'],
  caught: [Trophy, 'glad'],
  'slipped-away': [Footprints],
  'chase-stopped': [Flag],
};

function Goods({ label, goods }: { readonly label: Text; readonly goods: readonly Text[] }): ReactNode {
  const t = useT();
  if (goods.length === 0) return null;
  return (
    <p className="ending-loot">
      <PackageOpen aria-hidden />
      <span>
        <strong>{t(label)}:</strong> {t(listOf(goods))}
      </span>
    </p>
  );
}

const FATES = new Set(['unconscious', 'dying', 'dead']);

/** Whoever is still down says so, since seeing to them comes next. */
function Fate({ of }: { readonly of: Character }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const worst = cardOf(game, state, of).conditions.findLast(({ id }) => FATES.has(id));
  return worst && <Badge tone="bad">{t(worst.label)}</Badge>;
}

/** What is not yet taken is the GM's secret, and the way on is the GM's to choose. */
function OnFromHere({ onClose }: Pick<Placing, 'onClose'>): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const fallen = fallenFoes(game, state);
  const items = stacked(
    state,
    fallen.flatMap((each) => spoilsOf(state, each)),
  );
  // The scene may have its own loot and rest prepared.
  const isInScene = state.bookmark?.scene !== undefined;
  const cash = fallen.reduce((sum, each) => sum + (each.cash ?? 0), 0);
  return (
    <>
      <Goods label="ending.to-find" goods={itemsOf(goodsText(state, items, cash))} />
      <div className="row ending-buttons">
        <LootButton variant="primary" />
        {isInScene && (
          <Button
            variant={fallen.some(hasSpoils) ? undefined : 'primary'}
            icon={BookOpenText}
            data-go-on
            onClick={onClose}
          >
            {t('ending.go-on')}
          </Button>
        )}
        <Link className={`button ${isInScene ? 'button-quiet' : 'button-plain'}`} to="/camp">
          <Tent size={19} aria-hidden /> {t('ending.to-camp')}
        </Link>
      </div>
    </>
  );
}

type Props = Placing & { readonly ending: Ending };

export function FightCard({ ending, ...placing }: Props): ReactNode {
  const t = useT();
  const { game, state, view, isGm } = useTable();
  const { signs } = game.endings;
  const log = useKnownLog(keyOf(ending), (entries) => holdsWholeFight(signs, entries));
  const fight = useMemo(() => log && fightsIn(signs, log).at(-1), [signs, log]);
  if (!fight) return null;
  const found = recentlyKnown(view)
    .filter(({ number }) => number > ending.entry.number)
    .flatMap(({ events }) => events.filter((event) => signOf(signs, event) === 'loot'))
    .flatMap((event) => itemsOf(event.values?.['goods'] ?? goodsText(state, [], figureIn(event, 'cash'))));
  const heroes = cardLines(game, state, fight).map(({ hero, deed }) => {
    const now = findCharacter(state, hero.id);
    return {
      hero: now ?? hero,
      line: (
        <>
          {t(deed)} {now && <Fate of={now} />}
        </>
      ),
    };
  });
  const [icon, tone] = LOOKS[fight.outcome];
  return (
    <Card kind={fight.outcome} icon={icon} tone={tone} title={t(`ending.${fight.outcome}`)} {...placing}>
      <Heroes of={heroes} />
      <Goods label="ending.found" goods={found} />
      {isGm && !placing.onStage && <OnFromHere onClose={placing.onClose} />}
    </Card>
  );
}
